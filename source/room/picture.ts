import {columnName} from '../board/coordinates.js';
import type {RoomPlayView, RoomTile, RoomTileState} from './view.js';

const marks: Partial<Record<RoomTileState, string>> = {rock: '#', fogged: '~', 'certain-trap': '*'};

function tileText({state, label, shade}: RoomTile): string {
	const text = label ?? marks[state] ?? '.';
	return shade === 'dark' ? `[${text}]` : ` ${text} `;
}

/** A room in print: "." is hidden, "~" fog, "*" a trap and "#" rock. A dark tile is in brackets. */
export function pictureOf({width, height, tiles, rowTotals, columnTotals, isHexagonal}: RoomPlayView): string[] {
	const longest = Math.max(...tiles.map(tile => tileText(tile).length));
	// Half of a hexagon must be a whole number of columns.
	const widest = longest + (isHexagonal ? longest % 2 : 0);
	const indentOf = (y: number): number => (isHexagonal ? ((y % 2) * widest) / 2 : 0);
	const line = (head: string, texts: readonly string[], tail = ''): string =>
		`${head.padEnd(2)}${texts.map(text => text.padStart(widest)).join('')}${tail}`.trimEnd();
	const rows = Array.from({length: height}, (_, y) =>
		line(
			String(y + 1).padEnd(2 + indentOf(y)),
			tiles.slice(y * width, (y + 1) * width).map(tileText),
			rowTotals[y] === null ? '' : ` = ${rowTotals[y]}`,
		),
	);
	const totals = columnTotals.some(total => total !== null)
		? [
				line(
					'=',
					columnTotals.map(total => `${total ?? ''} `),
				),
			]
		: [];
	return [
		line(
			'',
			columnTotals.map((_, x) => `${columnName(x)} `),
		),
		...rows,
		...totals,
	];
}
