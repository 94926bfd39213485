import {rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';

/** `trait` is what the room was chosen for; scripts/path/traits.ts defines each. */
export type StoredBoard = {readonly room: RuledRoom; readonly grade: number; readonly trait: string};

const radix = 36;

/**
 * Five words: the rules, the grade, the trait, the rows, and the numbers of the safe tiles in base 36, all as wide.
 * In the rows "." is hidden, "o" open, "-" and "~" the same under fog, "*" a trap and "#" rock.
 */
export function boardText({room, grade, trait}: StoredBoard): string {
	const signOf = (cell: Cell): string =>
		room.tiles[cell] === '.'
			? (room.fog.includes(cell) ? '-~' : '.o').charAt(Number(room.open.includes(cell)))
			: room.tiles.charAt(cell);
	const numbers = room.shown.flatMap(shown => shown?.toString(radix) ?? []);
	const width = Math.max(...numbers.map(({length}) => length));
	const rows = rowsOf(room, cellsOf(room).map(signOf).join('')).join('/');
	return [room.rules.join('+'), grade, trait, rows, numbers.map(each => each.padStart(width, '0')).join('')].join(' ');
}

export function readBoard(text: string): StoredBoard {
	const [rules = '', grade, trait = '', picture = '', numbers = ''] = text.split(' ');
	const rows = picture.split('/');
	const signs = [...rows.join('')];
	const holding = (some: string): Cell[] => signs.flatMap((sign, cell) => (some.includes(sign) ? cell : []));
	const [safe, open] = [holding('.o-~'), holding('o~')];
	const width = numbers.length / safe.length;
	const numberAt = (index: number): number => Number.parseInt(numbers.slice(index * width, (index + 1) * width), radix);
	const room: RuledRoom = {
		width: signs.length / rows.length,
		height: rows.length,
		rules: rules.split('+'),
		tiles: signs.join('').replace(/[^*#]/g, '.'),
		shown: signs.map((_, cell) => (safe.includes(cell) ? numberAt(safe.indexOf(cell)) : null)),
		fog: holding('-~'),
		lights: open,
		open,
	};
	return {room, grade: Number(grade), trait};
}
