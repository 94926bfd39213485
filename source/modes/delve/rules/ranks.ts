import {told} from '../../../run/model/turn.js';
import {harder, withSecondRule} from './deal/mixing.js';
import type {Hardship} from './model/pieces.js';
import {numbers} from './numbers.js';
import {percent} from './words.js';

const {shopFactor, shardFactor, draughtSpan, firstMixedFloor} = numbers.ranks;

const hardships: readonly Omit<Hardship, 'id' | 'name'>[] = [
	{
		description: 'You begin with one heart less.',
		on: {started: ({run}) => told({...run, hearts: Math.max(1, run.hearts - 1)})},
	},
	{
		description: `Shops charge ${percent(shopFactor - 1)} more.`,
		adjust: {cost: (_, cost, {isShop}) => (isShop ? cost * shopFactor : cost)},
	},
	{description: 'A choice of relics offers one fewer.', adjust: {relicsOffered: (_, count) => count - 1}},
	{
		description: 'Guardians are one grade harder.',
		harden: (card, {isGuardian}) => (isGuardian ? harder(card) : card),
	},
	{
		description: 'Guardians give no heart.',
		adjust: {healing: (_, hearts, {isGuardian}) => (isGuardian ? 0 : hearts)},
	},
	{
		description: `The draught tells the stairs' distance only to ${draughtSpan} steps.`,
		adjust: {draught: (_, span) => Math.max(span, draughtSpan)},
	},
	{
		description: `Shards cost ${percent(shardFactor - 1)} more.`,
		adjust: {cost: (_, cost, {ware}) => (ware === 'shard' ? cost * shardFactor : cost)},
	},
	{
		description: `From floor ${firstMixedFloor}, rooms with one rule gain a second.`,
		harden: (card, {site, isGuardian}) =>
			site.depth >= firstMixedFloor && !isGuardian && card.rules.length === 1 ? withSecondRule(card, site) : card,
	},
	{description: 'The torch lasts one room less.', adjust: {torch: (_, rooms) => rooms - 1}},
	{description: 'You have one relic slot fewer.', adjust: {relicSlots: (_, slots) => slots - 1}},
];

/** From rank 1. A run holds that of its rank, and all before it. */
export const ranks: readonly Hardship[] = hardships.map((hardship, index) => ({
	id: `rank-${index + 1}`,
	name: `Rank ${index + 1}`,
	...hardship,
}));
