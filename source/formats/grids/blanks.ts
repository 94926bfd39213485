import {largestSide} from '../../board/grid.js';
import {faultAt, type SourceLine} from '../lines.js';
import {cellsOfRow} from './row.js';
import {blank, inAscii} from './symbols.js';

type SheetRow = {readonly line: SourceLine; readonly fields: string[]};

const delimiters = [',', ';', '\t', '|'];
const spoiler = /\|\|[^|]+\|\|/;

/** The cells of a line of a spreadsheet or a table, "" where blank; nothing if a field holds more than a cell. */
function fieldsOf(line: string, delimiter: string): string[] | undefined {
	if (spoiler.test(line)) return undefined;
	const text = delimiter === '|' ? line.trim().replace(/^\|(.*)\|$/, '$1') : line;
	const fields = text.split(delimiter, 2 * largestSide).map(cellsOfRow);
	return fields.length > 1 && fields.every(field => field.length <= 1) ? fields : undefined;
}

function withoutMargins(rows: readonly string[][]): string[][] {
	const used = rows.flatMap(row => row.flatMap((field, column) => (field === '' ? [] : [column])));
	const [left, right] = [Math.min(...new Set(used)), Math.max(...new Set(used))];
	return rows.map(row => (row.every(field => field === '') ? [] : row.slice(left, right + 1)));
}

function checkTop(lines: readonly SourceLine[], {line, fields}: SheetRow): void {
	const above = lines[lines.indexOf(line) - 1];
	if (above && /\p{L}{2}/u.test(above.text) && fields.join('') === '')
		throw faultAt(
			line.number,
			'this empty row may be a gap or safe cells: take out the title, or write rows as in "..*"',
		);
}

/**
 * Spells the blank cells of a sheet as safe ones. Where safe cells are written out, the empty rows and columns around
 * them are only its margins.
 */
export function withBlankFieldsFilled(lines: readonly SourceLine[]): readonly SourceLine[] {
	for (const delimiter of delimiters) {
		const sheet = lines.flatMap(line => {
			const fields = fieldsOf(line.text, delimiter);
			return fields && /^[.*#\d_xmb]*$/i.test(fields.join('')) ? [{line, fields}] : [];
		});
		const cells = sheet.flatMap(({fields}) => fields).join('');
		if (cells === '' || !sheet.some(({fields}) => fields.includes(''))) continue;
		const hasOwnRows = (line: SourceLine): boolean => /^[.*#]{2,}$/.test(cellsOfRow(line.text));
		if (lines.some(line => hasOwnRows(line) && !sheet.some(row => row.line === line))) continue;

		const [safe] = /[.0]/.exec(cells) ?? [];
		if (!safe) checkTop(lines, sheet[0] as SheetRow);
		const all = sheet.map(({fields}) => fields);
		const rows = safe ? withoutMargins(all) : all;
		const texts = new Map(
			sheet.map(({line}, at) => [line, rows[at]?.map(field => field || (safe ?? blank)).join(' ')]),
		);
		return lines.map(line => ({...line, text: texts.get(line) ?? line.text}));
	}
	return lines;
}

/** Spells spaces as safe cells, in a grid that has no other: "* *" over "   ", perhaps in quotes or in a frame. */
export function withSpacesFilled(lines: readonly SourceLine[]): readonly SourceLine[] | undefined {
	const inner = (text: string): string => inAscii(text).replace(/^\s*(["'|])(.*)\1,?\s*$/, '$2');
	const rows = lines.filter(({text}) => /^[ *1-8]+$/.test(inner(text)));
	const hasGaps = rows.some(({text}) => inner(text).includes(' '));
	const hasSafe = lines.some(({text}) => /^[*#1-9]*[._0][.*#\d_]*$/.test(cellsOfRow(text)));
	if (!hasGaps || hasSafe || !rows.some(({text}) => text.includes('*'))) return undefined;
	return lines.map(line => (rows.includes(line) ? {...line, text: inner(line.text).replaceAll(' ', blank)} : line));
}
