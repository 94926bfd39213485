import {isFinished} from '../../storage/session.js';
import type {Action} from '../actions.js';
import type {AppState, Dialog, Entry} from '../app-state.js';
import {bindingIn} from '../keys/binding.js';
import {movedKeys} from '../keys/own.js';
import {contextOf, hasKeysFor, rulesOf} from '../queries.js';
import {backEntry, shownScreen} from '../stack.js';
import {playOf, playScreenOf} from './screen.js';

/** The buttons behind MORE, each with the key whose work it does, the most used first. */
const labels: Readonly<Record<string, string>> = {
	p: 'PAUSE',
	tab: 'NEXT CELL',
	a: 'FLAG AROUND',
	i: 'HINT',
	o: 'ODDS',
	w: 'REPLAY',
	r: 'RESTART',
	s: 'SAVE',
	e: 'EXPORT',
	'-': 'SLOWER',
	'+': 'FASTER',
	g: 'NEXT MISTAKE',

	'?': 'HELP',
};

/** These come after a mode's own. */
const lastLabels = {L: 'LOG', '/': 'INFO'};

/** For those whose names promise something else. */
const glosses: {readonly [Type in Action['type']]?: Pick<Entry, 'value' | 'aside'>} = {
	restart: {value: 'same', aside: 'the same again'},
	save: {value: 'file', aside: 'to a file'},
};

/** These keys have other meanings while a board is being played. */
const afterGameLabels = {x: 'REVIEW', t: 'PLAY FROM HERE', b: 'REPORT', m: 'DRILL MISTAKES', y: 'COPY'};

const runReplayLabels = {j: 'NEXT ROOM', k: 'LAST ROOM', m: 'MAP', b: 'HERO'};

/** While a play can still be won, these take help, give its mines away, or end it. */
export function isCostly(state: AppState, {action}: Entry): boolean {
	const play = playOf(state);
	if (!play || isFinished(play) || rulesOf(state, shownScreen(state)).present) return false;
	return ['hint', 'odds', 'save', 'copy', 'restart', 'new'].includes(action.type);
}

/** Of the player's keys only a character will do, since a list has work for Space, Enter and the arrows. */
function withOwnKey(state: AppState, entry: Entry): Entry {
	const moved = movedKeys(state.parts, contextOf(state), entry.key ?? '');
	return moved ? {...entry, key: moved.find(key => key.length === 1)} : entry;
}

export function moreDialog(state: AppState, shown: readonly Entry[] = []): Dialog {
	const context = contextOf(state);
	const screen = playScreenOf(state);
	const isWatching = hasKeysFor(state, 'watching');
	const own = isWatching
		? {entries: [], labels: context === 'run-replay' ? runReplayLabels : {}}
		: screen?.controller.more?.(state, screen.play);
	const isAfterGame = context === 'ended' || context === 'replay' || context === 'review';
	const keyed = Object.entries({...labels, ...(isAfterGame && afterGameLabels), ...own?.labels, ...lastLabels}).flatMap(
		([key, label]): Entry[] => {
			const binding = isWatching && key === 'p' ? undefined : bindingIn(state.parts.usual, context, key);
			const action = binding?.keys[key] as Action;
			return binding?.help && label ? [{label, key, ...glosses[action.type], detail: binding.help, action}] : [];
		},
	);
	const entries = [...(own?.entries ?? []), ...keyed].filter(
		entry =>
			!shown.some(
				button => button.label === entry.label || JSON.stringify(button.action) === JSON.stringify(entry.action),
			),
	);
	return {
		title: 'More',
		layout: 'more',
		text: [],
		entries: [...entries.map(entry => withOwnKey(state, entry)), backEntry],
	};
}
