import {nextHintIn, positionIn} from '../encounters/logic.js';
import type {Ability} from '../model/ability.js';

export const insight: Ability = {
	id: 'insight',
	name: 'Insight',
	cost: 1,
	description: 'Shows the next provable move, and why.',
	aim: 'none',
	use({board}, {cell}) {
		const hint = nextHintIn(positionIn(board), cell);
		return hint
			? {hint, event: {type: 'hinted', sentence: hint.sentence}}
			: 'No move can be proven here: probe a rune.';
	},
};
