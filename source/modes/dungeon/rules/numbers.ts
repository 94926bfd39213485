import type {Numbers} from '../../../run/ruleset/ruleset.js';

export const numbers: Numbers = {
	firstHearts: 3,
	firstCharges: 3,
	// Hearts and charges each stay within one digit.
	mostOfEach: 9,
	abilitySlots: 4,
	pointsPerDepth: 10,
	amuletDepth: 5,
	amuletPoints: 1000,
};
