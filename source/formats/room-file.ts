import * as v from 'valibot';
import {cellName, parseCell} from '../board/coordinates.js';
import {type Cell, cellAt, cellsOf, contains, type Size} from '../board/grid.js';
import {codeOf} from '../board/rules/clue.js';
import {parseRules} from '../board/rules/combine.js';
import type {Voice} from '../board/rules/rule.js';
import {wholeNumber} from '../board/schema.js';
import {Teller} from '../room/truth.js';
import {roomFrom, type WrittenRoom} from '../room/written.js';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {quoted, shortened} from '../text/printable.js';
import {editedJson} from './edited-json.js';
import type {Content, Format, GivenRoom, Source} from './format.js';
import {fieldOfRows} from './grids/field-of-rows.js';
import {cellsOfRow} from './grids/row.js';
import {readJson, withoutComments} from './json-file.js';
import {lineNumberAt, linesIn} from './lines.js';
import {atLine} from './room-code.js';

function roomSchema() {
	const places = v.union([v.string(), v.array(v.unknown())]);
	return v.object({
		rules: v.union([v.string(), v.array(v.string())]),
		rows: v.array(v.string()),
		open: places,
		fog: v.nullish(places),
		shown: v.nullish(v.array(v.array(v.nullable(v.union([wholeNumber(), v.string()]))))),
		voices: v.nullish(v.array(v.array(v.nullable(v.string())))),
		name: v.fallback(v.optional(v.string()), undefined),
	});
}

type RoomJson = v.InferOutput<ReturnType<typeof roomSchema>>;

/** Tiles are given as [x, y] or by name. */
function cellsAt(size: Size, key: string, places: string | readonly unknown[]): Cell[] {
	return (typeof places === 'string' ? (places.match(/[^\s,;]+/g) ?? []) : places).map(place => {
		if (typeof place === 'string') return parseCell(size, place);
		const given = `${shortened(JSON.stringify(place), 20)} in "${key}"`;
		const [, x, y] = /^(\d+),(\d+)$/.exec(String(place)) ?? [];
		if (x === undefined) throw new InputError(`${given} is no tile: write [x, y], or a name such as "B2"`);
		if (contains(size, Number(x), Number(y))) return cellAt(size, Number(x), Number(y));
		throw new InputError(`${given} is outside the room, where x and y count from 0`);
	});
}

function byTile<Entry>({width, height}: Size, key: string, rows?: readonly (readonly Entry[])[] | null): Entry[] {
	if (rows && (rows.length !== height || rows.some(row => row.length !== width)))
		throw new InputError(`"${key}" must have ${height} rows of ${width}, as "rows" has`);
	return rows?.flat() ?? [];
}

function cluesIn(size: Size, voice: Voice, json: RoomJson): Pick<WrittenRoom, 'shown' | 'voices'> {
	const [numbers, ids] = [byTile(size, 'shown', json.shown), byTile(size, 'voices', json.voices)];
	const known = voice.voices ?? [voice];
	const voices = cellsOf(size).map(cell => {
		const id = ids[cell]?.trim().toLowerCase();
		const own = known.find(each => each.id === id);
		if (!id || own) return own;
		throw new InputError(
			`${cellName(size, cell)} cannot have the voice ${quoted(id, 20)}, only ${listed(
				known.map(each => each.id),
				'or',
			)}`,
		);
	});
	const shown = cellsOf(size).map(cell => {
		const entry = numbers[cell] ?? null;
		if (entry === null || entry === '') return null;
		const lettered = Array.from({length: voice.secret?.values ?? 0}, (_, each) => voice.label?.(each)).indexOf(
			String(entry).toLowerCase(),
		);
		const number = /^\d+$/.test(String(entry)) ? Number(entry) : lettered;
		const name = cellName(size, cell);
		if (number < 0 || (voice.voices && number > 20))
			throw new InputError(`${name} cannot show ${quoted(String(entry), 12)}`);
		return number;
	});
	return {voices, shown};
}

function roomIn(json: RoomJson, lineOf: (key: string) => number): GivenRoom {
	const named = [json.rules]
		.flat()
		.join('+')
		.normalize('NFKC')
		.replace(/\s*,\s*/g, '+');
	const {ids: rules, voice} = atLine(lineOf('rules'), () => parseRules(named || 'plain'));
	const {width, height, tiles} = fieldOfRows(json.rows.map(row => ({number: lineOf('rows'), text: cellsOfRow(row)})));
	const shape = {width, height, tiles, rules};
	const tilesIn = (key: string, places: RoomJson['open']): Cell[] =>
		atLine(lineOf(key), () => cellsAt(shape, key, places));
	const {shown = [], voices} = atLine(lineOf(json.shown ? 'shown' : 'voices'), () => cluesIn(shape, voice, json));
	// A number with no voice is given the first in which it is right.
	const teller = new Teller(shape);
	const coded = shown.map((number, cell) => {
		if (number === null || !voice.voices) return number;
		const codes = (voices?.[cell] ? [voices[cell]] : voice.voices).map(own =>
			codeOf(voice, {voice: own, shown: number}),
		);
		return codes.find(code => teller.choices(cell).includes(code)) ?? codes[0] ?? null;
	});
	const fog = json.fog === undefined || json.fog === null ? undefined : tilesIn('fog', json.fog);
	const room = roomFrom({...shape, open: tilesIn('open', json.open), fog, shown: coded, voices});
	return {room, name: json.name ? shortened(json.name, 30) : undefined};
}

/** One room, a list of them, or one to a line, as `generate` prints them. */
function read({text}: Source): Content {
	const lines = [...linesIn(withoutComments(text))];
	const isOneToALine = lines.length > 1 && lines.every(line => line.text.startsWith('{'));
	const rooms = (isOneToALine ? lines : [{number: 1, text}]).flatMap(({number, text: own}) => {
		// Empty lines stand for those before it, so that a fault is given its true line.
		const placed = '\n'.repeat(number - 1) + own;
		const lineOf = (key: string): number => lineNumberAt(placed, placed.indexOf(`"${key}"`));
		const schema = roomSchema();
		const all = Array.isArray(editedJson(own).value)
			? readJson(placed, 'room', v.array(schema))
			: [readJson(placed, 'room', schema)];
		return all.map(json => atLine(lineOf('rows'), () => roomIn(json, lineOf)));
	});
	return {kind: 'rooms', rooms};
}

/** With no rule and nothing open it is a classic board; and a floor holds rooms, but is none. */
function recognises({text}: Source): boolean {
	const has = (key: string): boolean => new RegExp(`\\b${key}["'\u201d]?\\s*:`, 'i').test(text);
	const isPlain = /"rules"\s*:\s*\[\s*(?:"plain")?\s*\]/.test(text) && !has('open');
	// Two keys of the three are enough, so that a slip in the third is named. A drill or a dungeon's room has no rules.
	const isRoom = has('rules?') ? has('rows') || has('open') : has('rows') && has('open') && !has('(?:goal|doors)');
	return /^\s*[[{]/m.test(text) && isRoom && !isPlain && !has('rooms') && !has('format');
}

export const roomFile: Format = {name: 'Room', recognises, read};
