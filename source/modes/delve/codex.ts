import type {CodexSection} from '../../app/reader/codex.js';
import {cardGrid} from '../../app/views/pages/sheet.js';
import {type Codex, delveCodex} from './rules/index.js';
import {pieceCards} from './views/codex.js';

const sections: readonly (readonly [type: string, title: string, key: keyof Codex])[] = [
	['hero', 'Heroes', 'heroes'],
	['relic', 'Relics', 'relics'],
	['pact', 'Pacts', 'pacts'],
	['biome', 'Biomes', 'biomes'],
	['foe', 'Foes', 'foes'],
	['guardian', 'Guardians', 'guardians'],
	['rank', 'Ranks', 'ranks'],
];

export const codex: readonly CodexSection[] = sections.map(([type, title, key]) => ({
	type,
	title,
	entries: () => delveCodex()[key],
	drawn: (entries, width) => {
		const cards = pieceCards(type, entries);
		return cards && cardGrid(cards, width, ['hero', 'foe', 'guardian'].includes(type) ? 48 : 32);
	},
}));
