import {viewOfRoom} from '../../../../room/view.js';
import {find} from '../effects.js';
import type {Guardian} from '../model/pieces.js';
import {puzzles} from '../model/state.js';
import {numbers} from '../numbers.js';

const bounty = numbers.guardians.mimic;

export const mimic: Guardian = {
	id: 'mimic',
	name: 'The Mimic',
	description: `End the room with the false clue marked for ${bounty} gold.`,
	letter: '?',
	rules: ['mimic'],
	arena: 'open',
	on: {
		cleared(scene) {
			const isCaught = puzzles
				.of(scene.run.room)
				.some(({play}) => viewOfRoom(play).tiles[play.suspect ?? -1]?.falseClue === 'certain');
			return isCaught ? find(scene, bounty, {source: 'guardians', from: 'unmasking the mimic'}) : undefined;
		},
	},
};
