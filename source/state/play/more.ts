import type {Action} from '../actions.js';
import type {AppState, Dialog, Entry} from '../app-state.js';
import {bindingIn} from '../keys/binding.js';
import {contextOf} from '../queries.js';
import {backEntry} from '../stack.js';
import {playScreenOf} from './screen.js';

/** The buttons behind MORE, each with the key whose work it does. */
const labels: Readonly<Record<string, string>> = {
	i: 'HINT',
	o: 'ODDS',
	p: 'PAUSE',
	a: 'FLAG AROUND',
	tab: 'NEXT CELL',
	s: 'SAVE',
	r: 'RESTART',
	w: 'REPLAY',
	e: 'EXPORT',
	'-': 'SLOWER',
	'+': 'FASTER',
	g: 'NEXT MISTAKE',
	L: 'LOG',
	'/': 'INFO',
	'?': 'HELP',
};

/** For those whose names promise something else. */
const values: Readonly<Record<string, string>> = {RESTART: 'same board', SAVE: 'to a file'};

/** These keys have other meanings while a board is being played. */
const afterGameLabels = {x: 'REVIEW', t: 'PLAY FROM HERE', b: 'REPORT', m: 'DRILL MISTAKES', y: 'COPY'};

export function moreDialog(state: AppState): Dialog {
	const context = contextOf(state);
	const screen = playScreenOf(state);
	const own = screen?.mode.more?.(state, screen.play);
	const isAfterGame = context === 'ended' || context === 'replay' || context === 'review';
	const keyed = Object.entries({...labels, ...(isAfterGame && afterGameLabels), ...own?.labels}).flatMap(
		([key, label]): Entry[] => {
			const binding = context === 'replay' && key === 'p' ? undefined : bindingIn(state.parts.bindings, context, key);
			return binding?.help
				? [{label, key, value: values[label], detail: binding.help, action: binding.keys[key] as Action}]
				: [];
		},
	);
	return {title: 'More', text: [], entries: [...(own?.entries ?? []), ...keyed, backEntry]};
}
