import {usesFingers} from '../../app/queries.js';
import type {HelpSection} from '../../app/reader/help.js';
import {ruledButtons} from '../../app/room/views/help.js';
import type {Definition} from '../../app/views/pages/page.js';
import {termCard} from '../../app/views/pages/sheet.js';

export const delveRules: readonly Definition[] = [
	['Goal', 'Beat the guardian of each floor. The fifth has the amulet, and logic alone always gets there.'],
	['Traps', 'One ends the run, whatever your hearts.'],
	['Gold', 'A dig that takes two facts is a leap, and pays; one that takes more pays more. Leaps in a row multiply.'],
	['Tidy', 'Makes every plain move, for free. But it ends the row, and may give leaps away.'],
	[
		'Torch',
		'Each new room with a board burns it, but a den is always lit. In the dark a room is fair, but pays nothing.',
	],
	['Hearts', 'One buys a Probe, which settles any tile. Monsters and shrines take them too.'],
	['Walls', 'A number on the east or south wall counts the traps in its row or column.'],
	['Shards', 'Each guardian sells one. With all five, the amulet is the crown.'],
];

export const help: readonly HelpSection[] = [
	{topic: 'Delve', order: 30, cards: () => termCard('The delve', delveRules)},
	{topic: 'Delve', order: 32, cards: state => (usesFingers(state) ? termCard('Buttons', ruledButtons) : [])},
	{topic: 'Delve', order: 45, title: 'Keys in the delve', contexts: ['delving', 'delve-cleared', 'delve-over']},
];
