import * as v from 'valibot';
import type {Board} from './board.js';
import type {Field} from './field.js';
import {areaOf, largestSide} from './grid.js';

// Schemas are made by functions, so that a launch pays only for those that it needs.

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
	return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function fieldSchema(): v.GenericSchema<unknown, Field> {
	const offset = wholeNumber(-largestSide, largestSide);
	return v.pipe(
		v.object({
			width: wholeNumber(1, largestSide),
			height: wholeNumber(1, largestSide),
			tiles: v.pipe(v.string(), v.regex(/^[.*#1-9]*$/)),
			neighbours: v.pipe(v.array(v.tuple([offset, offset])), v.maxLength(24)),
			fog: v.exactOptional(v.array(wholeNumber())),
			totals: v.exactOptional(v.boolean()),
		}),
		v.check(field => field.tiles.length === areaOf(field), 'the tiles do not fill the board'),
	);
}

export function boardSchema(): v.GenericSchema<unknown, Board> {
	return v.pipe(
		v.object({field: fieldSchema(), cover: v.pipe(v.string(), v.regex(/^[.?ox1-9A-I]*$/))}),
		v.check(({field, cover}) => cover.length === areaOf(field), 'the cover does not fill the board'),
	);
}
