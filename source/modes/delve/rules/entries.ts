/** The delve's part of the codex. */
import {listed} from '../../../text/phrases.js';
import {biomes} from './biomes.js';
import {guardians} from './guardians/list.js';
import {heroText} from './heroes/hero.js';
import {heroes} from './heroes/list.js';
import {guardianById} from './laws/descent.js';
import {pacts} from './pacts.js';
import {ranks} from './ranks.js';
import {relics} from './relics/list.js';

type Entry = {readonly id: string; readonly name: string; readonly text: string};

export function heroEntries(): Entry[] {
	return heroes.map(hero => ({id: hero.id, name: hero.name, text: `${hero.description} ${heroText(hero)}`}));
}

export function relicEntries(): (Entry & {readonly family: string})[] {
	return relics.map(({id, name, description, family}) => ({id, name, text: description, family}));
}

export function pactEntries(): Entry[] {
	return pacts.map(({id, name, description}) => ({id, name, text: description}));
}

export function biomeEntries(): Entry[] {
	return biomes.map(({id, name, rules, monsters, guardians: own}) => {
		const keepers = listed(
			own.map(each => guardianById(each).name),
			'or',
		);
		return {id, name, text: `Rules: ${listed(rules)}. Monsters: ${listed(monsters)}. Guardian: ${keepers}.`};
	});
}

export function guardianEntries(): Entry[] {
	return guardians.map(({id, name, description, rules}) => ({
		id,
		name,
		text: `${description} Rules: ${rules.join('+')}.`,
	}));
}

export function rankEntries(): Entry[] {
	const hardships = ranks.map(({name, description}, index) => ({id: String(index + 1), name, text: description}));
	return [{id: '0', name: 'Rank 0', text: 'No hardship. Each rank adds one to those before it.'}, ...hardships];
}
