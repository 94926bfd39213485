import {cellName} from '../../../board/coordinates.js';
import {areaOf, type Cell, cellsOf, pointOf} from '../../../board/grid.js';
import type {PositionContent} from '../../../formats/format.js';
import {oddsOf} from '../../../solver/sums/odds/odds.js';
import {positionFromNumbers} from '../../../solver/sums/position.js';
import {asciiName, positionLines} from './analysis-report.js';

export type Certainties = {readonly safe: readonly Cell[]; readonly mined: readonly Cell[]};

/** What the numbers prove whatever the count of mines is; nothing if no layout fits them. */
export function certaintiesIn({size, numbers}: PositionContent): Certainties | undefined {
	const {hidden, ...position} = positionFromNumbers(size, 0, numbers);
	// Spare cells, which touch no clue, take up whatever mines the board does not, so the count proves nothing.
	const area = areaOf(size);
	const spare = Array.from({length: area + size.width}, (_, index) => area + index);
	const stock = [spare.length, hidden.length];
	const odds = oddsOf({...position, height: 2 * size.height + 1, hidden: [...hidden, ...spare], stock});
	if (odds.kind === 'impossible') return undefined;
	const withChance = (chance: number): Cell[] => cellsOf(size).filter(cell => odds.chances[cell] === chance);
	return {safe: withChance(0), mined: withChance(1)};
}

export function uncountedJson({size}: PositionContent, {safe, mined}: Certainties): string {
	const points = (cells: readonly Cell[]): unknown => cells.map(cell => pointOf(size, cell));
	return JSON.stringify({...size, safe: points(safe), mined: points(mined)});
}

export function uncountedReport(name: string, content: PositionContent, {safe, mined}: Certainties): string {
	const {size} = content;
	const names = (cells: readonly Cell[]): string => cells.map(cell => cellName(size, cell)).join(' ') || 'none';
	return [
		`${asciiName(name)} is a position`,
		`${size.width} wide, ${size.height} high, with no count of mines`,
		'',
		...positionLines(content),
		'',
		`Proven safe: ${names(safe)}`,
		`Proven mines: ${names(mined)}`,
		'For the odds, add a line above the rows with the count of all mines, such as "10 mines".',
	].join('\n');
}
