/** The sum of a blow. What is struck and what is foreseen both come from here. */
import {type Cell, pointOf, type Size} from '../../../board/grid.js';
import {type Leap, longLeap} from '../../../solver/ruled/leaps/leaps.js';
import {shortestLeap} from '../../../solver/ruled/leaps/offers.js';
import {actOf, foeOf, holdingsOf, partOf, relicsOf, roundedUp} from './build.js';
import type {Blow, BlowStep, Cause, Change, Effect, Ruleset, Stance} from './ruleset.js';
import type {Mark} from './state.js';

/** As much of a blow as is known: a preview has no leap. */
export type Swing = {readonly cell?: Cell | undefined; readonly length?: number; readonly leap?: Leap};

type Striker = Omit<Cause, keyof Change> & {
	readonly effect: Effect;
	readonly count: number;
	readonly from?: number | undefined;
};

export const cluesText = (length: number): string => `${length}${length >= longLeap ? '+' : ''} clues`;

export function cluesOf({facts}: Leap): Cell[] {
	return facts.filter(fact => fact.kind === 'clue').map(({cell}) => cell);
}

export function meets(mark: Mark | undefined, size: Size, {cell, length, leap}: Swing): boolean {
	if (!mark) return false;
	if (mark.kind === 'length') return length === mark.index;
	if (mark.kind === 'clue') return leap !== undefined && cluesOf(leap).includes(mark.index);
	return cell !== undefined && pointOf(size, cell)[mark.kind === 'row' ? 1 : 0] === mark.index;
}

export function furyOf({numbers}: Ruleset, {bitten}: Pick<Stance, 'bitten'>): Change {
	return {op: 'times', by: 1 + numbers.fury * bitten};
}

/** The most that this blow may do, if it is a fight's first. The gentle floor has enough to explain without it. */
export function openingOf(rules: Ruleset, {blows, card, part, full}: Stance): number | undefined {
	const isOpen = blows.length > 0 || ['first', 'gentle'].includes(card.order) || partOf(rules, card, part).trait.swarm;
	return isOpen ? undefined : roundedUp(full * rules.numbers.opening);
}

function strikersOf(rules: Ruleset, stance: Stance): Striker[] {
	const relics = relicsOf(rules, stance);
	const strikers: Striker[] = [];
	for (const {source, piece, count} of holdingsOf(rules, stance)) {
		const {id, name, power} = piece;
		const slot = source === 'relic' ? relics.findIndex(relic => relic.id === id) : -1;
		const model = relics[slot]?.copies ? relics[slot - 1] : undefined;
		strikers.push({
			source,
			id,
			name,
			effect: model ?? piece,
			from: relics[slot]?.copies,
			count: model ? (stance.relics[slot - 1]?.count ?? 0) : count,
		});
		if (power?.next && stance.primed.includes(id))
			strikers.push({source, id, name: power.name, effect: power.next, count});
	}
	const fury = {always: () => furyOf(rules, stance)};
	if (stance.bitten > 0) strikers.push({source: 'hero', id: 'fury', name: 'Fury', effect: fury, count: 0});
	return strikers;
}

function applied(total: number, {op, by}: Change): number {
	return roundedUp(op === 'add' ? total + by : op === 'times' ? total * by : by);
}

/** A sight and a bot weigh many blows from one stance, so who takes part in them is looked up once. */
export function blowsFrom(rules: Ruleset, stance: Stance): (swing: Swing) => Blow {
	const strikers = strikersOf(rules, stance);
	const {id, name, hasHeads} = foeOf(rules, stance.card.foe);
	const isFinal = hasHeads || stance.part === stance.card.parts.length - 1;
	const part = partOf(rules, stance.card, stance.part);
	const foe: Striker = {source: 'foe', id, name, effect: part.trait, count: 0};
	const everyone = [...strikers, foe];
	const canParry = actOf(part, stance.acts, stance.terms).parry !== undefined;
	const parriesAll = strikers.some(({effect}) => effect.parries);
	const pierces = !part.trait.swarm && strikers.some(({effect}) => effect.pierces);
	const healers = part.trait.swarm ? [] : (pierces ? strikers : everyone).filter(({effect}) => effect.heals);

	const constants = everyone.map(({effect, count}) => effect.always?.(stance, count));
	const most = openingOf(rules, stance) ?? Number.POSITIVE_INFINITY;
	const finishers = everyone.filter(({effect}) => effect.last);

	return swing => {
		const {cell, length = shortestLeap, leap} = swing;
		const isParry = (): boolean =>
			meets(stance.parry, stance.board, swing) ||
			strikers.some(({effect, from = 0}) => leap && length >= from && effect.parriesBy?.(leap));
		const parries = stance.wait === 1 && (parriesAll || (canParry && isParry()));
		const isOnMark = meets(stance.mark, stance.board, swing);
		let total = rules.numbers.blows[length - shortestLeap] ?? 0;
		const steps: BlowStep[] = [
			{source: 'proof', id: String(length), name: cluesText(length), op: 'add', by: total, total},
		];
		const apply = ({source, id, name}: Pick<Cause, 'source' | 'id' | 'name'>, change?: Change | false): void => {
			if (!change || (change.op !== 'becomes' && change.by === Number(change.op === 'times'))) return;
			const next = applied(total, change);
			if (source === 'foe' && pierces && next < total) return;
			total = next;
			steps.push({source, id, name, op: change.op, by: change.by, total});
		};

		// Sums come before factors, and the foe's trait after both.
		const later: [Striker, Change][] = [];
		const bring = (striker: Striker, change: Change | false | undefined): void => {
			if (change && change.op === 'add' && striker !== foe) apply(striker, change);
			else if (change) later.push([striker, change]);
		};
		everyone.forEach((striker, index) => {
			const {effect, count, from = 0} = striker;
			if (length < from) return;
			bring(striker, constants[index]);
			if (cell !== undefined) bring(striker, effect.tile?.(cell, stance, count));
			if (swing.length !== undefined) bring(striker, effect.length?.(length, stance, count));
			if (leap) bring(striker, effect.proof?.(leap, stance, count));
			if (parries) bring(striker, effect.onParry);
			if (isOnMark) bring(striker, effect.onMark);
		});
		for (const [striker, change] of later) apply(striker, change);
		for (const striker of swing.length === undefined ? [] : finishers) {
			if (length >= (striker.from ?? 0))
				apply(striker, striker.effect.last?.({steps, total, length}, stance, striker.count));
		}
		if (swing.length !== undefined && total > most) apply(foe, {op: 'becomes', by: most});
		// A hint comes last and stops all healing, so that it costs its half and no more.
		const isHinted = cell !== undefined && stance.hinted.includes(cell);
		if (isHinted) apply({source: 'hint', id: 'hint', name: 'Hint'}, {op: 'times', by: rules.numbers.hintFactor});

		const kills = total >= stance.health;
		const percent = healers.reduce((sum, {effect}) => sum + (effect.heals?.({length, damage: total}, stance) ?? 0), 0);
		const wounds = stance.full - stance.health + total;
		const heals = kills || isHinted ? 0 : Math.min(roundedUp((stance.full * percent) / 100), wounds);
		const isFree = strikers.some(({effect, from = 0}) => length >= from && effect.isFree?.(length, stance));
		return {steps, damage: total, kills, silences: kills && isFinal, parries, heals, isFree};
	};
}

export type Option = Blow & {readonly leap: Leap; readonly cell: Cell};

/** Every dig that these leaps allow: first those that kill, then those that parry, then the hardest. */
export function optionsOf(rules: Ruleset, stance: Stance, leaps: readonly Leap[]): Option[] {
	const blowOf = blowsFrom(rules, stance);
	return leaps
		.flatMap(leap => leap.cells.map(cell => Object.assign(blowOf({cell, leap, length: leap.length}), {leap, cell})))
		.sort(byMerit);
}

export function byMerit(a: Blow, b: Blow): number {
	const by = (key: 'silences' | 'parries' | 'kills'): number => Number(b[key]) - Number(a[key]);
	return by('silences') || (a.silences ? 0 : by('parries')) || by('kills') || b.damage - b.heals - (a.damage - a.heals);
}
