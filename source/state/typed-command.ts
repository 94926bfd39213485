import {cellName, columnName, parseCell} from '../board/coordinates.js';
import {type Cell, pointOf, type Size} from '../board/grid.js';
import {InputError, quoted} from '../board/text.js';
import type {Target} from '../dungeon/abilities/ability.js';
import {abilities} from '../dungeon/abilities/index.js';
import type {Run} from '../dungeon/run.js';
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

/** Splits off a verb, with or without a space after it. A word wins over a letter only if a column follows it. */
function splitVerb(size: Size, text: string): [verb: CellVerb | undefined, rest: string] {
	const [, word, rest = ''] = /^(dig|reveal|flag|chord|around|go)\s*((?:[a-z].*)?)$/.exec(text) ?? [];
	if (word) return [word as CellVerb, rest];
	const [, spaced, bare = ''] = /^(dig|reveal|flag|chord|around|go)\s+(.*)$/.exec(text) ?? [];
	if (spaced) return [spaced as CellVerb, bare];
	const letters = /^[a-z\s]*/.exec(text)?.[0].replace(/\s/g, '') ?? '';
	const isLetterVerb = /^[df]/.test(letters) && letters.length <= 3 && (letters.length > 1 || text.length === 1);
	if (isLetterVerb) return [text.charAt(0) as CellVerb, text.slice(1)];
	const isCell = /\d/.test(text) && !/^[a-z]+\s+[a-z]/.test(text) && (letters.length <= 1 || isColumn(size, letters));
	if (isCell) return [undefined, text];
	throw unknownVerb(text.split(/\s/)[0] ?? '');
}

function targetIn(size: Size, text: string): Target {
	const [, line, place = ''] = /^(?:(row|column|col)\s*)?(.*)$/.exec(text) ?? [];
	if (/^\d+$/.test(place)) return {cell: parseCell(size, `A${place}`), line: 'row'};
	if (/^[a-z]+$/.test(place)) return {cell: parseCell(size, `${place}1`), line: 'column'};
	return {cell: parseCell(size, place), line: line?.startsWith('col') ? 'column' : 'row'};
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
	if (rest === '' || ability.aim === 'none') return {type: 'ability', slot};
	const size = ability.aim === 'room' ? run.plan : run.room.board.field;
	const target = ability.aim === 'line' ? targetIn(size, rest) : {cell: parseCell(size, rest)};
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
	if (!state.play) throw unknownVerb(text);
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
