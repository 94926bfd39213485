import type {Run} from '../../../../run/model/run.js';
import {told} from '../../../../run/model/turn.js';
import {find, tallyOf, withTally} from '../effects.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';

const {hoard, perTidy, perDig} = numbers.guardians.miser;

const hoardOf = (run: Run): number => Math.max(0, hoard - tallyOf(run, 'miser'));

export const miser: Guardian = {
	id: 'miser',
	name: 'The Miser',
	description: `Of his ${hoard} gold, a Tidy costs you ${perTidy} and a plain dig ${perDig}.`,
	letter: 'G',
	rules: ['heavy', 'fog'],
	arena: 'open',
	gauges: ({run}) => [{id: 'hoard', label: 'Hoard', value: hoardOf(run), most: hoard}],
	on: {
		tidied: ({run}) => told(withTally(run, 'miser', perTidy)),
		graded: ({run}, {grade}) => (grade === 'plain' ? told(withTally(run, 'miser', perDig)) : undefined),
		cleared: scene => find(scene, hoardOf(scene.run), {source: 'guardians', from: 'the hoard'}),
	},
};
