import type {Size} from '../../../board/grid.js';
import type {Rules} from '../../../board/rules/combine.js';
import {type Range, requireInRange} from '../../../text/range.js';

/** What a room asks of a player who takes the easiest move each time. */
export type Target = {
	/** Leaps and deep digs. */
	readonly forced: Range;
	/** The facts in the longest step. */
	readonly longest: Range;
};

type Grade = Target & {readonly sizes: readonly Size[]};

export const grades: Range = {least: 1, most: 5};

const range = (least: number, most: number): Range => ({least, most});
const squares = (...sides: number[]): Size[] => sides.map(side => ({width: side, height: side}));

export function gradeOf({voice}: Rules, grade: number): Grade {
	requireInRange('The grade', grade, grades);
	const scale: readonly Grade[] = [
		{sizes: squares(6, 7), forced: range(1, 2), longest: range(2, 2)},
		{sizes: squares(7), forced: range(2, 3), longest: range(2, 2)},
		{sizes: squares(7, 8), forced: range(3, 5), longest: range(3, 3)},
		{sizes: squares(8), forced: range(5, 8), longest: range(3, 4)},
		{sizes: squares(8, 9), forced: range(8, 18), longest: range(3, 6)},
	];
	const usual = scale[grade - 1]!;
	// Until a secret gives way, nearly every dig takes two facts or more.
	return voice.secret ? {...usual, forced: range(usual.forced.least, usual.forced.most + grade + 2)} : usual;
}
