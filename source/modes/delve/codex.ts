import {ruleEntries} from '../../room/rule-entries.js';
import {biomeEntries, guardianEntries, heroEntries, pactEntries, rankEntries, relicEntries} from './rules/entries.js';

export type CodexEntry = {
	readonly id: string;
	readonly name: string;
	readonly text: string;
	/** Lines of a picture, to be shown as they are, and what it shows. */
	readonly example?: {readonly picture: readonly string[]; readonly text: string};
};

export type CodexSection = {
	/** What one entry is, as in "rule". */
	readonly type: string;
	readonly title: string;
	readonly entries: () => readonly CodexEntry[];
};

/** All that the codex lists, in order. */
export const codexSections: readonly CodexSection[] = [
	{type: 'rule', title: 'Rules', entries: ruleEntries},
	{type: 'hero', title: 'Heroes', entries: heroEntries},
	{type: 'relic', title: 'Relics', entries: relicEntries},
	{type: 'pact', title: 'Pacts', entries: pactEntries},
	{type: 'biome', title: 'Biomes', entries: biomeEntries},
	{type: 'guardian', title: 'Guardians', entries: guardianEntries},
	{type: 'rank', title: 'Ranks', entries: rankEntries},
];
