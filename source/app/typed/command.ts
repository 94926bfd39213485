import {cellName, parseCell} from '../../board/coordinates.js';
import {type Cell, pointOf} from '../../board/grid.js';
import {boardOf} from '../../storage/session.js';
import {withLatinDigits} from '../../text/digits.js';
import {InputError} from '../../text/input-error.js';
import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import {playScreenOf} from '../play/screen.js';
import {rulesOf} from '../queries.js';
import {shownScreen} from '../stack.js';
import {moveTypes, splitVerb} from './cells.js';

/** A command that is only a cell. At the prompt it moves the cursor; the line mode, which has none, asks for a verb. */
type BareCell = {readonly type: 'bare-cell'; readonly cell: Cell; readonly name: string};

/** A line as commands are matched: in lower case, with single spaces, and with full-width letters as plain ones. */
export function plainCommand(typed: string): string {
	return withLatinDigits(typed.normalize('NFKC')).trim().replace(/\s+/g, ' ').toLowerCase();
}

/** What a typed line asks for. Each mistake throws an InputError of its own. */
export function parseCommand(state: AppState, typed: string): Action | BareCell {
	const text = plainCommand(typed);
	if (text === '') throw new InputError('Nothing was typed. DA1 digs A1, and FA1 flags it.');
	const {words} = state.parts;
	if (Object.hasOwn(words, text)) return words[text] as Action;
	const shared = state.parts.phrase(text, state) ?? rulesOf(state, shownScreen(state)).command?.(text);
	if (shared) return shared;
	const screen = playScreenOf(state);
	if (!screen) throw new InputError('No game is open: start one first.');
	const own = screen.controller.command?.(state, screen.play, text);
	if (own) return own;

	const {field} = boardOf(screen.play);
	const [verb, rest] = splitVerb(field, text);
	const cell = parseCell(field, rest);
	if (verb === undefined) return {type: 'bare-cell', cell, name: cellName(field, cell)};
	const [x, y] = pointOf(field, cell);
	return verb === 'go' ? {type: 'select', x, y} : {type: 'move', move: {type: moveTypes[verb], cell}};
}
