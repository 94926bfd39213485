import {rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf, type Point, pointOf, type Size} from '../../../board/grid.js';
import {seen} from '../../../board/rules/sight.js';
import {type PrintedClues, printedClues} from '../../../room/printed.js';
import type {RoomPlayView} from '../../../room/view.js';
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

export function inRows<Entry>({width, height}: Size, entries: readonly Entry[]): Entry[][] {
	return Array.from({length: height}, (_, y) => entries.slice(y * width, (y + 1) * width));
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
		shown: inRows(board, shown),
		traps,
		rowTotals: board.totals?.rows,
		columnTotals: board.totals?.columns,
		flags: pointsOf(board, cell => tiles[cell]?.state === 'flag'),
	};
}

export function ruledRecord(room: RoomPlayView): BoardRecord {
	const {sight, tiles, key} = room;
	const hasTotals = [...sight.rowTotals, ...sight.columnTotals].some(total => total !== null);
	return {
		corner: [0, 0],
		rules: sight.rules,
		rows: rowsOf(room, sight.tiles.replaceAll(seen.safe, seen.hidden)),
		...printedClues(sight),
		traps: sight.trapCount,
		...(hasTotals && {rowTotals: sight.rowTotals, columnTotals: sight.columnTotals}),
		flags: pointsOf(room, cell => tiles[cell]?.state === 'flag' || tiles[cell]?.state === 'wrong-flag'),
		safe: pointsOf(room, cell => sight.tiles[cell] === seen.safe),
		key: key.length > 0 ? key.map(({possible}) => possible) : undefined,
		trueClues: pointsOf(room, cell => tiles[cell]?.isTrusted),
		falseClue: pointsOf(room, cell => tiles[cell]?.falseClue === 'certain')?.[0],
	};
}

/** A run that holds the amulet is a victory, however it ends. */
export function runStatus({status, hasAmulet}: {status: string; hasAmulet: boolean}): PlayRecord['status'] {
	return status === 'alive' ? 'playing' : hasAmulet ? 'won' : 'lost';
}

export const retireChoice: ChoiceRecord = {command: 'retire', text: 'End the run here, as a victor.', type: 'retire'};
