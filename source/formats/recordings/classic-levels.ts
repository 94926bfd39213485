import type {Layout} from '../../board/lay.js';

/** The presets of the programs that make recordings. Their Beginner is smaller than ours. */
export const classicLevels: readonly Layout[] = [
	{width: 8, height: 8, mines: 10},
	{width: 16, height: 16, mines: 40},
	{width: 30, height: 16, mines: 99},
];
