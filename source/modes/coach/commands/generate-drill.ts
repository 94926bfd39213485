import {clueAt, flagsOf, isOpen, isProven} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf, pointOf} from '../../../board/grid.js';
import {seedAt} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {gridLines} from '../../../formats/board-text.js';
import {parsePattern, patterns} from '../../../solver/sums/patterns/list.js';
import {InputError} from '../../../text/input-error.js';
import {dealDrill} from '../drills/deal.js';
import type {Drill} from '../drills/drill.js';

type Options = {
	readonly words: readonly string[];
	readonly seed: string;
	readonly count: number;
	readonly json: boolean;
};

/** `mines` is every provable mine, so it includes those that the game shows flagged. */
function jsonOf({pattern, board, safe, mines, goal, clues}: Drill): string {
	const {field} = board;
	const points = (cells: readonly Cell[]): unknown => cells.toSorted((a, b) => a - b).map(cell => pointOf(field, cell));
	return JSON.stringify({
		pattern,
		rows: rowsOf(field, field.tiles),
		open: points(cellsOf(field).filter(cell => isOpen(board, cell))),
		safe: points(safe),
		mines: points([...mines, ...flagsOf(board)]),
		flags: points(flagsOf(board)),
		clues: points(clues),
		goal: points(goal),
	});
}

function textOf({board, safe, mines}: Drill, name: string): string {
	const {field} = board;
	const names = (cells: readonly Cell[]): string => cells.map(cell => cellName(field, cell)).join(' ') || 'none';
	const left = field.tiles.split('*').length - 1 - flagsOf(board).length;
	return [
		`${name}, with ${left} of its mines left`,
		...gridLines(field, cell => String(clueAt(board, cell) ?? (isProven(board, cell) ? 'F' : '.'))),
		`Safe: ${names(safe)}`,
		`Mines: ${names(mines)}`,
	].join('\n');
}

export function runGenerateDrill({words, seed, count, json}: Options): void {
	if (words.length === 0)
		throw new InputError(`The pattern is missing: give one of ${patterns.map(({id}) => id).join(', ')}.`);
	const pattern = parsePattern(words.join(' '));
	for (let index = 0; index < count; index++) {
		const drill = dealDrill(pattern, seedAt(seed, index));
		printLine(json ? jsonOf(drill) : `${index > 0 ? '\n' : ''}${textOf(drill, pattern.name)}`);
	}
}
