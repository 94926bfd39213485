import type {Cell} from '../../board/grid.js';
import type {RuledRoom} from '../../board/rules/room.js';
import {frameOf} from './engine/frame.js';
import {broken} from './engine/table.js';

/**
 * These safe tiles and all that they open by themselves, in order, less those that are open already. A clue opens the
 * tiles that it proves safe with nothing else known.
 */
export function flood(room: Omit<RuledRoom, 'open'>, cells: readonly Cell[], open: readonly Cell[] = []): Cell[] {
	const frame = frameOf(room);
	const wasOpen = new Set(open);
	const opened = new Set(cells.filter(cell => !wasOpen.has(cell)));
	for (const cell of opened) {
		const shown = room.shown[cell] ?? null;
		if (shown === null || room.fog.includes(cell)) continue;
		const answer = frame.tablesOf(cell, shown).reduce((common, table) => common & table.forced(0, 0), broken);
		frame.tiles[cell]!.forEach((tile, index) => {
			if ((answer >> index) & 1 && !wasOpen.has(tile)) opened.add(tile);
		});
	}
	return [...opened];
}
