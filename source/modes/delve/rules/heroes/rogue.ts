import {doubtfulIn} from '../boards.js';
import type {Hero} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {percent, times} from '../words.js';
import {probing} from './probe.js';

const {chestFactor, shopFactor} = numbers.heroes.rogue;

export const rogue: Hero = {
	id: 'rogue',
	name: 'Rogue',
	description: 'Picks locks, robs chests and slips past trouble.',
	ability: {
		id: 'pick',
		name: 'Pick',
		description: 'Safely opens or marks one tile.',
		cost: numbers.abilities.pick,
		aim: 'tile',
		preview: ({run}, {cell}) => doubtfulIn(run, [cell]),
		use: ({run}, {cell}) => probing(run, cell),
	},
	passive: `Chests pay ${times(chestFactor)}, and slipping past a room is free.`,
	drawback: `Shops charge ${percent(shopFactor - 1)} more.`,
	adjust: {
		toll: () => 0,
		gold: (_, amount, {source}) => (source === 'chests' ? amount * chestFactor : amount),
		cost: (_, cost, {isShop}) => (isShop ? cost * shopFactor : cost),
	},
};
