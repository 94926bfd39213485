import {secretsOf} from '../../../../board/rules/room.js';
import {find} from '../effects.js';
import type {Guardian} from '../model/pieces.js';
import {puzzles} from '../model/state.js';
import {numbers} from '../numbers.js';

const perLetter = numbers.guardians.sphinx;

export const sphinx: Guardian = {
	id: 'sphinx',
	name: 'The Sphinx',
	description: `At the end each right note in the key pays ${perLetter} gold.`,
	letter: 'X',
	rules: ['cipher'],
	arena: 'open',
	on: {
		cleared(scene) {
			const right = puzzles
				.of(scene.run.room)
				.flatMap(({play}) => [...secretsOf(play.room)].filter(([letter, number]) => play.notes[letter] === number));
			return find(scene, right.length * perLetter, {source: 'guardians', from: 'the riddle'});
		},
	},
};
