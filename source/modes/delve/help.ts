import {usesFingers} from '../../app/queries.js';
import type {HelpSection} from '../../app/reader/help.js';
import {ruledButtons} from '../../app/room/views/help.js';
import type {Definition} from '../../app/views/pages/page.js';
import {termCard} from '../../app/views/pages/sheet.js';

export const delveRules: readonly Definition[] = [
	['Goal', 'Fell the guardian of each floor. The fifth has the amulet.'],
	[
		'Blows',
		'The game makes the plain digs. Yours take two clues or more, and the more they take, the harder they strike.',
	],
	['Leaps', 'A figure for each proof on the board: how many clues it takes.'],
	[
		'The foe',
		'It shows what it will do, and when. Each dig takes a move. A blow where it says, on its last move, parries.',
	],
	['Hearts', 'They are your life. A trap takes three, and a lucky guess strikes nothing.'],
	['Hint', 'Lights a proof, and halves its blow. A second makes the move, for no blow.'],
	['Torch', 'It lights three fights a floor, and the den. One in the dark pays nothing.'],
	['Shards', 'A guardian that takes no heart leaves one. With five, the amulet is the crown.'],
];

export const help: readonly HelpSection[] = [
	{topic: 'Delve', order: 30, cards: () => termCard('The delve', delveRules)},
	{topic: 'Delve', order: 32, cards: state => (usesFingers(state) ? termCard('Buttons', ruledButtons) : [])},
	{topic: 'Delve', order: 45, title: 'Keys in the delve', contexts: ['delving', 'delve-cleared', 'delve-over']},
];
