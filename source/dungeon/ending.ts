import {beforeBlast, blownCells} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted} from '../board/text.js';
import {Arguer} from '../solver/explain/argument.js';
import type {Hint} from '../solver/explain/hint.js';
import {verdictOn} from '../solver/explain/verdict.js';
import type {Position} from '../solver/position.js';
import {liveRunes, positionIn} from './logic.js';
import type {Run} from './run.js';

/** The move that would have been safe, with the clues that prove it, and the tile that was dug instead. */
export type DeathProof = Hint & {
	readonly fatal: Cell;
	/** A sentence on whether the clues had shown that tile to be deadly. */
	readonly blame: string;
};

function blameFor(position: Position, fatal: Cell): string {
	const name = cellName(position, fatal);
	const proof = new Arguer(position).argue(fatal, ({cell, low}) => cell === fatal && low > position.strength);
	return proof ? `${name} was provably deadly.` : `${name} was a guess.`;
}

/** For a dead run. In a vault where logic had run out, its `cell` is a rune that had not been probed. */
export function deathProofOf({room}: Run): DeathProof | undefined {
	const [fatal] = blownCells(room.board);
	if (fatal === undefined) return undefined;
	const board = beforeBlast(room.board);
	const position = positionIn(board);
	const verdict = verdictOn(position, fatal, 'trap');
	const blame = blameFor(position, fatal);
	const [rune] = liveRunes(board, room.runes);
	if (verdict.kind === 'safe' || rune === undefined) return {...verdict, fatal, blame};
	return {
		kind: 'none',
		cell: rune,
		clues: [],
		rows: [],
		columns: [],
		lead: 'Logic had run out, and the door stood open.',
		sentence: `The rune at ${cellName(board.field, rune)} was still to be probed.`,
		fatal,
		blame,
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
