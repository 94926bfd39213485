import type {Cell, Size} from '../grid.js';
import {rulesOf} from './combine.js';
import type {RuledRoom} from './room.js';
import {columnTiles, rock, rowTiles} from './shape.js';

/** The values that one of a voice's unknowns may still have. */
export type Narrowed = {readonly unknown: number; readonly values: readonly number[]};

/** What is certain without being open: the end of a proof, or a gift. */
export type Findings = {
	readonly safe: readonly Cell[];
	readonly traps: readonly Cell[];
	readonly secrets: readonly Narrowed[];
};

export const noFindings: Findings = {safe: [], traps: [], secrets: []};

export const seen = {rock, hidden: '.', open: 'o', safe: 's', trap: '*'} as const;

/** All that the player knows of a room, and nothing more. Flags are opinions, and are no part of it. */
export type Sight = Size & {
	readonly rules: readonly string[];
	/** A character a tile, one of `seen`. */
	readonly tiles: string;
	/** The number on each open tile that is not fogged, and null elsewhere. */
	readonly shown: readonly (number | null)[];
	/** All of the room's traps, marked or not. */
	readonly trapCount: number;
	/** Null where a total is not on show. */
	readonly rowTotals: readonly (number | null)[];
	readonly columnTotals: readonly (number | null)[];
	/** An unknown that is listed twice has a value that is in both lists. */
	readonly secrets: readonly Narrowed[];
};

/** `rows` and `columns` are those whose totals are given though the room's rules show none. */
type Known = Partial<Findings> & {readonly rows?: readonly number[]; readonly columns?: readonly number[]};

export function sightOf(room: RuledRoom, open: Iterable<Cell> = room.open, known: Known = {}): Sight {
	const {width, height, rules} = room;
	const {showsTotals} = rulesOf(rules);
	const tiles: string[] = Array.from(room.tiles, tile => (tile === rock ? seen.rock : seen.hidden));
	for (const cell of known.safe ?? []) tiles[cell] = seen.safe;
	for (const cell of known.traps ?? []) tiles[cell] = seen.trap;
	for (const cell of open) tiles[cell] = seen.open;
	const trapsAmong = (cells: readonly Cell[]): number => cells.filter(cell => room.tiles[cell] === '*').length;
	const totals = (length: number, tilesOf: typeof rowTiles, given: readonly number[] = []): (number | null)[] =>
		Array.from({length}, (_, index) =>
			showsTotals || given.includes(index) ? trapsAmong(tilesOf(room, index)) : null,
		);
	return {
		width,
		height,
		rules,
		tiles: tiles.join(''),
		shown: room.shown.map((shown, cell) => (tiles[cell] === seen.open && !room.fog.includes(cell) ? shown : null)),
		trapCount: room.tiles.split('*').length - 1,
		rowTotals: totals(height, rowTiles, known.rows),
		columnTotals: totals(width, columnTiles, known.columns),
		secrets: known.secrets ?? [],
	};
}

/** All that either holds, with each tile and each unknown once. */
export function mergeFindings(first: Findings, second: Findings): Findings {
	const secrets = new Map<number, readonly number[]>();
	for (const {unknown, values} of [...first.secrets, ...second.secrets]) {
		secrets.set(unknown, secrets.get(unknown)?.filter(value => values.includes(value)) ?? values);
	}
	return {
		safe: [...new Set([...first.safe, ...second.safe])],
		traps: [...new Set([...first.traps, ...second.traps])],
		secrets: Array.from(secrets, ([unknown, values]) => ({unknown, values})),
	};
}
