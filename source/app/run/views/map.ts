import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {glimpseOf, kindsOnFloor, mapOf, type RoomKind, type Run, rulesetOf} from '../../../run/runs.js';
import {sideNames} from '../../../run/sides.js';
import {counted, listed} from '../../../text/phrases.js';
import type {AppState} from '../../app-state.js';
import type {PlayScreen} from '../../play/screen.js';
import {rememberLast} from '../../remember-last.js';
import {screenOf} from '../../stack.js';
import {menuButton, moreButton} from '../../views/play/buttons.js';
import type {FloorView, KindView, MapRoom} from '../../views/play/floor-view.js';
import type {ButtonView, PanelPart, PlayView} from '../../views/play/play-view.js';
import type {MapPresenter} from '../../views/play/presenter.js';
import {spokenSpans} from '../../views/speech.js';
import {asidesOf} from './asides.js';
import {aimingButtons, carriedPart, runGauges, runTitle} from './hud.js';

const mostPlacesNamed = 5;
const firstTip = 'Cleared rooms tell how far away the stairs are.';

const buttons: readonly ButtonView[] = [
	{label: 'GO', rank: 'main', key: 'Enter', action: {type: 'act', verb: 'reveal'}},
	{label: 'LEGEND', action: {type: 'open', screen: 'legend'}},
	{label: 'LOG', action: {type: 'open', screen: 'log'}},
	moreButton,
	{label: 'ROOM', action: {type: 'map'}},
	menuButton,
];

function kindView({letter, name, id, colour}: RoomKind): KindView {
	return {letter, names: [name, id], tone: colour};
}

const knownOf = rememberLast((run: Run): {floor: FloorView; stairs: string} => {
	const {width, height, cells, present, stairsPlaces} = mapOf(run);
	const rooms = cells.map(({isReachable, kinds, ...room}) => ({
		...room,
		isNext: isReachable && room.state !== 'cleared',
		kinds: kinds.map(kindView),
	}));
	const places = stairsPlaces.map(place => cellName(run.plan, place));
	return {
		floor: {width, height, rooms, present, kinds: kindsOnFloor(run).map(kindView), slots: rulesetOf(run).kinds.length},
		stairs:
			places.length > mostPlacesNamed
				? `The stairs could be in any of ${places.length} rooms.`
				: `The stairs are at ${listed(places, 'or')}.`,
	};
});

export function floorOf(run: Run): FloorView {
	return knownOf(run).floor;
}

function roomSentence(run: Run, at: Cell): string {
	const room = knownOf(run).floor.rooms[at];
	const name = cellName(run.plan, at);
	if (!room || room.state === 'rock') return `${name} is solid rock.`;
	const names = room.kinds.flatMap(kind => kind.names.slice(0, 1));
	if (room.state === 'unseen') return `${name} could be ${listed(names, 'or')}.`;
	const {kind, reward} = glimpseOf(run, at);
	const draught = room.draught === undefined ? '' : `, ${counted(room.draught, 'step')} from the stairs`;
	return `${name}, ${kind.name}: ${reward}${draught}.`;
}

/** For a listener, who cannot see its doors or who is in it. */
function tellRoom(run: Run, at: Cell): string {
	const {doors, isPresent, isNext} = knownOf(run).floor.rooms[at] as MapRoom;
	return [
		roomSentence(run, at),
		...(doors.length > 0 ? [`Doors ${listed(doors.map(side => sideNames[side]))}.`] : []),
		...(isPresent ? ['You are here.'] : isNext ? ['You can go there.'] : []),
	].join(' ');
}

function panelOf(run: Run, at: Cell): PanelPart[] {
	const room = knownOf(run).floor.rooms[at];
	if (room?.state !== 'seen' && room?.state !== 'cleared')
		return [{heading: 'Unknown', tone: 'grey', text: [{text: roomSentence(run, at)}]}];
	const {kind, reward} = glimpseOf(run, at);
	const heading = kind.name.charAt(0).toUpperCase() + kind.name.slice(1);
	return [
		{heading, text: [{text: kind.rule}]},
		{heading: '', text: [{text: `${reward.charAt(0).toUpperCase()}${reward.slice(1)}.`, tone: 'yellow'}]},
	];
}

function viewOf(state: AppState, {aim}: PlayScreen, run: Run, cursor: Cell): PlayView {
	const {floor, stairs} = knownOf(run);
	const isFirstLook = run.depth === 1 && cursor === floor.present;
	return {
		id: `map ${run.id} ${run.depth}`,
		...runTitle(run),
		gauges: runGauges(run).filter(({meaning}) => meaning !== 'threat'),
		notes: [],
		panel: [...panelOf(run, cursor), carriedPart(run)],
		asides: asidesOf(state, undefined),
		shape: {width: floor.width, height: floor.height, margin: 0},
		speech: spokenSpans(state, [
			{text: isFirstLook ? firstTip : roomSentence(run, cursor)},
			{text: stairs, tone: 'cyan'},
		]),
		buttons: aim ? aimingButtons(run, aim) : buttons,
		hasSteadyButtons: true,
	};
}

export function runMap(state: AppState, screen: PlayScreen, run: Run): MapPresenter {
	const {floor, stairs} = knownOf(run);
	const cursor = screenOf(state, 'map')?.cursor ?? floor.present;
	return {
		view: () => viewOf(state, screen, run, cursor),
		floor,
		cursor,
		name: `floor ${run.depth}`,
		tellRoom: at => tellRoom(run, at),
		outlook: stairs,
	};
}
