import {randomFrom, sample} from '../../../board/random.js';
import type {Floor} from '../../../run/model/run.js';
import type {PrizeType} from './model/pieces.js';
import {way} from './model/state.js';

export type Biome = {
	readonly id: string;
	readonly name: string;
	/** Colours as "#rrggbb". */
	readonly palette: Readonly<Record<'ground' | 'wall' | 'floor' | 'hidden' | 'accent', string>>;
	/** ASCII: a wall repeats its characters in turn, and a floor is strewn with its own. */
	readonly glyphs: {readonly wall: string; readonly floor: string};
	/** Its halls keep to these. A run opens under the first, so that one is easy to learn. */
	readonly rules: readonly [string, string];
	/** By level, from 1. */
	readonly monsters: readonly [string, string, string];
	/** The first is at home here alone, so every biome can have a guardian that no other has. */
	readonly guardians: readonly string[];
	/** Its halls give this more often. */
	readonly prize: PrizeType;
};

export const biomes: readonly Biome[] = [
	{
		id: 'crypt',
		name: 'The Sunken Crypt',
		palette: {ground: '#0e0f12', wall: '#6f7a6a', floor: '#22261f', hidden: '#59634f', accent: '#9fe08a'},
		glyphs: {wall: '#', floor: '.'},
		rules: ['plain', 'pairs'],
		monsters: ['rat', 'skeleton', 'ghoul'],
		guardians: ['serpent', 'hydra'],
		prize: 'heart',
	},
	{
		id: 'library',
		name: 'The Sand Library',
		palette: {ground: '#14100a', wall: '#b8935a', floor: '#2e2415', hidden: '#7d6740', accent: '#ffd98a'},
		glyphs: {wall: '|=', floor: ':'},
		rules: ['totals', 'cipher'],
		monsters: ['moth', 'scarab', 'jackal'],
		guardians: ['sphinx', 'dragon'],
		prize: 'relic',
	},
	{
		id: 'market',
		name: 'The Goblin Market',
		palette: {ground: '#130c0c', wall: '#a8603c', floor: '#2b1a14', hidden: '#77503a', accent: '#ffb347'},
		glyphs: {wall: '=#', floor: ','},
		rules: ['apart', 'mimic'],
		monsters: ['imp', 'goblin', 'ogre'],
		guardians: ['mimic', 'hydra'],
		prize: 'gold',
	},
	{
		id: 'garden',
		name: 'The Stone Garden',
		palette: {ground: '#0b1110', wall: '#7fa79a', floor: '#182623', hidden: '#4e6f66', accent: '#c4f5e1'},
		glyphs: {wall: '&%', floor: '"'},
		rules: ['sight', 'apart'],
		monsters: ['adder', 'cockatrice', 'gargoyle'],
		guardians: ['medusa', 'hydra'],
		prize: 'charge',
	},
	{
		id: 'labyrinth',
		name: 'The Labyrinth',
		palette: {ground: '#120d0d', wall: '#a34a44', floor: '#2a1716', hidden: '#74423e', accent: '#ff9c85'},
		glyphs: {wall: '+-', floor: '.'},
		rules: ['cross', 'no-three'],
		monsters: ['bat', 'hound', 'satyr'],
		guardians: ['minotaur', 'dragon'],
		prize: 'oil',
	},
	{
		id: 'keep',
		name: 'The Frozen Keep',
		palette: {ground: '#0b0f16', wall: '#8fb4d9', floor: '#172231', hidden: '#4f6888', accent: '#d6f1ff'},
		glyphs: {wall: '/\\', floor: "'"},
		rules: ['knight', 'balance'],
		monsters: ['pawn', 'wolf', 'troll'],
		guardians: ['horseman', 'dragon'],
		prize: 'heart',
	},
	{
		id: 'mines',
		name: 'The Ember Mines',
		palette: {ground: '#120b08', wall: '#c2622b', floor: '#2b160c', hidden: '#5e4a42', accent: '#ff8a3d'},
		glyphs: {wall: '%#', floor: '`'},
		rules: ['heavy', 'longest'],
		monsters: ['beetle', 'kobold', 'salamander'],
		guardians: ['miser', 'dragon'],
		prize: 'gold',
	},
	{
		id: 'hive',
		name: 'The Amber Hive',
		palette: {ground: '#131004', wall: '#d1a621', floor: '#2c2408', hidden: '#7f6c22', accent: '#ffe45e'},
		glyphs: {wall: '{}', floor: ':'},
		rules: ['crowded', 'groups'],
		monsters: ['grub', 'drone', 'wasp'],
		guardians: ['queen', 'hydra'],
		prize: 'charge',
	},
	{
		id: 'marsh',
		name: 'The Endless Marsh',
		palette: {ground: '#090f12', wall: '#4f8f96', floor: '#112226', hidden: '#3d5f68', accent: '#86f0ee'},
		glyphs: {wall: '";', floor: ';'},
		rules: ['wraps', 'fog'],
		monsters: ['leech', 'toad', 'hag'],
		guardians: ['wraith', 'hydra'],
		prize: 'oil',
	},
	{
		id: 'mirrors',
		name: 'The Court of Mirrors',
		palette: {ground: '#100b15', wall: '#a583cf', floor: '#211830', hidden: '#64527f', accent: '#f0b8ff'},
		glyphs: {wall: ')(', floor: '-'},
		rules: ['liar', 'serpent'],
		monsters: ['puppet', 'shade', 'double'],
		guardians: ['jester', 'dragon'],
		prize: 'relic',
	},
];

/** A biome, with the guardian that the seed has put there. */
export type Land = {readonly biome: Biome; readonly guardian: string};

/** Every door and every sight asks for them. */
let latest: {readonly seed: string; readonly lands: readonly Land[]} | undefined;

function landsOf(seed: string): readonly Land[] {
	if (latest?.seed === seed) return latest.lands;
	const random = randomFrom(seed, 'lands');
	const lands: Land[] = [];
	for (const biome of sample(random, biomes)) {
		const guardian = sample(random, biome.guardians).find(id => lands.every(land => land.guardian !== id));
		lands.push({biome, guardian: guardian as string});
	}
	latest = {seed, lands};
	return lands;
}

/** One for the first floor, and two for each below. None comes twice on the way to the amulet. */
export function landsOnOffer(seed: string, depth: number): Land[] {
	const lands = landsOf(seed);
	return (depth === 1 ? [0] : [2 * depth - 3, 2 * depth - 2]).map(index => lands[index % lands.length] as Land);
}

export function landOf(floor: Pick<Floor, 'seed' | 'depth' | 'kept'>): Land {
	const lands = landsOnOffer(floor.seed, floor.depth);
	return (lands[way.of(floor)] ?? lands[0]) as Land;
}
