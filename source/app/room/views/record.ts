import {rowsOf} from '../../../board/field.js';
import {seen} from '../../../board/rules/sight.js';
import {printedClues} from '../../../room/printed.js';
import type {RoomPlayView} from '../../../room/view.js';
import {type BoardRecord, pointsOf} from '../../views/play/record.js';

export function ruledRecord(room: RoomPlayView): BoardRecord {
	const {sight, tiles, key} = room;
	const hasTotals = [...sight.rowTotals, ...sight.columnTotals].some(total => total !== null);
	return {
		corner: [0, 0],
		rules: sight.rules,
		rows: rowsOf(room, sight.tiles.replaceAll(seen.safe, seen.hidden)),
		...printedClues(sight),
		traps: sight.trapCount,
		...(hasTotals && {rowTotals: sight.rowTotals, columnTotals: sight.columnTotals}),
		flags: pointsOf(room, cell => tiles[cell]?.state === 'flag' || tiles[cell]?.state === 'wrong-flag'),
		safe: pointsOf(room, cell => sight.tiles[cell] === seen.safe),
		key: key.length > 0 ? key.map(({possible}) => possible) : undefined,
		trueClues: pointsOf(room, cell => tiles[cell]?.isTrusted),
		falseClue: pointsOf(room, cell => tiles[cell]?.falseClue === 'certain')?.[0],
	};
}
