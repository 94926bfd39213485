import {type Field, rowsOf} from '../board/field.js';
import {InputError} from '../text/input-error.js';
import type {Format, Source} from './format.js';
import {withBlankFieldsFilled, withSpacesFilled} from './grids/blanks.js';
import {fieldOfRows} from './grids/field-of-rows.js';
import {rowsAmong, topLines} from './grids/find-rows.js';
import {cellsOfRow, isPlainRow, withoutRemarks} from './grids/row.js';
import {faultAt, lastLineNumber, type SourceLine} from './lines.js';

function attempt(lines: readonly SourceLine[]): Field | InputError {
	try {
		return fieldOfRows(rowsAmong(withBlankFieldsFilled(lines)));
	} catch (error) {
		if (error instanceof InputError) return error;
		throw error;
	}
}

/** Spaces part the cells, unless that leaves no safe cell or no sound board while spaces as cells do. */
export function fieldIn(text: string): Field | InputError {
	const lines = topLines(text);
	const parted = attempt(lines);
	const isSound = !(parted instanceof InputError);
	const spaced = isSound && parted.tiles.includes('.') ? undefined : withSpacesFilled(lines);
	const filled = spaced && attempt(spaced);
	return filled && (isSound || !(filled instanceof InputError)) ? filled : parted;
}

/** A row with a dot or a star in it settles the matter. Figures or letters alone must make a whole board. */
function recognises({text}: Source): boolean {
	const rows = topLines(text).map(line => cellsOfRow(withoutRemarks(line.text)));
	const isSure = (row: string): boolean => isPlainRow(row) || (row.includes('*') && /^[.*#\d_?]+$/.test(row));
	if (rows.slice(0, 200).some(isSure)) return true;
	const field = fieldIn(text);
	return !(field instanceof InputError) && field.height > 1 && field.width > 1 && field.tiles.includes('*');
}

function plainBoardText(field: Field): string {
	return `${rowsOf(field, field.tiles).join('\n')}\n`;
}

export const plainBoard: Format = {
	name: 'Plain board',
	recognises,
	read: ({text}) => {
		const field = fieldIn(text);
		if (field instanceof InputError) throw field;
		const last = lastLineNumber(text);
		if (field.height === 0 || last > (topLines(text).at(-1)?.number ?? 0))
			throw faultAt(last, 'there is too much here besides rows such as "..*"');
		return {kind: 'board', field};
	},
	exporter: {extension: 'txt', write: ({field}) => plainBoardText(field)},
};
