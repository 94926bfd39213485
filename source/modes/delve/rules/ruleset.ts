import {collapseFloor} from '../../../run/floors/floor.js';
import type {Scene} from '../../../run/ruleset/piece.js';
import {frozen, type Ruleset} from '../../../run/ruleset/ruleset.js';
import {landOf} from './biomes.js';
import {guardians} from './guardians/list.js';
import {heroes} from './heroes/list.js';
import {probe} from './heroes/probe.js';
import {arrivalWords, descent, guardianById} from './laws/descent.js';
import {leaps} from './laws/leaps.js';
import {spoils} from './laws/prizes.js';
import {torch} from './laws/torch.js';
import type {DelveKind} from './model/pieces.js';
import {numbers} from './numbers.js';
import {pacts} from './pacts.js';
import {ranks} from './ranks.js';
import {relics} from './relics/list.js';
import {denOf} from './rooms/dens.js';
import {chest, hall, lair, shop, shrine, vault} from './rooms/kinds.js';
import {market} from './trade/market.js';
import {relicChoice} from './trade/relic-choice.js';

export const delveKinds: readonly DelveKind[] = [hall, chest, vault, lair, shop, shrine, ...guardians.map(denOf)];

function clearingWords({run, kind}: Scene): string {
	return kind.isExit
		? `${guardianById(landOf(run).guardian).name} falls. The stairs are free.`
		: `The ${kind.name} is cleared.`;
}

export const delve: Ruleset = frozen({
	id: 'delve',
	kinds: delveKinds,
	layFloor: collapseFloor,
	passesUnfinished: true,
	abilities: [probe, ...heroes.map(hero => hero.ability)],
	firstAbility: probe,
	boons: [],
	drawGifts: () => [],
	laws: [descent, torch, leaps, spoils, relicChoice, market],
	pieces: [...heroes, ...ranks, ...pacts, ...relics],
	numbers: {
		firstHearts: numbers.run.hearts,
		firstCharges: numbers.run.charges,
		mostOfEach: numbers.run.mostOfEach,
		abilitySlots: 2,
		pointsPerDepth: 0,
		amuletDepth: numbers.run.amuletDepth,
		amuletPoints: numbers.points.amulet,
	},
	words: {
		opening: ({run}) => [arrivalWords(run), 'A dig that takes two facts pays gold. Tidy makes the plain ones.'],
		cleared: clearingWords,
	},
});
