/** The delve's part of the codex. */
import {counted, listed} from '../../../text/phrases.js';
import {foeOf} from './build.js';
import type {Act, Described, Foe, Ruleset} from './ruleset.js';
import {entryOf} from './trade.js';
import {actText, traitsText} from './words.js';

export type Codex = Readonly<Record<'heroes' | 'pacts' | 'ranks' | 'foes' | 'guardians' | 'biomes', Described[]>> & {
	readonly relics: (Described & {readonly family: string})[];
};

function actEntry(act: Act): string {
	return `${actText(act).toLowerCase()}${act.kind === 'heal' ? '%' : ''} in ${act.wait}${act.parry ? ' unless parried' : ''}`;
}

function foeEntry(foe: Foe): Described {
	const {id, name, parts, hasHeads} = foe;
	const cycles = parts
		.slice(0, hasHeads ? undefined : 1)
		.map(({acts}, at) => `${hasHeads ? `Head ${at + 1}` : 'It'} ${acts.map(actEntry).join(', then ')}.`);
	return {id, name, text: [traitsText(foe), ...cycles].join(' ')};
}

export function codexOf(rules: Ruleset): Codex {
	const names = (ids: readonly string[], last?: string): string =>
		listed(
			ids.map(id => foeOf(rules, id).name),
			last,
		);
	return {
		heroes: rules.heroes.map(({id, name, text, power, powerText}) => ({
			...{id, name},
			text: `${text} ${power.name}, ${counted(power.uses, 'use')} a floor: ${powerText}`,
		})),
		relics: rules.relics.map(relic => ({...entryOf(relic), family: relic.family})),
		pacts: rules.pacts.map(entryOf),
		ranks: [
			{
				id: '0',
				name: 'Rank 0',
				text: `No hardship, and on floor 1 a foe's later acts take ${rules.numbers.grace} moves more. Each rank adds one to those before it.`,
			},
			...rules.ranks.map(entryOf),
		],
		foes: rules.foes.map(foeEntry),
		guardians: rules.guardians.map(foeEntry),
		biomes: rules.biomes.map(({id, name, rules: own, monsters, guardians}) => ({
			...{id, name},
			text: `Rules: ${listed(own)}. Monsters: ${names(monsters)}. Guardian: ${names(guardians, 'or')}.`,
		})),
	};
}
