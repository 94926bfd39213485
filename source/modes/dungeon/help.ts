import type {HelpSection} from '../../app/reader/help.js';
import type {Definition} from '../../app/views/pages/page.js';
import {termCard} from '../../app/views/pages/sheet.js';
import {amuletDepth} from './rules/content.js';

const dungeonMarks: readonly Definition[] = [
	['@  +  >', 'You; a door; the stairs.', 'white'],
	['^', 'A trap that an ability has proven.', 'red'],
	['o  %', 'A hidden tile that the clue under you counts; a slain monster.', 'white'],
	['~  &', 'A clue hidden by fog; a rune to probe.', 'cyan'],
	['Score 9*', 'The star is the amulet.', 'yellow'],
];

const dungeonRules: readonly Definition[] = [
	['Goal', `Find the stairs of each floor. The amulet is on floor ${amuletDepth}.`],
	[
		'Rooms',
		'Open every safe tile, or flag exactly the traps; flags get one try a room. Logic always finds a way, once any runes are probed.',
	],
	['Traps', 'One ends the run, whatever your hearts.'],
	['Charges', 'Abilities spend them, and each cleared room gives one back. Shrines and vaults give gifts.'],
	['Strength', 'It is 1 in each new lair, and grows when you have slain half the monsters of that level.'],
	['Hearts', 'Digging a monster slays it, and costs a heart for each level that it has above your strength.'],
];

export const help: readonly HelpSection[] = [
	{topic: 'Dungeon', order: 40, cards: () => termCard('The dungeon', dungeonRules)},
	{topic: 'Dungeon', order: 41, title: 'Keys in the dungeon', contexts: ['room', 'cleared', 'map', 'aim']},
	{topic: 'Dungeon', order: 42, cards: () => termCard('Marks', dungeonMarks)},
];
