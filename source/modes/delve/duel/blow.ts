/** The sum of a blow. What is struck and what is foreseen both come from here. */
import {type Cell, pointOf, type Size} from '../../../board/grid.js';
import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import {shortestLeap} from '../../../solver/ruled/leaps/offers.js';
import {actOf, foeOf, holdingsOf, partOf, relicsOf, roundedUp} from './build.js';
import type {Blow, Cause, Change, Effect, Ruleset, Stance, Step} from './ruleset.js';
import type {Mark} from './state.js';

/** As much of a blow as is known: a preview has no leap. */
export type Swing = {readonly cell?: Cell | undefined; readonly length?: number; readonly leap?: Leap};

type Striker = Omit<Cause, keyof Change> & {readonly effect: Effect; readonly count: number};

export function cluesOf({facts}: Leap): Cell[] {
	return facts.flatMap(fact => (fact.kind === 'clue' ? fact.cell : []));
}

export function meets(mark: Mark | undefined, size: Size, {cell, length, leap}: Swing): boolean {
	if (!mark) return false;
	if (mark.kind === 'length') return length === mark.index;
	if (mark.kind === 'clue') return leap !== undefined && cluesOf(leap).includes(mark.index);
	return cell !== undefined && pointOf(size, cell)[mark.kind === 'row' ? 1 : 0] === mark.index;
}

function strikersOf(rules: Ruleset, stance: Stance): Striker[] {
	const relics = relicsOf(rules, stance);
	return holdingsOf(rules, stance).flatMap(({source, piece, count}) => {
		const {id, name, power} = piece;
		const slot = source === 'relic' ? relics.findIndex(relic => relic.id === id) : -1;
		const model = relics[slot]?.copies ? relics[slot - 1] : undefined;
		const own = model ? {effect: model, count: stance.relics[slot - 1]?.count ?? 0} : {effect: piece, count};
		const primed = power?.next &&
			stance.primed.includes(id) && {source, id, name: power.name, effect: power.next, count};
		return [{source, id, name, ...own}, ...(primed ? [primed] : [])];
	});
}

function applied(total: number, {op, by}: Change): number {
	return roundedUp(op === 'add' ? total + by : op === 'times' ? total * by : by);
}

/** What a blow does, so far as it is known. Sums come before factors, and the foe's trait after both. */
export function blowOf(rules: Ruleset, stance: Stance, swing: Swing): Blow {
	const {cell, length = shortestLeap, leap} = swing;
	const strikers = strikersOf(rules, stance);
	const {id, name} = foeOf(rules, stance.card.foe);
	const {trait} = partOf(rules, stance.card, stance.part);
	const foe: Striker = {source: 'foe', id, name, effect: trait, count: 0};
	const some = (test: (effect: Effect) => boolean | undefined): boolean => strikers.some(({effect}) => test(effect));
	const canParry = actOf(partOf(rules, stance.card, stance.part), stance.acts, stance.terms).parry !== undefined;
	const parries =
		stance.wait === 1 && ((canParry && meets(stance.parry, stance.board, swing)) || some(effect => effect.parries));
	const pierces = !trait.swarm && some(effect => effect.pierces);

	let total = rules.numbers.blows[length - shortestLeap] ?? 0;
	const steps: Step[] = [{source: 'proof', id: String(length), name: `${length} clues`, op: 'add', by: total, total}];
	const apply = ({source, id, name}: Pick<Cause, 'source' | 'id' | 'name'>, change?: Change | false): void => {
		if (!change || (change.op !== 'becomes' && change.by === Number(change.op === 'times'))) return;
		const next = applied(total, change);
		if (source === 'foe' && pierces && next < total) return;
		total = next;
		steps.push({source, id, name, ...change, total});
	};
	const changesOf = ({effect, count}: Striker): Change[] =>
		[
			effect.always?.(stance, count),
			cell !== undefined && effect.tile?.(cell, stance, count),
			swing.length !== undefined && effect.length?.(length, stance, count),
			leap && effect.proof?.(leap, stance, count),
			parries && effect.onParry,
			meets(stance.mark, stance.board, swing) && effect.onMark,
		].filter(change => !!change);

	const changes = strikers.flatMap(striker => changesOf(striker).map(change => ({striker, change})));
	for (const {striker, change} of changes) if (change.op === 'add') apply(striker, change);
	for (const {striker, change} of changes) if (change.op !== 'add') apply(striker, change);
	for (const change of changesOf(foe)) apply(foe, change);
	for (const striker of swing.length === undefined ? [] : [...strikers, foe]) {
		apply(striker, striker.effect.last?.({steps, total, length}, stance, striker.count));
	}
	// A hint comes last and stops all healing, so that it costs its half and no more.
	const isHinted = cell !== undefined && stance.hinted.includes(cell);
	if (isHinted) apply({source: 'hint', id: 'hint', name: 'Hint'}, {op: 'times', by: rules.numbers.hintFactor});

	const kills = total >= stance.health;
	const healers = kills || isHinted || trait.swarm ? [] : [...strikers, ...(pierces ? [] : [foe])];
	const percent = healers.reduce((sum, {effect}) => sum + (effect.heals?.({length, damage: total}, stance) ?? 0), 0);
	const heals = Math.min(roundedUp((stance.full * percent) / 100), stance.full - stance.health + total);
	return {steps, damage: total, kills, parries, heals, isFree: some(effect => effect.isFree?.(length, stance))};
}

/** What a tile alone does for a blow, whatever its proof. */
export function tileCauses(rules: Ruleset, stance: Stance, cell: Cell): {causes: Cause[]; parries: boolean} {
	const {steps, parries} = blowOf(rules, stance, {cell});
	return {causes: steps.slice(1).map(({total: _, ...cause}) => cause), parries};
}

export type Option = Blow & {readonly leap: Leap; readonly cell: Cell};

/** Every dig that these leaps allow: first those that kill, then those that parry, then the hardest. */
export function optionsOf(rules: Ruleset, stance: Stance, leaps: readonly Leap[]): Option[] {
	return leaps
		.flatMap(leap =>
			leap.cells.map(cell => ({...blowOf(rules, stance, {cell, leap, length: leap.length}), leap, cell})),
		)
		.sort(byMerit);
}

export function byMerit(a: Blow, b: Blow): number {
	const parry = a.kills ? 0 : Number(b.parries) - Number(a.parries);
	return Number(b.kills) - Number(a.kills) || parry || b.damage - b.heals - (a.damage - a.heals);
}
