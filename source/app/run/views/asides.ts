import type {AppState} from '../../app-state.js';
import type {FloorView} from '../../views/play/floor-view.js';
import type {PanelPart} from '../../views/play/play-view.js';
import type {Span} from '../../words.js';
import {runPlayOf} from '../state/screens.js';

const latestShown = 12;

/** The floor and the latest news, for a panel that has rows to spare. A small terminal is spared the work. */
export function asidesOf(state: AppState, floor: (() => FloorView) | undefined, ...more: PanelPart[]): PanelPart[] {
	const {terminal} = state;
	if (terminal.width < 96 || terminal.height < 30) return [];
	const news = runPlayOf(state)
		.log.slice(-latestShown)
		.map((text): Span => ({text, tone: 'grey'}));
	return [
		...(floor ? [{heading: 'The floor', text: [], floor: floor()}] : []),
		...more,
		...(news.length > 0 ? [{heading: 'Lately', text: news.reverse(), isExtra: true}] : []),
	];
}
