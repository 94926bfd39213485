import type {AppState, Dialog, Entry} from '../../app-state.js';
import type {KeyedEntry} from '../../play/more.js';
import {commitPlay} from '../../play/plays.js';
import {changePlayScreen} from '../../play/screen.js';
import {backTo} from '../../stack.js';
import type {Span} from '../../words.js';
import type {AnyRun} from '../front.js';

const keptLogLines = 40;

/** Saves a run as a move has left it, and says and logs the news. One that has come to a room is shown that room. */
export function commitTurn(state: AppState, play: AnyRun, news: readonly Span[], hasArrived: boolean): AppState {
	const shown = {...(hasArrived ? backTo(state, 'play') : state), messages: news};
	const log = [...play.log, ...news.map(({text}) => text)].slice(-keptLogLines);
	return commitPlay(changePlayScreen(shown, {aim: undefined}), {...play, log});
}

export const retireEntry: Entry = {
	label: 'RETIRE',
	tone: 'yellow',
	detail: 'End the run here, as a victor.',
	action: {type: 'abandon'},
};

export const mapEntry: Entry = {label: 'MAP', key: 'm', detail: 'Cross cleared rooms at once.', action: {type: 'map'}};

export function victoryDialog(pictureId: string, headline: string, standing: string): Dialog {
	const text: Span[] = [
		{text: headline, tone: 'yellow', strong: true},
		{text: `${standing} The run is a victory, however it ends.`},
	];
	const goOn: Entry = {
		label: 'GO ON',
		tone: 'green',
		detail: 'The stairs go on down, without end.',
		action: {type: 'dismiss'},
	};
	return {title: 'You win', pictureId, rays: 'yellow', text, entries: [goOn, retireEntry]};
}

export const newRun: KeyedEntry = {label: 'NEW RUN', action: {type: 'new'}};
