/** What `clever` does between fights: its relics, its purchases and its route. */

import type {Choice, DelveMove, DelveSight} from '../rules/index.js';
import {withTome} from '../rules/trade.js';
import {bestOf, isFirstTry, type Mind} from './mind.js';
import {blowsAgainst, blowsPerFloor, type Kit, worthOf} from './worth.js';

type Gain = {readonly move: DelveMove; readonly gain: number};

/** In the measure of `worthOf`, by the hearts that are held. */
const heartWorth = (hearts: number): number => [1, 0.6, 0.3, 0.15][hearts] ?? 0.08;
/** A relic that adds less is not worth its gold. */
const leastGain = 0.08;
/** What a usual fight costs in blows, and what a relic would save. */
const [blowsPerFight, relicBlows] = [4, 6];
/** More blows than any fight takes. */
const needless = 1000;

function relicGain(mind: Mind, sight: DelveSight, {id, move, needsSlot}: Choice, now: number): Gain {
	const options = (needsSlot ? [...sight.relics.keys()] : [undefined]).map(slot => {
		const relics = kitIn(sight).relics.toSpliced(slot ?? sight.relics.length, 1, {id, count: 0});
		return {
			move: {...move, slot} as DelveMove,
			gain: worthOf(mind, {...kitIn(sight), relics}, blowsLeft(mind, sight)) - now,
		};
	});
	return bestOf(options, ({gain}) => gain) ?? {move, gain: 0};
}

function kitIn({relics, tomes}: DelveSight): Kit {
	return {relics: relics.map(({id, count}) => ({id, count})), tomes};
}

function blowsLeft({rules}: Mind, {depth}: DelveSight): number {
	return Math.max(1, rules.numbers.amuletDepth + 1 - depth) * blowsPerFloor;
}

function tradeMove(mind: Mind, sight: DelveSight): DelveMove | undefined {
	const {hearts, mostHearts, choices} = sight;
	const open = choices.filter(({type, obstacle}) => !obstacle && ['relic', 'pass', 'ware'].includes(type));
	const isRelic = ({type, ware}: Choice): boolean => !mind.refusesRelics && (ware ?? type) === 'relic';
	const now = open.length > 0 ? worthOf(mind, kitIn(sight), blowsLeft(mind, sight)) : 0;
	const {rest, pass} = mind.rules.numbers.counts;
	const mending = (count: number): number =>
		Array.from({length: Math.min(count, mostHearts - hearts)}, (_, more) => heartWorth(hearts + more)).reduce(
			(a, b) => a + b,
			0,
		);
	const gains = open.flatMap((choice): Gain[] => {
		const {type, ware, move} = choice;
		if (isRelic(choice)) {
			const {move, gain} = relicGain(mind, sight, choice, now);
			// With a slot to spare, any relic is better than none.
			return [{move, gain: choice.needsSlot || ware ? gain : gain + leastGain}];
		}
		// Gold is kept for relics while there is a slot for one.
		if (ware === 'tome' && (mind.refusesRelics || sight.relics.length === sight.slots)) {
			const kit = {...kitIn(sight), tomes: withTome(sight.tomes, choice.id)};
			return [{move, gain: worthOf(mind, kit, blowsLeft(mind, sight)) - now + leastGain / 2}];
		}
		const count = type === 'pass' ? pass : ware === 'rest' ? rest : Number(ware === 'heart');
		return count > 0 ? [{move, gain: mending(count)}] : [];
	});
	const best = bestOf(gains, ({gain}) => gain);
	return best && (best.gain >= leastGain || open.some(({type}) => type === 'pass')) ? best.move : undefined;
}

/** In blows: those of this fight, and of the others on the way to the den. A relic is worth a detour in good health. */
function doorCost(mind: Mind, sight: DelveSight, {behind, isOnTheWay}: Choice): number {
	const {card, fightsToDen = 0} = behind ?? {};
	if (!card || card.kind === 'den') return card ? -Number.MAX_VALUE : Number.MAX_VALUE;
	const blows = blowsAgainst(mind, kitIn(sight), card);
	const isSafe = sight.hearts > 3 && blows < relicBlows;
	const wantsRelic = card.hasRelic && !mind.refusesRelics && isSafe && sight.relics.length < sight.slots;
	// A detour does not spare the foe that stands in the way.
	const detour = isOnTheWay || wantsRelic ? 0 : needless;
	return blows + blowsPerFight * fightsToDen + detour - (wantsRelic ? relicBlows : 0);
}

export function plannedMove(mind: Mind, sight: DelveSight): DelveMove {
	const {choices, depth} = sight;
	const trade = tradeMove(mind, sight);
	if (trade) return trade;
	const doors = choices.filter(({type}) => type === 'door');
	// Shops and shrines cost nothing to enter, and may open a way. Each is seen again with a fuller purse.
	const isDue = ({behind, move}: Choice): boolean =>
		(behind?.kind === 'shop' || behind?.kind === 'shrine') && isFirstTry(mind, depth, move, mind.memories.length);
	const next =
		choices.find(({type}) => type === 'onward') ??
		doors.find(isDue) ??
		choices.find(({type}) => type === 'stairs') ??
		doors.find(({behind}) => behind?.kind === 'den' && !behind.card) ??
		bestOf(doors, door => -doorCost(mind, sight, door));
	return next?.move ?? {type: 'abandon'};
}
