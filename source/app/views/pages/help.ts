'use lazy';
import type {Size} from '../../../board/grid.js';
import type {AppState} from '../../app-state.js';
import type {Binding, Context} from '../../keys/binding.js';
import {pointerMode, usesFingers} from '../../queries.js';
import {type HelpTopic, helpTopics} from '../../reader/contents.js';
import {captioned, sketch} from './drawings.js';
import {patternBoard} from './examples.js';
import {
	afterwards,
	classicRules,
	commands,
	delveRules,
	dungeonMarks,
	dungeonRules,
	figures,
	marks,
	mouse,
	oneTap,
	quitting,
	ruledButtons,
	touch,
} from './help-words.js';
import {type Definition, type Page, prose} from './page.js';
import {type Card, dealt, termCard} from './sheet.js';

/** A key belongs to the first of these that it works in. */
const groups = {
	board: ['game'],
	ended: ['ended'],
	replay: ['replay', 'run-replay'],
	review: ['review'],
	drill: ['drill'],
	dungeon: ['room', 'cleared', 'map', 'aim'],
	rules: ['single-room'],
	delve: ['delving', 'delve-cleared', 'delve-over'],
} as const satisfies Record<string, readonly Context[]>;

const basics = ['Arrows, h j k l', 'Space, Enter', 'f', 'c', 'Tab', 'i', 'n', 'q, Esc'];

function keysOf({parts}: AppState, group: keyof typeof groups): Definition[] {
	const groupOf = ({contexts}: Binding): string | undefined =>
		Object.entries(groups).find(([, own]) => own.some((context: Context) => contexts.includes(context)))?.[0];
	return parts.bindings.flatMap((binding): Definition[] =>
		binding.help !== undefined && groupOf(binding) === group ? [[binding.name, binding.help]] : [],
	);
}

const rulesCard: Card = {
	title: 'How to play',
	body: width =>
		captioned(
			sketch(patternBoard(['-1F.', '-12.', '--1.']), {room: {width: 12, height: 0}, isBare: true}),
			left => prose(left, classicRules),
			width,
		),
};

function playing(state: AppState): Card[] {
	const keys = keysOf(state, 'board');
	const main = termCard(
		'Keys',
		basics.flatMap(basic => keys.filter(([name]) => name === basic)),
	);
	const more = termCard('More keys', [...keys.filter(([name]) => !basics.includes(name)), quitting]);
	const signs = termCard('Marks', marks);
	const clicks = termCard('Mouse', mouse);
	if (usesFingers(state))
		return [rulesCard, ...termCard('Touch', pointerMode(state) === 'one-tap' ? oneTap : touch), ...signs];
	const hands = state.steering === 'pointer' ? [...clicks, ...main] : [...main, ...clicks];
	return [rulesCard, ...hands, ...signs, ...more];
}

/** A player by touch is told of buttons, and finds all the keys on the page for typing. */
function cardsOn(topic: HelpTopic, state: AppState): Card[] {
	const isTouch = usesFingers(state);
	const keys = (title: string, group: keyof typeof groups): Card[] => termCard(title, keysOf(state, group));
	const ofKeys = {
		Afterwards: [
			...keys('After a game', 'ended'),
			...keys('In a replay', 'replay'),
			...keys('In a review', 'review'),
			...keys('In a drill', 'drill'),
		],
		Delve: [...keys('Keys in a room with rules', 'rules'), ...keys('Keys in the delve', 'delve')],
		Dungeon: keys('Keys in the dungeon', 'dungeon'),
	};
	switch (topic) {
		case 'Playing':
			return playing(state);
		case 'Afterwards':
			return [...(isTouch ? termCard('After a game', afterwards) : ofKeys[topic]), ...termCard('Figures', figures)];
		case 'Delve':
			return [...termCard('The delve', delveRules), ...(isTouch ? termCard('Buttons', ruledButtons) : ofKeys[topic])];
		case 'Dungeon':
			return [
				...termCard('The dungeon', dungeonRules()),
				...(isTouch ? [] : ofKeys[topic]),
				...termCard('Marks', dungeonMarks),
			];
		case 'Typing':
			return [
				...termCard('Typed commands', commands),
				...(isTouch
					? [
							...termCard('Keys', [...keysOf(state, 'board'), quitting]),
							...Object.values(ofKeys).flat(),
							...termCard('Mouse', mouse),
						]
					: termCard('Touch', touch)),
			];
	}
}

export function helpPage(state: AppState, {width}: Size, index: number): Page {
	const topic = helpTopics(state)[index] as HelpTopic;
	return {title: `Help: ${topic}`, lines: dealt(cardsOn(topic, state), width, 50)};
}
