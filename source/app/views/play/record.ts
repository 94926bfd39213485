import {rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf, type Point, pointOf, type Size} from '../../../board/grid.js';
import type {PrintedClues} from '../../../room/printed.js';
import {inRows} from '../shares.js';
import type {BoardView} from './board-view.js';
import type {TileState} from './tile.js';

/** Fields that only some modes have. They are printed as they are. */
type Extras = Readonly<Record<string, unknown>>;

export type BoardRecord = PrintedClues &
	Extras & {
		readonly corner: Point;
		readonly rules: readonly string[];
		readonly rows: readonly string[];
		readonly traps: number;
	};

export type ChoiceRecord = Extras & {readonly command: string; readonly text: string; readonly type: string};

/** A play as `--json` prints it: docs/command-line.md has the fields. */
export type PlayRecord = Extras & {
	readonly status: 'playing' | 'won' | 'lost';
	readonly boards: readonly BoardRecord[];
	readonly choices: readonly ChoiceRecord[];
};

/** Nothing for none, so that the field is left out. */
export function pointsOf(size: Size, isOne: (cell: Cell) => boolean | undefined): Point[] | undefined {
	const points = cellsOf(size).filter(isOne);
	return points.length > 0 ? points.map(cell => pointOf(size, cell)) : undefined;
}

const signs: Partial<Record<TileState, string>> = {open: 'o', fog: 'o', proven: '*', blown: '*', rock: '#'};

/** A board whose clues are plain sums. A flag is an opinion, and the mines that an end lays bare stay hidden. */
export function sumsRecord(board: BoardView, traps: number): BoardRecord {
	const tiles = cellsOf(board).map(board.tileAt);
	const shown = tiles.map(({state, value}) => (state === 'open' ? (value ?? null) : null));
	return {
		corner: [0, 0],
		rules: ['plain'],
		rows: rowsOf(board, tiles.map(({state}) => signs[state] ?? '.').join('')),
		shown: inRows(shown, board.width),
		traps,
		rowTotals: board.totals?.rows,
		columnTotals: board.totals?.columns,
		flags: pointsOf(board, cell => tiles[cell]?.state === 'flag'),
	};
}

/** A run that holds the amulet is a victory, however it ends. */
export function runStatus({status, hasAmulet}: {status: string; hasAmulet: boolean}): PlayRecord['status'] {
	return status === 'alive' ? 'playing' : hasAmulet ? 'won' : 'lost';
}

export const retireChoice: ChoiceRecord = {command: 'retire', text: 'End the run here, as a victor.', type: 'retire'};
