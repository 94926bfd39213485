import {cellName, columnName, parseCell} from '../board/coordinates.js';
import {type Cell, pointOf, type Size} from '../board/grid.js';
import {InputError, quoted} from '../board/text.js';
import type {Run, Target} from '../content/runs.js';
import {abilities} from '../content/runs.js';
import {sideNames, sides} from '../dungeon/sides.js';
import {boardOf} from '../storage/session.js';
import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {roomView, runOf} from './queries.js';

const moveTypes = {
	dig: 'dig',
	reveal: 'dig',
	flag: 'flag',
	chord: 'chord',
	around: 'flag-around',
	d: 'dig',
	f: 'flag',
} as const;
type CellVerb = keyof typeof moveTypes | 'go';

const words: Readonly<Record<string, Action>> = {
	hint: {type: 'hint'},
	odds: {type: 'odds'},
	pause: {type: 'pause'},
	save: {type: 'save'},
	new: {type: 'new'},
	restart: {type: 'restart'},
	copy: {type: 'copy'},
	map: {type: 'map'},
	doors: {type: 'doors'},
	descend: {type: 'run-move', move: {type: 'descend'}},
	decline: {type: 'run-move', move: {type: 'decline'}},
	help: {type: 'open', screen: 'help'},
	menu: {type: 'menu'},
	quit: {type: 'quit'},
};

/** A command that is only a cell. At the prompt it moves the cursor; the line mode, which has none, asks for a verb. */
export type BareCell = {readonly type: 'bare-cell'; readonly cell: Cell; readonly name: string};

function unknownVerb(text: string): InputError {
	return new InputError(`${quoted(text, 16)} is not a command. Try DA1 to dig, FA1 to flag, chord A1 or go A1.`);
}

function isColumn(size: Size, letters: string): boolean {
	const last = columnName(size.width - 1).toLowerCase();
	return letters.length < last.length || (letters.length === last.length && letters <= last);
}

/**
 * Splits off a verb, with or without a space after it. On a wide board DIG5 digs IG5 and GO5 is a cell, so a word with
 * no space after it gives way where its letters name a column.
 */
function splitVerb(size: Size, text: string): [verb: CellVerb | undefined, rest: string] {
	const [letters = ''] = /^[a-z]*/.exec(text) ?? [];
	const after = text.slice(letters.length);
	const hasRow = /\d/.test(after);
	const word = /^(?:dig|reveal|flag|chord|around|go)/.exec(letters)?.[0] ?? '';
	const isWideCell = letters === word && /^\d/.test(after) && isColumn(size, word.replace(/^[df]/, ''));
	const isWord = word !== '' && !isWideCell && (hasRow || letters.length <= word.length + 1);
	const isTwoWords = /^ [a-z]/.test(after);
	if (isWord && (letters === word || !isTwoWords)) return [word as CellVerb, text.slice(word.length).trim()];
	if (/^[df](?: [a-z]|$)/.test(text)) return [letters as CellVerb, after.trim()];
	if (!isTwoWords && /^[df][a-z]/.test(text) && (hasRow || letters.length <= 3))
		return [text.charAt(0) as CellVerb, text.slice(1)];
	if (!isTwoWords && hasRow && /^\w/.test(text) && (letters.length <= 1 || isColumn(size, letters)))
		return [undefined, text];
	throw unknownVerb(text.split(' ')[0] ?? '');
}

/** A row by its number, a column by its letter, or either by a cell in it. */
export function lineIn(size: Size, text: string): Target {
	const [, word = '', place = ''] = /^(row|column|col|)\s*(.*)$/.exec(text) ?? [];
	const isOfColumn = word === '' ? /^[a-z]+$/.test(place) : word !== 'row';
	const name = isOfColumn ? place.replace(/^[a-z]+$/, '$&1') : place.replace(/^\d*$/, 'a$&');
	if (!isOfColumn && /^[a-z]+$/.test(name) && place !== '') throw new InputError('A row has a number, as in row 1.');
	return {cell: parseCell(size, name), line: isOfColumn ? 'column' : 'row'};
}

/** "probe B3", "dowse row 4", or by slot: "use 1 B3". With no target, an ability that needs one starts to aim. */
function abilityCommand(run: Run, text: string): Action | undefined {
	const [, digit, afterDigit] = /^use\s*(\d)\s*(.*)$/.exec(text) ?? [];
	const named = text.replace(/^use\s*/, '');
	const ability = abilities.find(({id, name}) =>
		digit ? id === run.abilities[Number(digit) - 1] : named.startsWith(name.toLowerCase()),
	);
	if (!ability) return digit ? {type: 'ability', slot: Number(digit) - 1} : undefined;
	const slot = run.abilities.indexOf(ability.id);
	if (slot === -1) throw new InputError(`You do not carry ${ability.name}: shrines teach it.`);
	const rest = afterDigit ?? named.slice(ability.name.length).trim();
	if (rest === '') return {type: 'ability', slot};
	if (ability.aim === 'none') throw new InputError(`${ability.name} takes no target: type its name alone.`);
	const size = ability.aim === 'room' ? run.plan : run.room.board.field;
	const target = ability.aim === 'line' ? lineIn(size, rest) : {cell: parseCell(size, rest)};
	return {type: 'run-move', move: {type: 'use', slot, target}};
}

function runCommand(run: Run, text: string): Action | undefined {
	const [, offer] = /^choose\s*(\d)$/.exec(text) ?? [];
	if (offer) return {type: 'gift', offer: Number(offer) - 1};
	const way = text.replace(/^go\s*/, '');
	if (way === 'down' || way === '>') return words.descend;
	const side = sides.find(other => way === sideNames[other] || way === other.toLowerCase());
	if (!side) return abilityCommand(run, text);
	const door = roomView(run).doors.find(other => other.side === side);
	if (!door) throw new InputError(`There is no door to the ${sideNames[side]}.`);
	return {type: 'run-move', move: {type: 'go', room: door.to}};
}

/** What a typed line asks for. Each mistake throws an InputError of its own. */
export function parseCommand(state: AppState, typed: string): Action | BareCell {
	const text = typed.trim().replace(/\s+/g, ' ').toLowerCase();
	if (text === '') throw new InputError('Nothing was typed. DA1 digs A1, and FA1 flags it.');
	if (Object.hasOwn(words, text)) return words[text] as Action;
	if (!state.play) throw new InputError('No game is open: start one first.');
	const run = runOf(state);
	const ofRun = run && runCommand(run, text);
	if (ofRun) return ofRun;

	const {field} = boardOf(state.play);
	const [verb, rest] = splitVerb(field, text);
	if (verb !== undefined && rest === '')
		throw new InputError(`Name a cell too, as in ${verb.length > 1 ? `${verb} ` : verb.toUpperCase()}A1.`);
	const isOfMap = state.screen === 'map' || (verb === 'go' && run !== undefined && roomView(run).isCleared);
	if (run && isOfMap && (verb === 'go' || verb === undefined))
		return {type: 'run-move', move: {type: 'go', room: parseCell(run.plan, rest)}};
	if (state.screen === 'map') throw new InputError('On the map, name a room: go B2.');
	const cell = parseCell(field, rest);
	if (verb === undefined) return {type: 'bare-cell', cell, name: cellName(field, cell)};
	const [x, y] = pointOf(field, cell);
	return verb === 'go' ? {type: 'select', x, y} : {type: 'move', move: {type: moveTypes[verb], cell}};
}
