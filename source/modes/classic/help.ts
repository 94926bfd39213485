import type {AppState} from '../../app/app-state.js';
import {pointerMode, usesFingers} from '../../app/queries.js';
import {type HelpSection, keysIn} from '../../app/reader/help.js';
import {captioned, sketch} from '../../app/views/pages/drawings.js';
import {anyTaps, mouse, quitting, touch} from '../../app/views/pages/help-words.js';
import {type Definition, prose} from '../../app/views/pages/page.js';
import {type PageCard, termCard} from '../../app/views/pages/sheet.js';
import {patternBoard} from '../../app/views/previews/samples.js';

const classicRules =
	'Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first cell is safe.';

const oneTap: readonly Definition[] = [
	['Tap', 'Digs or flags at once, as the lit button says.'],
	['REVEAL', 'Makes taps dig.'],
	['FLAG', 'Makes taps flag.'],
	...anyTaps,
];

const afterwards: readonly Definition[] = [
	['NEW', 'Another game with the same settings.'],
	['REVIEW', 'Goes through your mistakes, guesses and pauses. TRY IT plays on from one.'],
	['REPLAY', 'Watch the game again. Tap the line at the top to seek.'],
	['RESTART', 'The same mines again, as practice.'],
	['MORE', 'Holds those of these that do not fit, and copying and exporting.'],
];

const figures: readonly Definition[] = [
	['3BV', 'The digs that a board needs without chords.'],
	['3BV/s', 'How much of that you cleared in a second.'],
	['Efficiency', 'The 3BV cleared for each click.'],
];

const marks: readonly Definition[] = [
	['F  ?', 'Your flag; your question mark.', 'red'],
	['*  X', 'After a loss: a mine; a wrong flag.', 'red'],
	['(2)  >.<', 'A clue of a hint; the cell that it proves.', 'yellow'],
	['S  .3  M', 'Odds on narrow cells: safe; about 30%; a mine.', 'green'],
];

const rulesCard: PageCard = {
	title: 'How to play',
	body: width =>
		captioned(
			sketch(patternBoard(['-1F.', '-12.', '--1.']), {room: {width: 12, height: 0}, isBare: true}),
			left => prose(left, classicRules),
			width,
		),
};

function playing(state: AppState): PageCard[] {
	const main = termCard('Keys', keysIn(state, 'game', true));
	const more = termCard('More keys', [...keysIn(state, 'game', false), quitting]);
	const signs = termCard('Marks', marks);
	const clicks = termCard('Mouse', mouse);
	if (usesFingers(state))
		return [rulesCard, ...termCard('Touch', pointerMode(state) === 'one-tap' ? oneTap : touch), ...signs];
	const hands = state.steering === 'pointer' ? [...clicks, ...main] : [...main, ...clicks];
	return [rulesCard, ...hands, ...signs, ...more];
}

export const help: readonly HelpSection[] = [
	{topic: 'Playing', order: 10, cards: playing},
	{topic: 'Playing', order: 11, title: 'Keys', contexts: ['game'], isListed: false},
	{topic: 'Afterwards', order: 20, cards: state => (usesFingers(state) ? termCard('After a game', afterwards) : [])},
	{topic: 'Afterwards', order: 21, title: 'After a game', contexts: ['ended']},
	{topic: 'Afterwards', order: 29, cards: () => termCard('Figures', figures)},
];
