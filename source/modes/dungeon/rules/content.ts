import {dowse} from './abilities/dowse.js';
import {foresight} from './abilities/foresight.js';
import {insight} from './abilities/insight.js';
import {lantern} from './abilities/lantern.js';
import {probe} from './abilities/probe.js';
import {sweep} from './abilities/sweep.js';
import {ward} from './abilities/ward.js';
import {boons} from './boons.js';
import {cave} from './rooms/cave.js';
import {cross} from './rooms/cross.js';
import {fog} from './rooms/fog.js';
import {hall} from './rooms/hall.js';
import {knight} from './rooms/knight.js';
import {lair} from './rooms/lair.js';
import {library} from './rooms/library.js';
import {shrine} from './rooms/shrine.js';
import {stairs} from './rooms/stairs.js';
import {vault} from './rooms/vault.js';
import type {Ruleset} from './ruleset.js';

/** The dungeon as 1.0 released it. Shared seeds rest on all of this. */
export const dungeon: Ruleset = {
	revision: 1,
	kinds: [cave, hall, shrine, stairs, cross, lair, library, vault, fog, knight],
	abilities: [dowse, foresight, insight, lantern, probe, sweep, ward],
	// Vaults are dealt to fall to it.
	firstAbility: probe,
	boons,
	numbers: {
		firstHearts: 3,
		firstCharges: 3,
		// Hearts and charges each stay within one digit.
		mostOfEach: 9,
		abilitySlots: 4,
		offersInChoice: 3,
		pointsPerDepth: 10,
		amuletDepth: 5,
		amuletPoints: 1000,
	},
	budgets: {
		closingMoves: 40,
		fussyTrials: 64,
		patience: 25,
		trialsBeforeEasing: 600,
		chainSteps: 30_000,
		chainStepsPerTile: 200,
	},
};

export const amuletDepth: number = dungeon.numbers.amuletDepth;
