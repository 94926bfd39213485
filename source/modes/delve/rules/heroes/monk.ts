import type {RunMove} from '../../../../run/model/turn.js';
import {told} from '../../../../run/model/turn.js';
import {tallyOf, withTally} from '../effects.js';
import type {Hero} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {percent, times} from '../words.js';

const {leapFactor, shardFactor} = numbers.heroes.monk;
const focused = 'focus';

function isMarking(move: RunMove): boolean {
	if (move.type === 'act') return ['pencil', 'maybe-safe', 'maybe-trap'].includes(move.verb);
	return move.type === 'flag' || move.type === 'flag-around' || move.type === 'mark';
}

export const monk: Hero = {
	id: 'monk',
	name: 'Monk',
	description: 'For experts: holds every trap in mind.',
	ability: {
		id: 'focus',
		name: 'Focus',
		description: 'Your next Tidy in this room keeps the multiplier.',
		cost: numbers.abilities.focus,
		aim: 'none',
		obstacle: ({run}) => (tallyOf(run, focused) > 0 ? 'You are focused already.' : undefined),
		use: ({run}) => ({run: withTally(run, focused), message: 'Your next Tidy will keep the multiplier.'}),
	},
	passive: `All leaps pay ${times(leapFactor)}.`,
	drawback: `No flags or pencil, and shards cost ${percent(shardFactor - 1)} more.`,
	refuses: (_, move) => (isMarking(move) ? 'The Monk sets no flags and no pencil marks.' : undefined),
	on: {tidied: ({run}) => (tallyOf(run, focused) > 0 ? told(withTally(run, focused, -1)) : undefined)},
	adjust: {
		leapFactor: (_, factor) => factor * leapFactor,
		streak: ({run}, left, {by, streak}) => (by === 'tidy' && tallyOf(run, focused) > 0 ? streak : left),
		cost: (_, cost, {ware}) => (ware === 'shard' ? cost * shardFactor : cost),
	},
};
