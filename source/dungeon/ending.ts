import {beforeBlast, blownCells} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted} from '../board/text.js';
import type {Hint} from '../solver/hint.js';
import {verdictOn} from '../solver/verdict.js';
import {liveRunes, positionIn} from './logic.js';
import type {Run} from './run.js';

/** The move that would have been safe, with the clues that prove it, and the tile that was dug instead. */
export type DeathProof = Hint & {readonly fatal: Cell};

/** For a dead run. In a vault where logic had run out, its `cell` is a rune that had not been probed. */
export function deathProofOf({room}: Run): DeathProof | undefined {
	const [fatal] = blownCells(room.board);
	if (fatal === undefined) return undefined;
	const board = beforeBlast(room.board);
	const verdict = verdictOn(positionIn(board), fatal, 'trap');
	const [rune] = liveRunes(board, room.runes);
	if (verdict.kind === 'safe' || rune === undefined) return {...verdict, fatal};
	return {
		kind: 'none',
		cell: rune,
		clues: [],
		rows: [],
		columns: [],
		lead: 'Logic had run out, and the door stood open.',
		sentence: `The rune at ${cellName(board.field, rune)} was still to be probed.`,
		fatal,
	};
}

/** The run in two or three sentences. */
export function epitaphOf({status, cause, depth, roomsCleared, score, hasAmulet}: Run): string[] {
	const fate = {alive: 'Still delving', dead: `Killed by ${cause}`, abandoned: hasAmulet ? 'Retired' : 'Gave up'}[
		status
	];
	return [
		`${fate} on floor ${depth}.`,
		`${counted(roomsCleared, 'room')} cleared, ${counted(score, 'point')}.`,
		...(hasAmulet ? ['The amulet was won: a victory.'] : []),
	];
}
