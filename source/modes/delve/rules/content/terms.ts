/** The words in which content is written. */
import {type Cell, cellsAround, type Point, pointOf} from '../../../../board/grid.js';
import {seen} from '../../../../board/rules/sight.js';
import type {Leap} from '../../../../solver/ruled/leaps/leaps.js';
import {cluesOf} from '../blow.js';
import type {Act, Change, Named, Stance} from '../ruleset.js';

/** To two places, so that a factor such as 1 + 3 x 0.1 reads as it should. */
export const times = (by: number): Change => ({op: 'times', by: Math.round(by * 100) / 100});
export const plus = (by: number): Change => ({op: 'add', by});
export const becomes = (by: number): Change => ({op: 'becomes', by});

export const fourSides: readonly Point[] = [
	[0, -1],
	[-1, 0],
	[1, 0],
	[0, 1],
];

/** Of the last blow in this fight. */
export const lastLength = ({blows}: Stance): number | undefined => blows.at(-1)?.length;

/** How many blows in a row, up to the last, had a proof of this length. */
export function rowOf({blows}: Stance, length: number | undefined): number {
	return blows.length - 1 - blows.findLastIndex(blow => blow.length !== length);
}

/** The columns and the rows between a tile and another: by default, the last that was struck on this board. */
export function offsetOf(cell: Cell, {board, struck}: Stance, from = struck.at(-1)?.cell): Point | undefined {
	if (from === undefined) return undefined;
	const [[x, y], [fromX, fromY]] = [pointOf(board, cell), pointOf(board, from)];
	return [Math.abs(x - fromX), Math.abs(y - fromY)];
}

/** In a king's moves, from the last blow on this board. */
export function distanceOf(cell: Cell, stance: Stance): number {
	return Math.max(...(offsetOf(cell, stance) ?? [Number.NaN]));
}

export function isOnEdge(cell: Cell, {board}: Stance): boolean {
	return cellsAround(board, cell, fourSides).length < fourSides.length;
}

export function trapsBeside(cell: Cell, {board}: Stance): number {
	return cellsAround(board, cell, fourSides).filter(other => board.tiles[other] === seen.trap).length;
}

export function usesFreshClue(leap: Leap, {fresh}: Stance): boolean {
	return cluesOf(leap).some(clue => fresh.includes(clue));
}

export const bite = (wait: number, parry?: Act['parry']): Act => ({kind: 'bite', wait, amount: 1, parry});
export const maul = (wait: number, parry?: Act['parry']): Act => ({...bite(wait, parry), amount: 2});
export const crush = (wait: number): Act => ({...bite(wait), amount: 3});
export const bury = (wait: number): Act => ({kind: 'bury', wait, amount: 1, parry: 'clue'});
export const steal = (wait: number, amount: number): Act => ({kind: 'steal', wait, amount, parry: 'line'});
export const heal = (wait: number, amount: number, parry: Act['parry']): Act => ({kind: 'heal', wait, amount, parry});
export const snuff = (wait: number): Act => ({kind: 'snuff', wait, amount: 1, parry: 'line'});

export const the = (bareName: string): Named => ({name: `The ${bareName}`, bareName});
