import type {FolderEntry} from '../../storage/outside-files.js';
import {printable} from '../../text/printable.js';
import {inCells} from '../../text/wrap.js';
import type {Entry, Screens} from '../app-state.js';
import {isLikely} from '../files/browser.js';
import {typePath} from '../files/feature.js';
import {pageIndexOf} from '../reader/position.js';
import {backButton} from './play/buttons.js';
import type {ButtonView} from './play/play-view.js';

type FilesView = {
	readonly title: string;
	readonly folder: string;
	readonly entries: readonly Entry[];
	readonly first: number;
	readonly buttons: readonly ButtonView[];
};

export const fileKinds = 'Opens saves, replays, .avf, .rmv, .mvf, .evf, .rawvf, .mbf and .mine.';

const dateWidth = 12;
const roomyWidth = 50;

const buttons: readonly ButtonView[] = [
	{label: 'UP', action: {type: 'leave-folder'}},
	{label: 'PREV', action: {type: 'turn-page', by: -1}},
	{label: 'NEXT', action: {type: 'turn-page', by: 1}},
	{label: 'PATH', action: typePath},
	backButton,
];

/** Keeps both ends: recordings differ at the start, and say what they are at the end. It is given in cells. */
function shortened(name: string, columns: number): string {
	// Beyond the first plane a character takes two units of a string, and only an ideograph is sure to take two cells.
	const text = inCells(printable(name).replace(/[\u{10000}-\u{1ffff}]/gu, '?'));
	if (text.length <= columns) return text;
	const half = (columns - 1) >> 1;
	const splitsCharacter = (at: number): number => Number(/[\0\udc00-\udfff]/.test(text.charAt(at)));
	const tail = text.length - half;
	return `${text.slice(0, half - splitsCharacter(half))}~${text.slice(tail + splitsCharacter(tail))}`;
}

function dateOf(changed: number): string {
	const date = new Date(changed);
	return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(part => String(part).padStart(2, '0')).join('-');
}

function entryOf(entry: FolderEntry, width: number): Entry {
	const {name, path, isFolder, changed} = entry;
	const hasDate = !isFolder && width >= roomyWidth;
	return {
		label: shortened(isFolder ? `${name}/` : name, width - 4 - (hasDate ? dateWidth : 0)),
		aside: hasDate ? dateOf(changed) : undefined,
		tone: isFolder ? 'blue' : isLikely(entry) ? 'green' : undefined,
		action: {type: 'browse', path},
	};
}

/** Pages are counted from the one with the entry that was opened last, so that a resize does not lose the place. */
export function filesView({folder, page, opened}: Screens['files'], width: number, perPage: number): FilesView {
	const count = Math.max(1, Math.ceil(folder.entries.length / perPage));
	const at = Math.max(
		0,
		folder.entries.findIndex(({path}) => path === opened),
	);
	const index = pageIndexOf({page: Math.floor(at / perPage) + page, scrolls: []}, count);
	const entries = folder.entries.slice(index * perPage, (index + 1) * perPage).map(entry => entryOf(entry, width));
	return {
		title: count > 1 ? `Open a file (${index + 1}/${count})` : 'Open a file',
		folder: shortened(folder.path, width).replaceAll('\0', ''),
		entries: entries.length > 0 ? entries : [{label: 'Nothing here: go up', action: {type: 'leave-folder'}}],
		first: page === 0 ? at % perPage : 0,
		buttons,
	};
}
