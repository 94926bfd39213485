import {earn, multiplierAt, withStreak} from '../effects.js';
import type {Hero} from '../model/pieces.js';
import {row} from '../model/state.js';
import {numbers} from '../numbers.js';

const {goldPerHeart, torch} = numbers.heroes.witch;

export const witch: Hero = {
	id: 'witch',
	name: 'Witch',
	description: 'Spends her own blood, and hurries.',
	ability: {
		id: 'hex',
		name: 'Hex',
		description: 'Raises the multiplier to its top.',
		cost: numbers.abilities.hex,
		aim: 'none',
		obstacle(scene) {
			const {streak} = row.of(scene.run);
			return multiplierAt(scene, streak) >= multiplierAt(scene, streak + 1)
				? 'The multiplier can climb no higher.'
				: undefined;
		},
		use(scene) {
			let {streak} = row.of(scene.run);
			while (multiplierAt(scene, streak + 1) > multiplierAt(scene, streak)) streak++;
			return {
				run: withStreak(scene.run, streak),
				message: `The hex raises the multiplier to x${multiplierAt(scene, streak)}.`,
			};
		},
	},
	passive: `Each heart that you lose or spend pays ${goldPerHeart} gold.`,
	drawback: `The torch lasts ${torch} room less.`,
	on: {
		bled: (scene, {hearts}) => earn(scene, hearts * goldPerHeart, {source: 'bargains', from: 'your blood'}),
		hurt: (scene, {hearts}) => earn(scene, hearts * goldPerHeart, {source: 'bargains', from: 'your blood'}),
	},
	adjust: {torch: (_, rooms) => rooms - torch},
};
