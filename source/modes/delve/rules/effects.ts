/** The small steps of which heroes, relics, pacts and guardians are made. */
import type {Cell} from '../../../board/grid.js';
import {explored, type Run, withExplored} from '../../../run/model/run.js';
import {raising, type Step, told} from '../../../run/model/turn.js';
import type {Scene} from '../../../run/ruleset/piece.js';
import type {GoldSource} from './model/events.js';
import {dust, type FloorState, floorState, gold, ledger, row, shards, tallies} from './model/state.js';
import {numbers} from './numbers.js';

/** Bargains and sales are paid at their word; all else is the hero's income, which pieces may scale. */
const isIncome = (source: GoldSource): boolean => source !== 'bargains' && source !== 'sales';

export type Earning = {readonly source: GoldSource; readonly cell?: Cell; readonly from?: string};

/** With `from`, as in "the chest", it also says so. */
export function earn({run, ask}: Scene, due: number, {source, cell, from}: Earning): Step {
	const hundredths = dust.of(run) + Math.round(100 * (isIncome(source) ? ask('gold', {source}, due) : due));
	const amount = Math.floor(hundredths / 100);
	const dusty = dust.set(run, hundredths % 100);
	if (amount === 0) return told(dusty);
	const book = ledger.of(run);
	const earned = {...book.earned, [source]: (book.earned[source] ?? 0) + amount};
	const paid = ledger.set(gold.set({...dusty, score: run.score + amount}, gold.of(run) + amount), {...book, earned});
	return raising(told(paid, ...(from ? [`+${amount} gold from ${from}.`] : [])), {type: 'gold', amount, source, cell});
}

/** Gold that is found in the present room, and so is lost in the dark. */
export function find(scene: Scene, due: number, earning: Earning): Step {
	return earn(scene, due * lightIn(scene), earning);
}

export function lightIn({run, ask}: Scene): number {
	return ask('light', {}, Number(floorState.of(run).lit.includes(run.room.at)));
}

export function multiplierAt({ask}: Scene, streak: number): number {
	const top = ask('topMultiplier', {}, numbers.pay.topMultiplier);
	return Math.max(1, Math.min(top, ask('multiplier', {streak}, 1 + streak)));
}

export function withStreak(run: Run, streak: number): Run {
	return row.set(run, {...row.of(run), streak});
}

export function withFloor(run: Run, change: Partial<FloorState>): Run {
	return floorState.set(run, {...floorState.of(run), ...change});
}

export function torchOf(run: Run): number {
	return floorState.of(run).torch;
}

export function withOil(run: Run, rooms: number): Run {
	return withFloor(run, {torch: Math.max(0, torchOf(run) + rooms)});
}

export function withHearts(run: Run, more: number): Run {
	return {...run, hearts: Math.min(numbers.run.mostOfEach, run.hearts + more)};
}

export function withCharges(run: Run, more: number): Run {
	return {...run, charges: Math.min(run.maxCharges, run.charges + more)};
}

/** The last heart is never for sale. */
export function lackOfHearts({hearts}: Run, price: number): string | undefined {
	return price > 0 && hearts <= price
		? `That takes ${price === 1 ? 'a heart' : `${price} hearts`}, and you must keep one.`
		: undefined;
}

export function bleed(run: Run, hearts: number, ...words: string[]): Step {
	const step = told({...run, hearts: run.hearts - hearts}, ...words);
	return hearts > 0 ? raising(step, {type: 'bled', hearts}) : step;
}

/** For what can be had once a floor. */
export function isSpent(run: Run, id: string): boolean {
	return floorState.of(run).spent.includes(id);
}

export function withSpent(run: Run, id: string): Run {
	return withFloor(run, {spent: [...floorState.of(run).spent, id]});
}

/** For what is counted within the present room. */
export function tallyOf({room}: Run, id: string): number {
	return tallies.of(room)[id] ?? 0;
}

export function withTally(run: Run, id: string, more = 1): Run {
	return {...run, room: tallies.set(run.room, {...tallies.of(run.room), [id]: tallyOf(run, id) + more})};
}

export function withoutHeld(run: Run, id: string): Run {
	return {...run, held: (run.held ?? []).filter(other => other !== id)};
}

export function withForeseen(run: Run, rooms: readonly Cell[]): Run {
	const unknown = rooms.filter(room => run.exploration[room] === explored.not);
	return {
		...run,
		exploration: unknown.reduce((marks, room) => withExplored(marks, room, explored.foreseen), run.exploration),
	};
}

export function hasCrown(run: Run): boolean {
	return run.hasAmulet && shards.of(run) === numbers.shards.length;
}

export function withLight(run: Run): Run {
	return withFloor(run, {lit: [...floorState.of(run).lit, run.room.at]});
}
