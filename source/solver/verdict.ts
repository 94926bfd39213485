import type {Cell} from '../board/grid.js';
import {type Hint, hintFor, type Noun} from './hint.js';
import type {Position} from './position.js';

export function verdictOn(position: Position, fatal: Cell, noun: Noun = 'mine'): Hint & {forced: boolean} {
	const hint = hintFor(position, fatal, noun);
	return {...hint, forced: hint.kind !== 'safe'};
}
