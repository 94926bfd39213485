import * as v from 'valibot';
import {minesOf} from '../board/field.js';
import {cellAt, contains} from '../board/grid.js';
import {wholeNumber} from '../board/schema.js';
import type {Content, Format, Source} from './format.js';
import {fieldOfRows} from './grids/field-of-rows.js';
import {cellsOfRow} from './grids/row.js';
import {hasKey, readJson} from './json-file.js';
import {checkMineCount, checkSize, faultAt, lineNumberAt} from './lines.js';

function read({text}: Source): Content {
	const schema = v.object({
		rows: v.array(v.string()),
		mines: v.optional(wholeNumber()),
		start: v.optional(v.tuple([wholeNumber(), wholeNumber()])),
	});
	const {rows, mines, start} = readJson(text, 'board', schema);
	const number = lineNumberAt(text, text.indexOf('"rows"'));
	const field = fieldOfRows(rows.map(row => ({number, text: cellsOfRow(row)})));
	checkSize(number, field);
	if (mines !== undefined) checkMineCount(number, mines, minesOf(field).length);
	if (start && !contains(field, ...start)) throw faultAt(number, `the first cell, ${start}, is off the board`);
	return {kind: 'board', field, start: start && cellAt(field, ...start)};
}

/** One line of `generate --json`, which unlike a plain board keeps the first cell. */
export const generatedBoard: Format = {name: 'JSON board', recognises: ({text}) => hasKey(text, 'rows'), read};
