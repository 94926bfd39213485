import type {Size} from '../../board/grid.js';
import type {AppState} from '../app-state.js';
import type {Context} from '../keys/binding.js';
import {rulesOf, usesFingers} from '../queries.js';
import {loadedModes} from '../registry.js';
import {commands, mouse, quitting, touch} from '../views/pages/help-words.js';
import type {Definition, Page} from '../views/pages/page.js';
import {cardColumns, type PageCard, termCard} from '../views/pages/sheet.js';

/** A key is listed once: in the first of these, by `order`, in whose contexts it works. */
type KeySection = {
	readonly title: string;
	readonly contexts: readonly Context[];
	/** False where other cards of the topic show these keys. */
	readonly isListed?: boolean;
};

/** Cards on the page of a topic. Topics come in the order of their first sections. */
export type HelpSection = {readonly topic: string; readonly order: number} & (
	| {readonly cards: (state: AppState) => PageCard[]}
	| KeySection
);

const typing = 'Typing';

function sections(): HelpSection[] {
	return loadedModes()
		.flatMap(({help = []}) => help)
		.sort((a, b) => a.order - b.order);
}

function keySections(): KeySection[] {
	return sections().filter(section => 'contexts' in section);
}

/** The keys of the section that has this context: all, or those that are basic or not. */
export function keysIn({parts}: AppState, context: Context, areBasic?: boolean): Definition[] {
	const all = keySections();
	return parts.bindings.flatMap(({name, help, contexts, isBasic = false}): Definition[] => {
		const home = all.find(section => section.contexts.some(each => contexts.includes(each)));
		return help !== undefined && home?.contexts.includes(context) && isBasic === (areBasic ?? isBasic)
			? [[name, help]]
			: [];
	});
}

function keyCards(state: AppState, {title, contexts, isListed = true}: KeySection): PageCard[] {
	return termCard(title, [...keysIn(state, contexts[0] as Context), ...(isListed ? [] : [quitting])]);
}

/** What the reader is doing comes first. */
export function helpTopics(state: AppState): string[] {
	const topics = state.stack.map(
		screen => (screen.kind === 'play' ? screen.controller : rulesOf(state, screen)).helpTopic,
	);
	const first = topics.filter(topic => topic !== undefined).slice(-1);
	return [...new Set([...first, ...sections().map(({topic}) => topic), typing])];
}

/** A player by touch is told of buttons, and finds all the keys on the page for typing. */
function cardsOn(topic: string, state: AppState): PageCard[] {
	const isTouch = usesFingers(state);
	if (topic === typing) {
		const keys = (): PageCard[] => [
			...keySections().flatMap(section => keyCards(state, section)),
			...termCard('Mouse', mouse),
		];
		return [...termCard('Typed commands', commands), ...(isTouch ? keys() : termCard('Touch', touch))];
	}
	return sections()
		.filter(section => section.topic === topic)
		.flatMap(section => {
			if ('cards' in section) return section.cards(state);
			return isTouch || section.isListed === false ? [] : keyCards(state, section);
		});
}

export function helpPage(state: AppState, {width}: Size, index: number): Page {
	const topic = helpTopics(state)[index] as string;
	return {title: `Help: ${topic}`, lines: cardColumns(cardsOn(topic, state), width, 50)};
}
