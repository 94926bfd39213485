import {type Board, coveredBoard, isOpen, isUnsettled} from '../../../../board/board.js';
import {isFloor} from '../../../../board/field.js';
import {type Cell, cellsOf} from '../../../../board/grid.js';
import {pick, type Random, sample} from '../../../../board/random.js';
import {uncover} from '../../../../board/reveal.js';
import {landingsOf, type Shell} from '../floors/shell.js';
import type {Site} from '../model/kind.js';
import type {DealtRoom} from '../model/run.js';
import {dangerCount} from './difficulty.js';
import {type Budgets, byReasoning, frontierOf, type Judge, type Suitability} from './judge.js';

type Search = {
	readonly shell: Shell;
	readonly landings: readonly Cell[];
	/** The tiles that may hold a trap or a monster. */
	readonly places: readonly Cell[];
	/** The most tiles that should be open on entry. */
	readonly mostOpen: number;
	readonly judge: Judge;
	readonly random: Random;
	readonly budgets: Budgets;
};

type Trial = {readonly entry: Board; readonly excess: number; readonly verdict: Suitability; readonly cost: number};

/** Of the safe tiles, so that no room arrives nearly cleared. */
const mostOpenShare = 0.5;

const costs = {undecided: 1, miss: 8, excess: 4, unfair: 12};

function entryOf({shell, landings, mostOpen}: Search, tiles: string): {entry: Board; excess: number} {
	const {board, opened} = uncover(coveredBoard({...shell.field, tiles}), landings);
	return {entry: board, excess: Math.max(0, opened.length - mostOpen)};
}

/** Moves one danger onto an empty place, each from those preferred where there are any. */
function moved({places, random}: Search, tiles: string, from: readonly Cell[], to: readonly Cell[]): string {
	const choose = (preferred: readonly Cell[], isEmpty: boolean): Cell => {
		const fits = (cell: Cell): boolean => (tiles[cell] === '.') === isEmpty;
		const best = preferred.filter(fits);
		return pick(random, best.length > 0 ? best : places.filter(fits));
	};
	const [source, target] = [choose(from, false), choose(to, true)];
	const [low, high] = source < target ? [source, target] : [target, source];
	return tiles.slice(0, low) + tiles[high] + tiles.slice(low + 1, high) + tiles[low] + tiles.slice(high + 1);
}

/** Moves dangers into the area that is open on entry until it is small enough. A flood costs less than a proof. */
function closedUp(search: Search, tiles: string): {entry: Board; excess: number} {
	let best = entryOf(search, tiles);
	for (let move = 0; move < search.budgets.closingMoves && best.excess > 0; move++) {
		const {entry} = best;
		const open = search.places.filter(cell => isOpen(entry, cell));
		const next = entryOf(search, moved(search, entry.field.tiles, [], open));
		if (next.excess <= best.excess) best = next;
	}
	return best;
}

function isDealable({verdict}: Trial): boolean {
	return !verdict.stuck && !verdict.isFalseToKind;
}

function trialOf(search: Search, {entry, excess}: {entry: Board; excess: number}): Trial {
	const verdict = search.judge(entry);
	const {stuck, miss, isFalseToKind} = verdict;
	const undecided = stuck ? search.places.filter(cell => isUnsettled(stuck, cell)).length : 0;
	const unfairness = stuck || isFalseToKind ? costs.unfair + undecided * costs.undecided : 0;
	return {entry, excess, verdict, cost: unfairness + miss * costs.miss + excess * costs.excess};
}

function scattered({shell, places, random}: Search, dangers: string): string {
	const tiles = [...shell.field.tiles];
	sample(random, places, dangers.length).forEach((cell, index) => {
		tiles[cell] = dangers.charAt(index);
	});
	return tiles.join('');
}

/** One danger moved: away from where logic stuck, or else anywhere. */
function varied(search: Search, {entry, verdict}: Trial): string {
	return moved(search, entry.field.tiles, verdict.stuck ? frontierOf(verdict.stuck) : [], []);
}

function bestLayout(search: Search, dangers: string): Trial | undefined {
	const {fussyTrials, patience, trialsBeforeEasing} = search.budgets;
	let best: Trial | undefined;
	let current: Trial | undefined;
	let stale = 0;
	for (let count = 0; count < (best ? fussyTrials : trialsBeforeEasing) && best?.cost !== 0; count++) {
		if (stale >= patience) current = undefined;
		const layout = current ? entryOf(search, varied(search, current)) : closedUp(search, scattered(search, dangers));
		const trial = trialOf(search, layout);
		stale = !current || trial.cost < current.cost ? 0 : stale + 1;
		if (!current || trial.cost <= current.cost) current = trial;
		if (isDealable(trial) && (!best || trial.cost < best.cost)) best = trial;
	}
	return best;
}

/**
 * Hides the dangers, a character each, in a shell. It starts from an even scatter and moves one danger at a time,
 * keeping each move that brings the room no further from what the judge asks. Every trial is proven from the doors.
 */
export function dealDangers({random, budgets}: Site, shell: Shell, dangers: string, judge: Judge): DealtRoom {
	const {field, doors} = shell;
	const landings = landingsOf(shell);
	const floor = cellsOf(field).filter(cell => isFloor(field, cell));
	const places = floor.filter(cell => !landings.includes(cell));
	const mostOpen = Math.floor((floor.length - dangers.length) * mostOpenShare);
	for (let dropped = 0; dropped < dangers.length; dropped++) {
		const best = bestLayout({shell, landings, places, mostOpen, judge, random, budgets}, dangers.slice(dropped));
		if (best) return {board: best.entry, doors, runes: best.verdict.runes ?? []};
	}
	throw new Error('No layout of any density suits this kind of room.');
}

/** Deals traps at so many times the density of a hall; by default, for the reasoning that the depth asks. */
export function dealTraps(site: Site, shell: Shell, density = 1, judge = byReasoning(site)): DealtRoom {
	return dealDangers(site, shell, '*'.repeat(dangerCount(site, shell, density)), judge);
}
