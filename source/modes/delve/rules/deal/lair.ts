import {type Board, coveredBoard, isOpen} from '../../../../board/board.js';
import {type Field, withCharacter} from '../../../../board/field.js';
import {type Cell, cellAt, cellsOf, eightAround, type Point} from '../../../../board/grid.js';
import {pick, sample} from '../../../../board/random.js';
import {uncover} from '../../../../board/reveal.js';
import {hardStepsOf, solveRoom} from '../../../../run/encounters/logic.js';
import type {DealtRoom, Site} from '../../../../run/model/room.js';
import type {Card} from '../model/pieces.js';
import {roomCard} from '../model/state.js';
import {numbers} from '../numbers.js';
import {bareField, doorsIn} from './floor.js';
import {square} from './traps.js';

const fussyTrials = 120;
const mostOpenShare = 0.4;

export type Den = {
	/** The side of the square that the chief covers; none in a lair without one. */
	readonly chief?: number;
	readonly neighbours?: readonly Point[];
};

function populated({random}: Site, {grade, isDense}: Card, {chief = 0, neighbours = eightAround}: Den): Field {
	const {side, share, levels} = numbers.lair;
	const field = {...bareField(square(side + Number(chief > 1 || grade > 2))), neighbours};
	const [left, top] = [random.below(field.width - chief + 1), random.below(field.height - chief + 1)];
	const body = Array.from({length: chief ** 2}, (_, index) =>
		cellAt(field, left + (index % chief), top + Math.floor(index / chief)),
	);
	const count = Math.round(field.tiles.length * share * (isDense ? numbers.deal.denser : 1)) - body.length;
	const places = sample(
		random,
		cellsOf(field).filter(cell => !body.includes(cell)),
		count,
	);
	// Half are of the first level, a third of the second, and the rest of the third.
	const levelAt = (index: number): number =>
		Math.min(levels, 1 + Number(index >= count / 2) + Number(index >= (count * 5) / 6));
	const tiles = places.reduce(
		(sofar, cell, index) => withCharacter(sofar, [cell], String(levelAt(index))),
		field.tiles,
	);
	return {...field, tiles: withCharacter(tiles, body, String(levels + 1))};
}

type Fair = {readonly board: Board; readonly leaps: number};

/** Puts out each light that the proof can spare. */
function dimmed(field: Field, lights: readonly Cell[], fair: Fair): Fair {
	let [kept, best] = [lights, fair];
	for (const light of lights) {
		const fewer = kept.filter(other => other !== light);
		const {board} = uncover(coveredBoard(field), fewer);
		const solution = solveRoom(board, 2);
		if (solution.solved && fewer.length > 0) [kept, best] = [fewer, {board, leaps: hardStepsOf(solution)}];
	}
	return best;
}

/** Lights an empty tile wherever two clues at a time do not suffice. None where no light is left to give. */
function lighted({random}: Site, field: Field): Fair | undefined {
	const lights: Cell[] = [];
	for (;;) {
		const {board} = uncover(coveredBoard(field), lights);
		const solution = solveRoom(board, 2);
		if (solution.solved) return dimmed(field, lights, {board, leaps: hardStepsOf(solution)});
		const dark = cellsOf(field).filter(cell => field.tiles[cell] === '.' && !isOpen(solution.board, cell));
		if (dark.length === 0) return undefined;
		lights.push(pick(random, dark));
	}
}

/** A lair that logic clears without a wound. */
export function dealLair(site: Site, card: Card, den: Den = {}): DealtRoom {
	// Kills come in chains, so without several places to stop at, one Tidy would clear the lair.
	const fewestLeaps = card.grade + (den.chief ? 2 : 1);
	let best: {board: Board; miss: number} | undefined;
	for (let trial = 0; !best || (best.miss > 0 && trial < fussyTrials); trial++) {
		const fair = lighted(site, populated(site, card, den));
		if (!fair) continue;
		const {board, leaps} = fair;
		const open = cellsOf(board.field).filter(cell => isOpen(board, cell)).length;
		const miss =
			Math.max(0, open - board.cover.length * mostOpenShare) +
			Math.max(0, fewestLeaps - leaps, leaps - fewestLeaps - 1);
		if (!best || miss < best.miss) best = {board, miss};
	}
	return roomCard.set<DealtRoom>({board: best.board, doors: doorsIn(site, best.board.field), runes: []}, card);
}
