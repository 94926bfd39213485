import type {CodexSection} from '../../app/reader/codex.js';
import {gridded} from '../../app/views/pages/sheet.js';
import {biomeEntries, guardianEntries, heroEntries, pactEntries, rankEntries, relicEntries} from './rules/entries.js';
import {pieceCards} from './views/codex.js';

const sections: readonly CodexSection[] = [
	{type: 'hero', title: 'Heroes', entries: heroEntries},
	{type: 'relic', title: 'Relics', entries: relicEntries},
	{type: 'pact', title: 'Pacts', entries: pactEntries},
	{type: 'biome', title: 'Biomes', entries: biomeEntries},
	{type: 'guardian', title: 'Guardians', entries: guardianEntries},
	{type: 'rank', title: 'Ranks', entries: rankEntries},
];

export const codex: readonly CodexSection[] = sections.map(section => ({
	...section,
	drawn: (entries, width) => {
		const cards = pieceCards(section.type, entries);
		return cards && gridded(cards, width, section.type === 'hero' ? 48 : 32);
	},
}));
