import {usesFingers} from '../../app/queries.js';
import type {HelpSection} from '../../app/reader/help.js';
import {ruledButtons} from '../../app/room/views/help.js';
import type {Definition} from '../../app/views/pages/page.js';
import {termCard} from '../../app/views/pages/sheet.js';
import {shortestLeap} from '../../solver/ruled/leaps/offers.js';
import {listed} from '../../text/phrases.js';
import {ruleset} from './rules/index.js';

export const duelRules: readonly Definition[] = [
	['Goal', 'Every room is a fight. Beat the guardian of each floor: the fifth has the amulet.'],
	['Leap', 'A dig that takes two clues or more to prove. The game makes every plainer move for you.'],
	[
		'Blow',
		`A leap does damage by the fewest clues that prove it: ${listed(ruleset.numbers.blows.map((worth, at) => `${worth} for ${at + shortestLeap}`))} or more.`,
	],
	['First blow', "It takes at most half of a foe's health, except on floor 1 at rank 0."],
	[
		'Leaps',
		'A figure for each leap on the board: the clues that it takes, but not where it is. 2… means several of 2.',
	],
	['Move', 'Every dig is one, and counts down to what the foe does next. Flags, pencil and abilities take none.'],
	[
		'Parry',
		'On the last move of that count, the leap that is named stops the foe. If none is left there, another is named.',
	],
	[
		'Hearts',
		`At none the run is over. A trap takes ${ruleset.numbers.terms.trapHearts} from most heroes, and no board needs a guess.`,
	],
	['Fury', `Each heart that a foe bites from you adds ${100 * ruleset.numbers.fury}% to your damage in that fight.`],
	['Hint', 'It lights a leap, and halves that blow. Again, and it makes the move for no blow.'],
	['Torch', 'It lights so many fights on each floor. Later ones pay nothing, but the guardian always does.'],
	['Guardian', 'The boss of a floor. It fights on one board after another, and its count runs on between them.'],
	['Shards', 'A guardian that takes no heart leaves one. With all five, the amulet is the crown.'],
];

export const foeMarks: readonly Definition[] = [
	['x2  *3*', 'A blow here, or with this clue, strikes harder.', 'yellow'],
	['/2  -', 'A blow here is guarded against.', 'magenta'],
	['!  !3!', 'A blow here, or with this clue, parries.', 'cyan'],
	['+  +3+', 'A mark comes here on the next move.', 'white'],
	['{3}', 'The foe is about to bury this clue.', 'magenta'],
];

export const help: readonly HelpSection[] = [
	{
		topic: 'Delve',
		order: 30,
		cards: () => [...termCard('The delve', duelRules), ...termCard("The foe's marks", foeMarks)],
	},
	{topic: 'Delve', order: 32, cards: state => (usesFingers(state) ? termCard('Buttons', ruledButtons) : [])},
	{topic: 'Delve', order: 45, title: 'Keys in the delve', contexts: ['delving', 'delve-cleared', 'delve-over']},
];
