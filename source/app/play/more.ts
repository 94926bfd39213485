import {isFinished} from '../../storage/session.js';
import type {Action} from '../actions.js';
import type {AppState, Dialog, Entry} from '../app-state.js';
import {actionId} from '../keys/binding.js';
import {keysByAction} from '../keys/meaning.js';
import {movedKeys} from '../keys/own.js';
import {contextOf, hasKeysFor, rulesOf} from '../queries.js';
import {speedButtons} from '../replay/views/controls.js';
import {backEntry, shownScreen} from '../stack.js';
import {playOf, playScreenOf} from './screen.js';

/** An entry for the key that makes this action here, if one does. Without a label it is left out. */
export type KeyedEntry = Pick<Entry, 'action' | 'value' | 'aside'> & {readonly label: string | false};

/** The most used first. */
const usual: readonly KeyedEntry[] = [
	{label: 'PAUSE', action: {type: 'pause'}},
	{label: 'NEXT CELL', action: {type: 'jump', to: 'next'}},
	{label: 'FLAG AROUND', action: {type: 'act', verb: 'flag-around'}},
	{label: 'HINT', action: {type: 'hint'}},
	{label: 'ODDS', action: {type: 'odds'}},
	{label: 'REPLAY', action: {type: 'watch'}},
	// The names of these two promise something else.
	{label: 'RESTART', value: 'same', aside: 'the same again', action: {type: 'restart'}},
	{label: 'SAVE', value: 'file', aside: 'to a file', action: {type: 'save'}},
	{label: 'EXPORT', action: {type: 'exports'}},
	...speedButtons,
	{label: 'NEXT MISTAKE', action: {type: 'viewer-mistake'}},
	{label: 'HELP', action: {type: 'open', screen: 'help'}},
	{label: 'RULES', action: {type: 'open', screen: 'rules'}},
	{label: 'REVIEW', action: {type: 'review'}},
	{label: 'PLAY FROM HERE', action: {type: 'play-from'}},
	{label: 'REPORT', action: {type: 'open', screen: 'report'}},
	{label: 'DRILL MISTAKES', action: {type: 'drill-mistakes'}},
	{label: 'NEXT ROOM', action: {type: 'viewer-room', by: 1}},
	{label: 'LAST ROOM', action: {type: 'viewer-room', by: -1}},
	{label: 'MAP', action: {type: 'map'}},
];

/** These come after a mode's own. */
const last: readonly KeyedEntry[] = [
	{label: 'COPY', action: {type: 'copy'}},
	{label: 'LOG', action: {type: 'open', screen: 'log'}},
	{label: 'INFO', action: {type: 'details'}},
];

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

export function moreDialog(state: AppState, shown: readonly Action[] = []): Dialog {
	const screen = hasKeysFor(state, 'watching') ? undefined : playScreenOf(state);
	const {entries: own = [], keyed = []} = screen?.controller.more?.(state, screen.play) ?? {};
	const keys = keysByAction(state.parts, contextOf(state));
	// A mode's entry takes the place of the usual one for its action.
	const wanted = new Map([...usual, ...keyed, ...last].map(entry => [actionId(entry.action), entry]));
	const ofKeys = [...wanted].flatMap(([id, {label, ...entry}]): Entry[] => {
		const {key, help} = keys.get(id) ?? {};
		return label && help ? [{...entry, label, key, detail: help}] : [];
	});
	const entries = [...own, ...ofKeys].filter(({action}) => !shown.map(actionId).includes(actionId(action)));
	return {
		title: 'More',
		layout: 'more',
		text: [],
		entries: [...entries.map(entry => withOwnKey(state, entry)), backEntry],
	};
}
