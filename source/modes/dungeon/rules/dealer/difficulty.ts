import {areaOf, type Size} from '../../../../board/grid.js';
import {trapsRange} from '../../../../run/settings.js';
import type {Grade} from '../../../../solver/sums/deduce/deduce.js';
import type {Range} from '../../../../text/range.js';
import {largestRoomSide, type Shell} from '../floors/shell.js';
import type {Site} from '../model/kind.js';

export type Reasoning = {
	/** The hardest kind of step that a room may need. */
	readonly maxGrade: Grade;
	/** How many steps it should need that no single clue gives. */
	readonly hardSteps: Range;
};

type Stage = Reasoning & {readonly from: number; readonly size: Size};

const stages: readonly Stage[] = [
	{from: 1, size: {width: 11, height: 9}, maxGrade: 2, hardSteps: {least: 0, most: 1}},
	{from: 2, size: {width: 11, height: 9}, maxGrade: 2, hardSteps: {least: 1, most: 2}},
	{from: 3, size: {width: 11, height: 10}, maxGrade: 2, hardSteps: {least: 2, most: 3}},
	{from: 5, size: {width: 11, height: 11}, maxGrade: 2, hardSteps: {least: 2, most: 4}},
	{from: 7, size: {width: 12, height: 11}, maxGrade: 3, hardSteps: {least: 3, most: 5}},
	{from: 12, size: {width: 13, height: 11}, maxGrade: 3, hardSteps: {least: 4, most: 7}},
];

export const gentleSize: Size = {width: 9, height: 7};
export const gentleReasoning: Reasoning = {maxGrade: 1, hardSteps: {least: 0, most: 0}};

const densestFloor = 16;
const deepShare = 21;
const leastRise = 6;
/** No kind is dealt denser than this, where fair layouts grow too rare to find quickly. */
const densestShare = 29;

export function stageAt(depth: number): Stage {
	return stages.findLast(({from}) => from <= depth) as Stage;
}

/** The size of a hall at a depth, with so many more rows and columns. */
export function sizeAt(depth: number, growth = 0): Size {
	const {width, height} = stageAt(depth).size;
	return {width: Math.min(largestRoomSide, width + growth), height: Math.min(largestRoomSide, height + growth)};
}

/** For a kind whose rule means nothing in a sparse room: the site as if the setting were at least this. */
export function atLeast(traps: number, site: Site): Site {
	return {...site, traps: Math.max(traps, site.traps)};
}

/** The percentage of trapped tiles, which rises evenly from the setting to its cap. */
function shareAt({depth, traps}: Site): number {
	const cap = Math.min(trapsRange.most, Math.max(deepShare, traps + leastRise));
	return traps + (cap - traps) * Math.min(1, (depth - 1) / (densestFloor - 1));
}

/** How many tiles of a shell to trap, at so many times the density of a hall. */
export function dangerCount(site: Site, {field}: Shell, density = 1): number {
	const share = Math.min(densestShare, shareAt(site) * density);
	return Math.round((field.tiles.replaceAll('#', '').length * share) / 100);
}

/** The number of traps that a percentage gives a hall or a cave on the first floor. */
export function firstFloorTraps(traps: number): number {
	return Math.round((areaOf(sizeAt(1)) * traps) / 100);
}
