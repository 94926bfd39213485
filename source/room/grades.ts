import type {Size} from '../board/grid.js';
import type {RoomOrder} from '../solver/ruled/deal/order.js';
import {type Range, requireInRange} from '../text/range.js';

export const gradeRange: Range = {least: 1, most: 5};
export const defaultGrade = 2;

type Grade = Pick<RoomOrder, 'effort' | 'facts' | 'tidied' | 'sizes' | 'eased'>;

const square = (side: number): Size => ({width: side, height: side});
const squares = (...sides: number[]): Size[] => sides.map(square);

/** Effort alone gives a room its grade. The rest is what the dealer is asked for besides. */
const scale: readonly Grade[] = [
	{effort: {least: 1, most: 1}, facts: 2, tidied: 0.7, sizes: squares(6, 7), eased: {sizes: squares(6)}},
	{effort: {least: 2, most: 4}, facts: 2, tidied: 0.4, sizes: squares(7), eased: {sizes: squares(6)}},
	{effort: {least: 5, most: 7}, facts: 3, tidied: 0.4, sizes: squares(7), eased: {sizes: squares(6, 7), facts: 4}},
	{effort: {least: 8, most: 10}, facts: 4, tidied: 0.4, sizes: squares(7, 8), eased: {sizes: squares(6, 7), facts: 6}},
	{effort: {least: 11, most: 32}, facts: 6, tidied: 0.4, sizes: squares(8, 9), eased: {sizes: squares(7), facts: 8}},
];

/** A step takes a tenth to a quarter of a microsecond. */
const budget = {steps: 1_500_000, mostSteps: 12_000_000};

export function gradeOfEffort(effort: number): number {
	return 1 + scale.slice(1).filter(grade => effort >= grade.effort.least).length;
}

/** Throws an InputError for a grade that there is not. */
export function orderFor(rules: readonly string[], grade: number): RoomOrder {
	requireInRange('The grade', grade, gradeRange);
	return {rules, ...(scale[grade - 1] as Grade), ...budget};
}
