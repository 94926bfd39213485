import type {AppState} from '../../../app/app-state.js';
import {rememberLast} from '../../../app/remember-last.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {asidesOf} from '../../../app/run/views/asides.js';
import {screenOf} from '../../../app/stack.js';
import {menuButton} from '../../../app/views/play/buttons.js';
import type {FloorView, KindView, MapRoom} from '../../../app/views/play/floor-view.js';
import type {ButtonView, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import type {MapPresenter} from '../../../app/views/play/presenter.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span, Tone} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import type {Run} from '../../../run/runs.js';
import {sideNames} from '../../../run/sides.js';
import {counted, listed} from '../../../text/phrases.js';
import type {DelveMapCell, DelveSight, Glimpse, RoomType} from '../rules/index.js';
import {delveSeen, mapSeen} from '../state/sight.js';
import {darkPay, glimpseWords, lawOf, torchWarning, wouldBeDark} from '../state/ways.js';
import {roomLetters} from './board.js';
import {abilitiesPart, buildButton, buildPart, delveGauges, delveTitle} from './hud.js';

const mostPlacesNamed = 4;

const tones: Readonly<Record<RoomType, Tone>> = {
	hall: 'white',
	chest: 'yellow',
	vault: 'magenta',
	lair: 'red',
	shop: 'green',
	shrine: 'cyan',
	stairs: 'yellow',
};

const buttons: readonly ButtonView[] = [
	{label: 'GO', rank: 'main', key: 'Enter', action: {type: 'act', verb: 'reveal'}},
	{label: 'LEGEND', action: {type: 'open', screen: 'legend'}},
	buildButton,
	{label: 'ROOM', action: {type: 'map'}},
	menuButton,
];

function kindOf(type: RoomType): KindView {
	return {letter: roomLetters[type], names: [type], tone: tones[type]};
}

function noteOn(glimpse: Glimpse, sight: DelveSight): string | undefined {
	if (glimpse.grade === 0) return glimpse.isSpent ? 'used' : undefined;
	return wouldBeDark(sight, glimpse) ? 'dark' : glimpse.reward.replace(/^(an?|the|up to) /, '');
}

function roomOf(
	{state, isPresent, isReachable, doors, types, words, draught, glimpse, mayHoldStairs}: DelveMapCell,
	sight: DelveSight,
): MapRoom {
	const isDone = state === 'cleared' && glimpse?.grade !== 0;
	return {
		...{state, isPresent, doors},
		isNext: isReachable && state !== 'cleared',
		kinds: types.map(kindOf),
		draught: draught?.most,
		words: {
			title: words,
			grade: isDone ? 0 : glimpse?.grade,
			note: isDone ? draught?.words : glimpse && noteOn(glimpse, sight),
			mayHoldStairs,
		},
	};
}

export const floorOf = rememberLast((run: Run): FloorView => {
	const {width, height, present, cells} = mapSeen(run);
	const kinds = (Object.keys(roomLetters) as RoomType[]).map(kindOf);
	return {width, height, present, rooms: cells.map(cell => roomOf(cell, delveSeen(run))), kinds, slots: kinds.length};
});

function outlookOf(run: Run): string {
	const {stairsPlaces, summary} = mapSeen(run);
	const places = stairsPlaces.map(place => cellName(run.plan, place));
	return places.length > mostPlacesNamed ? summary : `The stairs are at ${listed(places, 'or')}.`;
}

function roomSentence(run: Run, at: Cell): string {
	const {state, types, glimpse, draught} = mapSeen(run).cells[at] as DelveMapCell;
	const name = cellName(run.plan, at);
	if (state === 'rock') return `${name} is solid rock.`;
	if (!glimpse) return `${name} ${types.length > 1 ? 'could' : 'must'} be ${listed(types, 'or')}.`;
	return `${name}, ${glimpseWords(glimpse)}${draught ? `; the stairs are ${draught.words}` : ''}.`;
}

function warningOf(run: Run, at: Cell): Span[] {
	const {glimpse, obstacle} = mapSeen(run).cells[at] as DelveMapCell;
	const text = obstacle ?? (glimpse && torchWarning(delveSeen(run), glimpse));
	return text === undefined ? [] : [{text, tone: 'red'}];
}

/** For a listener, who cannot see its doors or who is in it. */
function tellRoom(run: Run, at: Cell): string {
	const {doors, isPresent, isReachable, glimpse} = mapSeen(run).cells[at] as DelveMapCell;
	return [
		roomSentence(run, at),
		...(doors.length > 0
			? [`${glimpse?.isVisited ? 'Doors' : 'Known doors'} ${listed(doors.map(side => sideNames[side]))}.`]
			: []),
		...warningOf(run, at).map(({text}) => text),
		...(isPresent ? ['You are here.'] : isReachable ? ['You can go there.'] : []),
	].join(' ');
}

function panelOf(run: Run, at: Cell): PanelPart[] {
	const {glimpse, draught} = mapSeen(run).cells[at] as DelveMapCell;
	const cleared = `Cleared.${draught ? ` The stairs are ${draught.words}.` : ''}`;
	const {guardian, torch} = delveSeen(run);
	const isAhead = glimpse && !(glimpse.isCleared && glimpse.grade > 0);
	const prize: Span[] = glimpse?.grade
		? [{text: `Grade ${glimpse.grade}. Gives ${glimpse.reward}.`, tone: 'yellow'}]
		: [];
	const text = isAhead
		? [{text: lawOf(delveSeen(run), glimpse)}, ...prize, ...warningOf(run, at)]
		: [{text: glimpse ? cleared : roomSentence(run, at)}];
	const light =
		torch.left > 0
			? `It will light ${counted(torch.left, 'more room')}.`
			: `It is out: a new room pays ${darkPay(delveSeen(run))}. The guardian's den is always lit.`;
	return [
		{heading: `${cellName(run.plan, at)} ${glimpse?.title ?? ''}`.trim(), text},
		{heading: 'The torch', text: [{text: light, tone: 'grey'}]},
		{heading: guardian.name, tone: 'red', picture: guardian.id, text: [{text: guardian.text, tone: 'grey'}]},
		buildPart(delveSeen(run)),
	];
}

function viewOf(state: AppState, run: Run, cursor: Cell): PlayView {
	const sight = delveSeen(run);
	const {width, height, present} = floorOf(run);
	const selected: Span[] = cursor === present ? [] : [...warningOf(run, cursor), {text: roomSentence(run, cursor)}];
	return {
		id: `map ${run.id} ${run.depth}`,
		...delveTitle(runPlayOf(state), sight),
		gauges: delveGauges(sight).filter(({meaning}) => meaning !== 'threat' && meaning !== 'power'),
		notes: [],
		panel: panelOf(run, cursor),
		asides: asidesOf(state, undefined, abilitiesPart(sight)),
		place: {palette: sight.biome.palette, glyphs: sight.biome.glyphs},
		shape: {width, height, margin: 0},
		speech: spokenSpans(state, [...selected, {text: outlookOf(run), tone: 'cyan'}]),
		buttons,
		hasSteadyButtons: true,
	};
}

export function delveMap(state: AppState, run: Run): MapPresenter {
	const floor = floorOf(run);
	const cursor = screenOf(state, 'map')?.cursor ?? floor.present;
	return {
		view: () => viewOf(state, run, cursor),
		floor,
		cursor,
		name: `floor ${run.depth}`,
		tellRoom: at => tellRoom(run, at),
		outlook: outlookOf(run),
	};
}
