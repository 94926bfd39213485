import {type Field, fieldFromRows, minesOf} from '../../board/field.js';
import type {Size} from '../../board/grid.js';
import {counted} from '../../text/phrases.js';
import {quoted} from '../../text/printable.js';
import {checkedRow, checkMineCount, checkSize, faultAt, type SourceLine} from '../lines.js';
import {usualSquareSize} from '../recordings/buttons.js';
import type {ClickRules} from '../recordings/play-clicks.js';

export type Header = ClickRules & {
	readonly field: Field;
	/** Pixels a cell. */
	readonly squareSize: number;
	readonly player: string | undefined;
};

type Lines = Generator<SourceLine, undefined>;
type Entries = ReadonlyMap<string, SourceLine>;

const foreignRules = ['ElmarTechnique', 'NonoMouse', 'Autoflag', 'Lawnmower'];

/** The values by their keys in lower case, up to and including "Board:". */
function entriesIn(lines: Lines): Entries {
	const entries = new Map<string, SourceLine>();
	let number = 1;
	for (let line = lines.next().value; line; line = lines.next().value) {
		number = line.number;
		const colon = line.text.indexOf(':');
		if (colon < 0) continue;
		const key = line.text.slice(0, colon).trim().toLowerCase();
		entries.set(key, {number, text: line.text.slice(colon + 1).trim()});
		if (key === 'board') return entries;
	}
	throw faultAt(number, 'the recording is cut off before its "Board:" line');
}

function lineOf(entries: Entries, key: string): number {
	return (entries.get(key.toLowerCase()) ?? entries.get('board'))?.number ?? 1;
}

function numberFor(entries: Entries, key: string, usual?: number): number {
	const text = entries.get(key.toLowerCase())?.text ?? usual?.toString();
	if (text === undefined) throw faultAt(lineOf(entries, key), `the header has no "${key}:" line`);
	if (!/^\d+$/.test(text))
		throw faultAt(lineOf(entries, key), `${key} must be a whole number, not ${quoted(text, 12)}`);
	return Number(text);
}

function isOn(entries: Entries, key: string): boolean {
	return /^(?:on|true|yes|1)$/i.test(entries.get(key.toLowerCase())?.text ?? '');
}

function gridIn(lines: Lines, {width, height}: Size, boardLine: number): Field {
	const rows: string[] = [];
	for (let number = boardLine; rows.length < height; ) {
		const line = lines.next().value;
		number = line?.number ?? number;
		if (!line || /^events/i.test(line.text)) {
			throw faultAt(number, `the board is cut off after ${rows.length} of ${counted(height, 'row')}`);
		}
		rows.push(checkedRow(line, width, /[^0*]/u, '"*" for a mine and "0" for a safe cell').replaceAll('0', '.'));
	}
	return fieldFromRows(rows);
}

/** Reads the header and the grid, and leaves `lines` at the events. */
export function readHeader(lines: Lines): Header {
	const entries = entriesIn(lines);
	const size = {width: numberFor(entries, 'Width'), height: numberFor(entries, 'Height')};
	checkSize(lineOf(entries, 'Width'), size);
	const squareSize = numberFor(entries, 'SquareSize', usualSquareSize);
	if (squareSize === 0) throw faultAt(lineOf(entries, 'SquareSize'), 'SquareSize must be 1 or more');
	const foreign = Number(entries.get('lives')?.text) > 1 ? 'Lives' : foreignRules.find(rule => isOn(entries, rule));
	if (foreign)
		throw faultAt(lineOf(entries, foreign), `the game was played with ${foreign}, a rule that Minedelve lacks`);

	const field = gridIn(lines, size, lineOf(entries, 'Board'));
	const mines = minesOf(field).length;
	checkMineCount(lineOf(entries, 'Mines'), numberFor(entries, 'Mines', mines), mines);
	return {
		field,
		squareSize,
		player: entries.get('player')?.text,
		questionMarks: isOn(entries, 'Marks') || isOn(entries, 'QuestionMarks'),
		superClick: isOn(entries, 'SuperClick'),
		superFlag: isOn(entries, 'SuperFlag'),
	};
}
