import {type Cell, cellsAround} from '../../../board/grid.js';
import type {Survey} from './survey.js';

/** Whether a known mine lies on every cell whose number would count the first cell and not the second. */
function isScreened({shape, unknowns}: Survey, first: Cell, second: Cell): boolean {
	const aroundSecond = cellsAround(shape, second, shape.neighbours);
	return cellsAround(shape, first, shape.neighbours).every(
		cell => cell === second || aroundSecond.includes(cell) || unknowns.low[cell] === 1,
	);
}

/**
 * One of two cells that hold at most one mine, and that no number can ever tell apart. Its risk must be taken sooner
 * or later, so it is best taken now, while the number under it can still help.
 */
export function tossUpCell(survey: Survey): Cell | undefined {
	for (const {cells, sums} of survey.count.regions.flatMap(region => region.tally.walk)) {
		if (!sums.some(sum => survey.unknowns.sums[sum]!.need === 1)) continue;
		const twin = cells.find(first =>
			cells.some(second => second > first && isScreened(survey, first, second) && isScreened(survey, second, first)),
		);
		if (twin !== undefined) return twin;
	}
	return undefined;
}
