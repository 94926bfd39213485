import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';

export const jester: Guardian = {
	id: 'jester',
	name: 'The Jester',
	description: 'The multiplier runs backwards, from its top down.',
	letter: 'J',
	rules: ['liar'],
	arena: 'open',
	adjust: {multiplier: ({ask}, _, {streak}) => ask('topMultiplier', {}, numbers.pay.topMultiplier) - streak},
};
