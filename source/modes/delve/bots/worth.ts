/** What a set of relics is worth, judged by the positions that the bot has met. No relic has a price of its own here. */
import {blowsFrom} from '../rules/blow.js';
import {byId, partOf} from '../rules/build.js';
import type {Card, Relic, Stance} from '../rules/index.js';
import type {Memory, Mind} from './mind.js';

export type Kit = Pick<Stance, 'relics' | 'tomes'>;

const recalled = 16;
export const blowsPerFloor = 14;
/** As factors of a blow: one that takes no move. As logarithms of all blows: a heart, and a move's delay, on each floor. */
const worth = {freeMove: 1.8, heart: 0.2, delay: 0.05};

const mean = (values: readonly number[]): number =>
	values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Its mean count over so many blows, if they go as the past ones did. */
function grownCount({grows, most = 0}: Relic, start: number, past: readonly Memory[], blows: number): number {
	if (!grows || past.length === 0) return start;
	let count = start;
	const counts = Array.from({length: blows}, (_, index) => {
		const {stance, blow} = past[index % past.length] as Memory;
		count = Math.max(0, Math.min(most, count + grows(blow, stance, count)));
		return count;
	});
	return Math.round(mean(counts));
}

/** The logarithm of a usual blow. Roots are averaged, since a rare huge blow is mostly wasted. */
function strength({rules}: Mind, past: readonly Memory[], {relics, tomes}: Kit, primed: readonly string[]): number {
	const roots = past.map(({stance, leaps}) => {
		const blowOf = blowsFrom(rules, {...stance, relics, tomes, primed});
		let best = 1;
		for (const leap of leaps) {
			for (const cell of leap.cells) {
				const {damage, isFree} = blowOf({cell, leap, length: leap.length});
				best = Math.max(best, damage * (isFree ? worth.freeMove : 1));
			}
		}
		return Math.sqrt(best);
	});
	return 2 * Math.log(mean(roots) || 1);
}

function recall({rules, memories}: Mind): Memory[] {
	return memories.filter(({stance}) => !partOf(rules, stance.card, stance.part).trait.swarm).slice(-recalled);
}

/** About how many blows the foe behind a door would take, were its boards like the past ones. */
export function blowsAgainst(mind: Mind, kit: Kit, card: Card): number {
	const full = card.parts[0]?.health ?? 0;
	const past = recall(mind).map(memory => ({
		...memory,
		stance: {...memory.stance, card, part: 0, full, mark: undefined},
	}));
	const {onMark} = partOf(mind.rules, card, 0).trait;
	// A weak spot can be struck about as often as not.
	return full / Math.exp(strength(mind, past, kit, [])) / Math.max(1, (1 + (onMark?.by ?? 1)) / 2);
}

/** A difference of 0.1 is blows that are a tenth harder. */
export function worthOf(mind: Mind, {relics: held, tomes}: Kit, blowsLeft: number): number {
	const {rules, memories} = mind;
	const past = recall(mind);
	const relics = held.map(({id, count}) => ({
		id,
		count: grownCount(byId(rules.relics, id), count, memories, blowsLeft),
	}));
	const usual = strength(mind, past, {relics, tomes}, []);
	return held.reduce((sum, {id}) => {
		const {power, mends} = byId(rules.relics, id);
		const mended = power?.hearts || !mends ? 0 : mean(memories.map(({blow}) => mends(blow))) * blowsPerFloor;
		const primed = power?.next ? Math.exp(strength(mind, past, {relics, tomes}, [id]) - usual) - 1 : 0;
		const each = primed / blowsPerFloor + worth.delay * (power?.delays ?? 0);
		return sum + worth.heart * Math.min(1.5, mended) + Math.max(0, each) * (power?.uses ?? 0);
	}, usual);
}
