import {sketch} from '../../../app/views/pages/drawings.js';
import {type Column, spaced} from '../../../app/views/pages/sheet.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {fieldView} from '../../../app/views/play/field.js';
import {withProof} from '../../../app/views/play/marks.js';
import {type Role, withRole} from '../../../app/views/play/tile.js';
import type {Field} from '../../../board/field.js';
import {type Cell, clamp, type Point, pointOf, type Size} from '../../../board/grid.js';
import type {Moment} from '../analysis/moment.js';

type Part = Size & {readonly origin: Point};

const least: Size = {width: 7, height: 5};
const most: Size = {width: 12, height: 12};

/** Holds these cells and their neighbours. */
function partAround(field: Size, cells: readonly Cell[]): Part {
	const span = (axis: 0 | 1, side: keyof Size): [start: number, length: number] => {
		const places = cells.map(cell => pointOf(field, cell)[axis]);
		const [first, last] = [Math.min(...places), Math.max(...places)];
		const length = Math.min(field[side], Math.max(least[side], last - first + 3));
		return [clamp(Math.ceil((first + last - length) / 2), 0, field[side] - length), length];
	};
	const [[left, width], [top, height]] = [span(0, 'width'), span(1, 'height')];
	return {width, height, origin: [left, top]};
}

/** Between them they hold every cell that a moment marks or names: one part, unless those lie far apart. */
export function partsOf(field: Size, {cells, marks, way = []}: Moment): Part[] {
	const named = [...way.map(({cell}) => cell), ...(marks.named ?? [])];
	const groups: Cell[][] = [];
	for (const cell of new Set([...cells, ...named, ...(marks.cell === undefined ? [] : [marks.cell]), ...marks.clues])) {
		const group = groups.find(others => {
			const {width, height} = partAround(field, [...others, cell]);
			return width <= most.width && height <= most.height;
		});
		if (!group?.push(cell)) groups.push([cell]);
	}
	return groups.map(group => partAround(field, group));
}

const wayRoles: Readonly<Record<string, Role>> = {dig: 'shown-safe', flag: 'shown-mine', chord: 'fact'};

/** Marks the clicks of a shortcut. */
export function withWay(board: BoardView, {way = []}: Pick<Moment, 'way'> = {}): BoardView {
	const roles = new Map(way.map(({type, cell}) => [cell, wayRoles[type]]));
	return {...board, tileAt: cell => withRole(board.tileAt(cell), roles.get(cell) ?? 'fact', roles.has(cell))};
}

/** The cells of a moment, as they stood just before the move. */
export function momentSketch(field: Field, moment: Moment): Column {
	const {cover, cells, marks} = moment;
	const view = fieldView({field, cover}, 0, undefined);
	const acted = {...view, tileAt: (cell: Cell) => withRole(view.tileAt(cell), 'needless-guess', cells.includes(cell))};
	const shown = withWay(withProof(acted, marks, marks.cell), moment);
	const parts = partsOf(field, moment).map(part => sketch(shown, {room: {width: 30, height: 0}, part}));
	return [spaced(...parts.map(([block]) => block)), Math.max(...parts.map(([, width]) => width))];
}
