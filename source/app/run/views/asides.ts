import type {AppState} from '../../app-state.js';
import {isLarge} from '../../views/breakpoints.js';
import type {PanelPart} from '../../views/play/play-view.js';
import type {Span} from '../../words.js';
import {presentFloor, runInHand} from '../front.js';

const latestShown = 12;

/** The floor and the latest news, for a panel that has rows to spare. A small terminal is spared the work. */
export function asidesOf(state: AppState, hasFloor: boolean): PanelPart[] {
	if (!isLarge(state.terminal)) return [];
	const news = runInHand(state)
		.play.log.slice(-latestShown)
		.map((text): Span => ({text, tone: 'grey'}));
	return [
		...(hasFloor ? [{heading: 'The floor', text: [], floor: presentFloor(state).view}] : []),
		...(news.length > 0 ? [{heading: 'Lately', text: news.reverse(), isExtra: true}] : []),
	];
}
