import type {Cell} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import {readingOf} from '../board/rules/room.js';
import type {Findings, Narrowed} from '../board/rules/sight.js';
import {impliedByClue} from '../solver/ruled/implied.js';
import {digEach} from './dig.js';
import {coveredBy, isOpenIn, type RoomPlay, sightIn, withMark} from './play.js';
import type {RoomTurn} from './turn.js';

/** What the player takes a clue's unknown to be: a letter is as noted, and a clue that is worked from is true. */
function beliefOf(play: RoomPlay, cell: Cell, shown: number): Narrowed[] {
	const {secret} = rulesOf(play.room.rules).voice;
	if (!secret) return [];
	const unknown = secret.unknownOf(cell, shown);
	const all = Array.from({length: secret.values}, (_, value) => value);
	const note = play.notes[unknown] ?? null;
	return [{unknown, values: note === null ? all.filter(value => secret.means(shown, value) !== undefined) : [note]}];
}

/** All that a clue and the player's flags imply, or why they imply nothing, as the end of a sentence. */
export function impliedAt(play: RoomPlay, cell: Cell): Findings | string {
	const sight = sightIn(play);
	const shown = sight.shown[cell] ?? null;
	if (shown === null) return 'shows no number to work from';
	if (play.suspect === cell) return 'is marked as the false clue, so nothing follows from it';
	const {tiles} = readingOf(rulesOf(sight.rules), sight, cell);
	const flags = coveredBy(play, 'flag');
	const isSettled = (tile: Cell): boolean =>
		isOpenIn(play, tile) || flags.includes(tile) || play.certain.traps.includes(tile);
	if (tiles.every(isSettled)) return 'is open, with nothing left around it';
	const implied = impliedByClue(sight, cell, {traps: flags, secrets: beliefOf(play, cell, shown)});
	if (!implied) return 'does not fit your marks';
	return {...implied, safe: tiles.filter(tile => implied.safe.includes(tile) || play.certain.safe.includes(tile))};
}

export function chord(play: RoomPlay, cell: Cell): RoomTurn | string {
	const implied = impliedAt(play, cell);
	if (typeof implied === 'string') return implied;
	return implied.safe.length > 0 ? digEach(play, implied.safe) : 'and your flags make no tile safe yet';
}

export function flagAround(play: RoomPlay, cell: Cell): RoomTurn | string {
	const implied = impliedAt(play, cell);
	if (typeof implied === 'string') return implied;
	if (implied.traps.length === 0)
		return implied.safe.length > 0
			? 'has its flags: REVEAL on it opens the rest'
			: 'and your flags place no more traps';
	return {play: {...withMark(play, implied.traps, 'flag'), hint: undefined}, events: []};
}
