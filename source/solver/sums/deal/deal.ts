import {coveredBoard} from '../../../board/board.js';
import {type Field, fieldWithMines} from '../../../board/field.js';
import {areaOf, type Cell, cellsAround, eightAround} from '../../../board/grid.js';
import type {Layout} from '../../../board/lay.js';
import {type Random, sample} from '../../../board/random.js';
import {uncover} from '../../../board/reveal.js';
import {solveBoard} from '../deduce/solve.js';
import {Dealer} from './dealer.js';

/** Up to this density and area, a board that happens to be fair turns up quickly, and has no bias of a repair. */
const luckyDensity = 0.22;
const luckyArea = 1000;
const luckyDeals = 6;
const passesPerDeal = 200;
const mostPasses = 1000;
const mostSteps = 60_000_000;
const huddledDeals = 200;

function isWonAtOnce(field: Field, {mines}: Layout, start: Cell): boolean {
	return uncover(coveredBoard(field), [start]).opened.length === areaOf(field) - mines;
}

/** Fair boards that open an area at the start, until the budget is spent. */
function* openBoards(layout: Layout, start: Cell, random: Random, usesPairs: boolean): Generator<Field> {
	const dealer = new Dealer(layout, start, random, usesPairs);
	// Two cells wide, such a board has its mines in whole columns.
	if (!dealer.hasRoom || (Math.min(layout.width, layout.height) === 2 && layout.mines % 2 === 1)) return;
	const area = areaOf(layout);
	for (let deal = 0; deal < luckyDeals && area <= luckyArea && layout.mines <= area * luckyDensity; deal++) {
		dealer.shuffle();
		if (dealer.prove()) yield dealer.field;
	}
	for (let pass = 0; pass < mostPasses && dealer.steps < mostSteps; pass++) {
		if (pass % passesPerDeal === 0) dealer.shuffle();
		if (dealer.prove()) {
			yield dealer.field;
			dealer.shelterCell();
		} else {
			dealer.repair();
		}
	}
}

/** Fair boards that show a number at the start, with every mine beside it, so that the count clears the rest. */
function* huddledBoards(layout: Layout, start: Cell, random: Random): Generator<Field> {
	const around = cellsAround(layout, start, eightAround);
	for (let deal = 0; deal < huddledDeals && layout.mines <= around.length; deal++) {
		const field = fieldWithMines(layout, sample(random, around, layout.mines));
		if (solveBoard(uncover(coveredBoard(field), [start]).board).solved) yield field;
	}
}

/** A board that logic alone wins from this first cell; nothing if the budget runs out. */
export function dealFair(layout: Layout, start: Cell, random: Random, usesPairs = true): Field | undefined {
	let wonAtOnce: Field | undefined;
	for (const boards of [openBoards, huddledBoards]) {
		for (const field of boards(layout, start, random, usesPairs)) {
			if (!isWonAtOnce(field, layout, start)) return field;
			wonAtOnce ??= field;
		}
	}
	return wonAtOnce;
}
