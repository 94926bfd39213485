import {cellName} from '../../board/coordinates.js';
import type {Cell, Size} from '../../board/grid.js';
import {listed} from '../../text/phrases.js';

export const mostCellsNamed = 8;

export function namesOf(size: Size, cells: readonly Cell[], most = cells.length): string {
	const names = cells.slice(0, most).map(cell => cellName(size, cell));
	return listed(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}
