import {cellName} from '../board/coordinates.js';
import {areaOf, type Cell} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import {readingOf} from '../board/rules/room.js';
import {rock} from '../board/rules/shape.js';
import {chord, flagAround} from './chord.js';
import {digEach, tidy} from './dig.js';
import {takeHint} from './hint.js';
import {
	colouredBy,
	coveredBy,
	isOpenIn,
	isUndecidedIn,
	type PencilColour,
	pencilColours,
	type RoomPlay,
	roomCovers,
	sightIn,
	withMark,
} from './play.js';
import type {RoomMove, RoomTurn} from './turn.js';

type CellMove = Extract<RoomMove, {cell: Cell}>;

function quietly(play: RoomPlay): RoomTurn {
	return {play, events: []};
}

function dig(play: RoomPlay, cell: Cell): RoomTurn | string {
	if (isOpenIn(play, cell)) return 'is already open';
	if (play.certain.traps.includes(cell)) return 'is a proven trap';
	return play.cover[cell] === roomCovers.flag ? 'is flagged: remove the flag first' : digEach(play, [cell]);
}

function toggle(play: RoomPlay, cell: Cell, mark: 'flag' | 'safe?' | 'trap?'): RoomTurn | string {
	if (isOpenIn(play, cell)) return `is already open, and needs no ${mark === 'flag' ? mark : 'mark'}`;
	if (play.certain.traps.includes(cell)) return 'has a proven flag, which stays';
	if (play.certain.safe.includes(cell)) return 'is proven safe';
	if (mark !== 'flag' && play.cover[cell] === roomCovers.flag) return 'is flagged: remove the flag to pencil it';
	const marked = withMark(play, [cell], play.cover[cell] === roomCovers[mark] ? 'hidden' : mark);
	return quietly(mark === 'flag' ? {...marked, hint: undefined} : marked);
}

function colour(play: RoomPlay, cell: Cell, name: PencilColour): RoomTurn | string {
	const isClue = sightIn(play).shown[cell] !== null;
	const meant = isClue ? readingOf(rulesOf(play.room.rules), play.room, cell).tiles : [cell];
	const tiles = meant.filter(tile => isUndecidedIn(play, tile));
	if (tiles.length === 0) return isClue ? 'reads no tile that is undecided' : 'is decided, and needs no colour';
	const had = colouredBy(play, name);
	const others = had.filter(tile => !tiles.includes(tile));
	const cells = tiles.every(tile => had.includes(tile)) ? others : [...others, ...tiles];
	return quietly({...play, coloured: {...play.coloured, [name]: cells}});
}

function wipe(play: RoomPlay, only: PencilColour | undefined): RoomTurn | string {
	const pencilled = only ? [] : [...coveredBy(play, 'safe?'), ...coveredBy(play, 'trap?')];
	const isColoured = (only ? [only] : pencilColours).some(name => colouredBy(play, name).length > 0);
	if (pencilled.length === 0 && !isColoured) return `There is no ${only ?? 'pencil'} mark to wipe.`;
	return quietly({...withMark(play, pencilled, 'hidden'), coloured: only && {...play.coloured, [only]: []}});
}

function suspect(play: RoomPlay, cell: Cell): RoomTurn | string {
	if (rulesOf(play.room.rules).voice.secret?.aid !== 'suspect') return 'needs no such mark in this room';
	if (sightIn(play).shown[cell] === null) return 'shows no number to doubt';
	return quietly({...play, suspect: play.suspect === cell ? undefined : cell, hint: undefined});
}

function atCell(play: RoomPlay, {type, cell}: CellMove): RoomTurn | string {
	if (type === 'hint') return takeHint(play, cell);
	if (play.room.tiles[cell] === rock) return 'is solid rock';
	switch (type) {
		case 'dig':
			return dig(play, cell);
		case 'chord':
			return chord(play, cell);
		case 'flag-around':
			return flagAround(play, cell);
		case 'suspect':
			return suspect(play, cell);
		case 'pencil':
			return toggle(play, cell, play.cover[cell] === roomCovers.hidden ? 'safe?' : 'trap?');
		case 'flag':
		case 'safe?':
		case 'trap?':
			return toggle(play, cell, type);
		default:
			return colour(play, cell, type);
	}
}

function note(play: RoomPlay, letter: number, number: number | null): RoomTurn | string {
	const {secret} = rulesOf(play.room.rules).voice;
	if (secret?.aid !== 'key') return 'This room has no key to note.';
	const letters = secret.unknowns(play.room);
	const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
	if (!isBelow(letter, letters)) return 'The key has no such letter.';
	if (number !== null && !isBelow(number, secret.values))
		return `A letter stands for a number from 0 to ${secret.values - 1}.`;
	const notes = Array.from({length: letters}, (_, index) => (index === letter ? number : (play.notes[index] ?? null)));
	return quietly({...play, notes, hint: undefined});
}

/** A flag may make a move plain to the player that is not so to Tidy. */
function nothingToTidy(play: RoomPlay): string {
	return coveredBy(play, 'flag').some(cell => !play.certain.traps.includes(cell))
		? 'Tidy trusts no flag, and sees no plain move without them. Reveal the next tile yourself.'
		: 'No plain move is left: the next takes two clues or more.';
}

function attempt(play: RoomPlay, move: RoomMove): RoomTurn | string {
	if (play.status !== 'playing') return 'This room is over.';
	if (move.type === 'note') return note(play, move.letter, move.number);
	if ('cell' in move) {
		if (!Number.isInteger(move.cell) || move.cell < 0 || move.cell >= areaOf(play.room))
			return 'That cell is off the board.';
		const result = atCell(play, move);
		return typeof result === 'string' ? `${cellName(play.room, move.cell)} ${result}.` : result;
	}
	if (move.type === 'tidy') return tidy(play) ?? nothingToTidy(play);
	return wipe(play, move.colour);
}

/** The one way in which a player's move changes a room. */
export function playRoom(play: RoomPlay, move: RoomMove): RoomTurn {
	const turn = attempt(play, move);
	if (typeof turn === 'string') return {play, events: [], refusal: turn};
	return turn.play.status === 'won' ? {...turn, events: [...turn.events, {type: 'won'}]} : turn;
}
