import {weightAt} from '../../../../board/field.js';
import {find} from '../effects.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';

const perLevel = numbers.guardians.dragon;

export const dragon: Guardian = {
	id: 'dragon',
	name: 'The Dragon',
	description: `It covers 2x2. Slay it early for ${perLevel} more gold a heart.`,
	letter: 'D',
	rules: ['plain'],
	arena: 'hoard',
	on: {
		felled: (scene, {cell, above}) =>
			weightAt(scene.board.field, cell) > numbers.lair.levels
				? find(scene, above * perLevel, {source: 'guardians', cell, from: 'the hoard'})
				: undefined,
	},
};
