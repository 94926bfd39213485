import {areaOf, type Cell, contains, pointOf} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {pencilColours} from '../../../room/play.js';
import type {RoomMove} from '../../../room/turn.js';
import type {RoomPlayView} from '../../../room/view.js';
import {InputError} from '../../../text/input-error.js';
import type {Action, ActionOf} from '../../actions.js';
import {type AppState, type Entry, say} from '../../app-state.js';
import type {Verb} from '../../feature.js';
import {perform} from '../../perform.js';
import type {KeyedEntry} from '../../play/more.js';
import {changePlayScreen, playScreenOf, withCursor} from '../../play/screen.js';
import {showDialog} from '../../stack.js';
import {isUndecided, roomInHand} from './in-play.js';
import {keyDialog} from './key-dialog.js';
import {colourInHand} from './pencil.js';
import {readProof} from './why.js';

/** Each key's place in the ring of a hexagon, clockwise from the upper left: a keypad's, with Num Lock off and on. */
const places: Readonly<Record<string, number>> = {
	left: 0,
	up: 1,
	down: 3,
	right: 4,
	7: 0,
	9: 1,
	6: 2,
	3: 3,
	1: 4,
	4: 5,
};

/** Steps to one of a hexagon's six neighbours, by a digit or by where a jump would lead. Undefined on any other board. */
function stepOnHexagons(state: AppState, key: string | number): AppState | undefined {
	const {room, cursor} = roomInHand(state);
	const ring = room.isHexagonal ? rulesOf(room.sight.rules).reach.ring?.(room, cursor) : undefined;
	const [dx, dy] = ring?.[places[key] ?? ring.length] ?? [];
	if (dx === undefined || dy === undefined) return undefined;
	const [x, y] = pointOf(room, cursor);
	return contains(room, x + dx, y + dy) ? perform(state, {type: 'step', dx, dy}) : state;
}

export const tidy: Action = {type: 'room-move', move: {type: 'tidy'}};
export const wipe: Action = {type: 'room-move', move: {type: 'wipe'}};

function make(state: AppState, move: RoomMove): AppState {
	return perform(state, {type: 'room-move', move});
}

/** A move that was typed as for any board. */
export function moveInRuledRoom(state: AppState, {type, cell}: Move): AppState {
	return make(state, {type: type === 'mark' ? 'flag' : type, cell});
}

function markAtCursor(state: AppState, type: Extract<RoomMove, {cell: Cell}>['type']): AppState {
	return make(state, {type, cell: roomInHand(state).cursor});
}

/** Marks the tiles that were typed, or else the selected one. With the pencil in hand, a colour is taken up too. */
export function markTiles(state: AppState, {mark, cells}: ActionOf<'room-mark'>): AppState {
	if (cells) return cells.reduce((before, cell) => make(before, {type: mark, cell}), state);
	const pencilColour = pencilColours.find(colour => colour === mark);
	return markAtCursor(mark === 'suspect' ? state : changePlayScreen(state, {pencilColour}), mark);
}

export function showKey(state: AppState, letter?: number): AppState {
	return showDialog(state, {...keyDialog(roomInHand(state).room, letter), tellsOfBoard: true});
}

export function noteAtCursor(state: AppState, number: number): AppState {
	const {room, tile} = roomInHand(state);
	const entry = tile.shown === undefined ? undefined : room.key[tile.shown];
	const stepped = room.key.length === 0 && stepOnHexagons(state, number);
	if (stepped) return stepped;
	if (!entry || number >= room.key.length)
		throw new InputError('A digit from 0 to 8 notes the number of a letter, with the cursor on that letter.');
	return make(state, {type: 'note', letter: entry.letter, number: entry.note === number ? null : number});
}

/** What a verb does at the cursor. Flagging a clue marks what is in doubt about it, where anything is. */
export function actInRuledRoom(state: AppState, verb: Verb): AppState {
	const {room, tile} = roomInHand(state);
	if (room.status !== 'playing') return state;
	const colour = colourInHand(state);
	if (colour) return markAtCursor(state, colour);
	if (verb === 'chord' || verb === 'flag-around') return markAtCursor(state, verb);
	const isOpen = tile.state === 'open' || tile.state === 'fogged';
	if (playScreenOf(state)?.isPencilling && (!isOpen || verb === 'reveal'))
		return markAtCursor(state, verb === 'reveal' ? 'safe?' : 'trap?');
	if (verb === 'reveal') return markAtCursor(state, isOpen ? 'chord' : 'dig');
	if (tile.shown !== undefined && room.key.length > 0) return showKey(state, tile.shown);
	if (tile.shown !== undefined && room.hasFalseClue) return markAtCursor(state, 'suspect');
	return markAtCursor(state, isOpen && verb === 'mark' ? 'flag-around' : 'flag');
}

/** Where to look, then the move, and from then on its proof. */
export function hintInRuledRoom(state: AppState): AppState {
	return playScreenOf(state)?.spotlight?.cause === 'hint' ? readProof(state, 1) : markAtCursor(state, 'hint');
}

/** Tab goes by what the room's clues read, which need not be their neighbours. */
export function jumpInRuledRoom(state: AppState, action: ActionOf<'jump'>): AppState {
	if (action.to !== 'next' && action.to !== 'previous')
		return stepOnHexagons(state, action.to) ?? state.parts.handlers.jump?.(state, action) ?? state;
	const {room, cursor} = roomInHand(state);
	const area = areaOf(room);
	const step = action.to === 'next' ? 1 : area - 1;
	const undecided = room.tiles
		.map((_, index) => (cursor + step * (index + 1)) % area)
		.filter(cell => room.tiles[cell] && isUndecided(room.tiles[cell]));
	const next = undecided.find(cell => room.tiles.some(({reads}) => reads.includes(cell))) ?? undecided[0];
	return next === undefined ? say(state, 'Every tile is open or flagged.') : withCursor(state, next);
}

/** The aids behind MORE, so that a finger reaches every one. */
export function ruledEntries(state: AppState, room: RoomPlayView, hasTidy: boolean): Entry[] {
	const {spotlight, isPencilling} = playScreenOf(state) ?? {};
	const entry = (label: string, key: string, detail: string, action: Action): Entry => ({label, key, detail, action});
	const why =
		spotlight?.reason || spotlight?.about !== undefined
			? [entry('WHY', 'w', 'The proof, a step at a time.', {type: 'why', by: 1})]
			: [];
	if (room.status !== 'playing') return why;
	const pencil = isPencilling
		? 'Put the pencil down; its marks stay.'
		: 'Try a line of thought with safe?, trap? and colours.';
	const isPencilled = room.tiles.some(tile => tile.colours || tile.state === 'safe?' || tile.state === 'trap?');
	const suspect: Action = {type: 'room-mark', mark: 'suspect'};
	return [
		...(hasTidy ? [entry('TIDY', 't', 'Make every plain move.', tidy)] : []),
		...why,
		entry('PENCIL', 'P', pencil, {type: 'pencil'}),
		...(isPencilled ? [entry('WIPE', 'z', 'Take off every pencil mark.', wipe)] : []),
		...(room.key.length > 0 ? [entry('KEY', 'e', 'Note what the letters stand for.', {type: 'room-key'})] : []),
		...(room.hasFalseClue ? [entry('SUSPECT', 'u', 'Mark the selected clue as the false one.', suspect)] : []),
	];
}

export const nextTile: KeyedEntry = {label: 'NEXT TILE', action: {type: 'jump', to: 'next'}};
