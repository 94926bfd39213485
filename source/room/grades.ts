import type {Range} from '../text/range.js';

export const gradeRange: Range = {least: 1, most: 5};
export const defaultGrade = 2;

/** The effort at which each grade begins. */
const leastEfforts = [0, 3, 5, 8, 12];

export function gradeOfEffort(effort: number): number {
	return leastEfforts.findLastIndex(least => effort >= least) + 1;
}
