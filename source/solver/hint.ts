import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {deduce} from './deduce.js';
import {bestGuess} from './guess.js';
import type {Position} from './position.js';

export type Noun = 'mine' | 'trap';
export type Hint = {
	readonly kind: 'safe' | 'mine' | 'wrong-flag' | 'guess' | 'none';
	readonly cell?: Cell;
	readonly clues: Cell[];
	readonly rows: number[];
	readonly columns: number[];
	readonly lead: string;
	readonly sentence: string;
};

export function hintFor(position: Position, _near: Cell, _noun: Noun = 'mine'): Hint {
	const [proof] = deduce(position).safe;
	const cell = proof?.cell ?? bestGuess(position)?.cell;
	const clues = proof?.clues.filter(clue => clue.source.kind === 'cell').map(clue => clue.source.index) ?? [];
	const marks = {clues, rows: [], columns: [], lead: 'Look at the marked clues.'};
	if (cell === undefined) return {kind: 'none', ...marks, sentence: 'There is nothing left to dig.'};
	const name = cellName(position, cell);
	return {kind: proof ? 'safe' : 'guess', cell, ...marks, sentence: `${name} is ${proof ? 'safe' : 'the best guess'}.`};
}
