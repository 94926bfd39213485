import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {sideNames} from '../../../run/sides.js';
import {listed} from '../../../text/phrases.js';
import type {AppState} from '../../app-state.js';
import {screenOf} from '../../stack.js';
import {menuButton, moreButton} from '../../views/play/buttons.js';
import type {MapRoom} from '../../views/play/floor-view.js';
import type {ButtonView, PanelPart, PlayView} from '../../views/play/play-view.js';
import type {MapPresenter} from '../../views/play/presenter.js';
import {spokenSpans} from '../../views/speech.js';
import {type KnownFloor, presentFloor, runInHand} from '../front.js';
import {aimOf} from '../state/abilities.js';
import {asidesOf} from './asides.js';
import {aimingButtons, logButton} from './buttons.js';

/** GO is lit on a room that can be gone to. */
const buttonsFor = (canGo: boolean): ButtonView[] => [
	{label: 'GO', rank: canGo ? 'main' : 'ordinary', key: 'Enter', action: {type: 'act', verb: 'reveal'}},
	{label: 'LEGEND', action: {type: 'open', screen: 'legend'}},
	logButton,
	moreButton,
	{label: 'ROOM', action: {type: 'map'}},
	menuButton,
];

/** What a map has in common with its room's screen. `tip` is said while the cursor has not left the hero. */
type MapSetting = Pick<PlayView, 'title' | 'shortTitle' | 'tags' | 'unranked' | 'gauges' | 'place'> & {
	readonly own: readonly PanelPart[];
	readonly tip?: string | undefined;
};

function roomSentence({view, wordsAt}: KnownFloor, at: Cell): string {
	const room = view.rooms[at];
	const name = cellName(view, at);
	if (!room || room.state === 'rock') return `${name} is solid rock.`;
	if (room.state !== 'unseen') return `${name}, ${wordsAt(at)}`;
	return `${name} could be ${listed(
		room.kinds.map(kind => kind.name),
		'or',
	)}.`;
}

/** For a listener, who cannot see its doors or who is in it. */
function tellRoom(floor: KnownFloor, at: Cell): string {
	const {doors, isPresent, isNext} = floor.view.rooms[at] as MapRoom;
	return [
		roomSentence(floor, at),
		...(doors.length > 0 ? [`Doors ${listed(doors.map(side => sideNames[side]))}.`] : []),
		...(isPresent ? ['You are here.'] : isNext ? ['You can go there.'] : []),
	].join(' ');
}

function viewOf(state: AppState, floor: KnownFloor, cursor: Cell, {own, tip, ...setting}: MapSetting): PlayView {
	const {run} = runInHand(state).play;
	const {width, height, rooms, present} = floor.view;
	const aim = aimOf(state);
	const isSeen = ['seen', 'cleared'].includes(rooms[cursor]?.state ?? '');
	const unknown: PanelPart = {heading: 'Unknown', tone: 'grey', text: [{text: roomSentence(floor, cursor)}]};
	return {
		...setting,
		id: `map ${run.id} ${run.depth}`,
		gauges: setting.gauges.filter(({meaning}) => meaning !== 'threat'),
		notes: [],
		panel: [...(isSeen ? floor.panelAt(cursor) : [unknown]), ...own],
		asides: asidesOf(state, false),
		shape: {width, height, margin: 0},
		speech: spokenSpans(state, [
			{text: (cursor === present && tip) || roomSentence(floor, cursor)},
			{text: floor.outlook, tone: 'cyan'},
		]),
		buttons: aim ? aimingButtons(state, aim) : buttonsFor(cursor !== present && floor.reachable.includes(cursor)),
		hasSteadyButtons: true,
	};
}

export function runMap(state: AppState, setting: () => MapSetting): MapPresenter {
	const floor = presentFloor(state);
	const cursor = screenOf(state, 'map')?.cursor ?? floor.view.present;
	return {
		view: () => viewOf(state, floor, cursor, setting()),
		floor: floor.view,
		cursor,
		name: `floor ${runInHand(state).play.run.depth}`,
		tellRoom: at => tellRoom(floor, at),
		outlook: floor.outlook,
	};
}
