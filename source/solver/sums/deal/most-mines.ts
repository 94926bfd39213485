// Apart from the dealer, since every launch checks a setup and few need the solver.
import {areaOf, type Size} from '../../../board/grid.js';

const openingCells = 9;
/** Up to the size of Expert, half the cells may be mines. */
const smallArea = 480;

/** The most mines with which `dealFair` succeeds from every cell, as it does with any fewer. */
export function mostFairMines(size: Size): number {
	const area = areaOf(size);
	const breadth = Math.min(size.width, size.height);
	// Some first cell touches every other, and so tells nothing.
	if (Math.max(size.width, size.height) <= 3) return 0;
	// No clue tells the two cells of a column apart, so only the count can place mines, beside the first cell.
	if (breadth === 2) return 3;
	// On a large or a thin board, repairs at the full density would crowd mines into the edges and the ends.
	const {denseMines, share} = breadth < 9 ? {denseMines: 32, share: 0.3} : {denseMines: 1600, share: 1 / 3};
	const byDensity = Math.max(Math.min(Math.floor(area * 0.4), denseMines), Math.floor(area * share));
	const ofSmallBoard = area <= smallArea && breadth >= 5 ? Math.floor(area / 2) : 0;
	return Math.min(area - openingCells, Math.max(byDensity, ofSmallBoard));
}
