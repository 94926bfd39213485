import {minesOf} from '../../board/field.js';
import {type Content, gameFrom, onlyRoom} from '../../formats/index.js';
import type {Replay} from '../../game/replay.js';
import {layoutTitle} from '../../game/setup.js';
import type {Folder, FolderEntry, Found} from '../../storage/outside-files.js';
import {printable} from '../../text/printable.js';
import {timeText} from '../../text/time.js';
import {type AppState, type Entry, emit, hushed, type Screens} from '../app-state.js';
import type {ScreenRules} from '../feature.js';
import {perform} from '../perform.js';
import {backEntry, backTo, changeScreen, pushScreen, screenOf, showDialog} from '../stack.js';

type Browser = Screens['files'];

const usualNames = /\.(?:avf|rmv|mvf|evf|rawvf|mbf|abf|mine)$|^saved_game|^minedelve-/i;
const endings = {won: 'won in', lost: 'lost after', unfinished: 'left unfinished after'};

/** Any file may be tried, since formats are told by content. The name only says which come first. */
export function isLikely({name, isFolder}: FolderEntry): boolean {
	return !isFolder && usualNames.test(name);
}

/** Folders by name, then likely files and then the rest, each newest first. */
function inOrder(one: FolderEntry, other: FolderEntry): number {
	const rankOf = (entry: FolderEntry): number => (entry.isFolder ? 0 : isLikely(entry) ? 1 : 2);
	const byName = one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1;
	return rankOf(one) - rankOf(other) || (one.isFolder ? 0 : other.changed - one.changed) || byName;
}

function showFolder(before: AppState, found: Folder): AppState {
	const folder = {...found, entries: found.entries.toSorted(inOrder)};
	const state = {...hushed(before), lastFolder: folder.path};
	const shown = screenOf(state, 'files');
	const browser = {folder, page: 0, opened: shown?.folder.path};
	return shown
		? changeScreen(backTo(state, 'files'), 'files', browser)
		: pushScreen(state, {kind: 'files', ...browser});
}

function offerRecording(state: AppState, name: string, replay: Replay, player: string | undefined): AppState {
	const {field, result, elapsed} = replay;
	const layout = layoutTitle({...field, mines: minesOf(field).length});
	const text = [printable(name), `${layout}, ${endings[result]} ${timeText(elapsed)}${player ? ` by ${player}` : ''}.`];
	const entries: Entry[] = [
		{label: 'Watch it', key: 'w', tone: 'green', action: {type: 'view', replay}},
		{label: 'Play its board', key: 'p', action: {type: 'found', found: {name, content: {kind: 'board', field}}}},
		backEntry,
	];
	return showDialog(state, {title: 'A recording', text: text.map(line => ({text: line})), entries});
}

function openContent(state: AppState, name: string, content: Content): AppState {
	if (content.kind === 'run-replay') return perform(state, {type: 'view', replay: content.replay});
	if (content.kind === 'rooms') return perform(state, {type: 'open-room', ...onlyRoom(content.rooms)});
	if (content.kind === 'recording') return offerRecording(hushed(state), name, content.replay, content.player);
	return perform(state, {type: 'start-given', game: gameFrom(content, 'given')});
}

export function showFound(state: AppState, found: Found): AppState {
	return 'folder' in found ? showFolder(state, found.folder) : openContent(state, found.name, found.content);
}

const browserIn = (state: AppState): Browser => screenOf(state, 'files') as Browser;
const lookUp = (state: AppState, path: string): AppState =>
	emit(state, {type: 'look-up', path, from: browserIn(state).folder.path});

export const browserRules: ScreenRules<Browser> = {
	context: 'files',
	handlers: {
		'turn-page': (state, {by}) => changeScreen(hushed(state), 'files', {page: browserIn(state).page + by}),
		'leave-folder': state => lookUp(state, browserIn(state).folder.parent),
		browse(state, {path = '.'}) {
			const isListed = browserIn(state).folder.entries.some(entry => entry.path === path);
			return lookUp(isListed ? changeScreen(state, 'files', {opened: path, page: 0}) : state, path);
		},
	},
};
