import {beforeBlast, blownCells} from '../../../../board/board.js';
import {cellName} from '../../../../board/coordinates.js';
import type {Cell} from '../../../../board/grid.js';
import {Arguer} from '../../../../solver/sums/explain/argument.js';
import type {Hint} from '../../../../solver/sums/explain/hint.js';
import {verdictOn} from '../../../../solver/sums/explain/verdict.js';
import type {Position} from '../../../../solver/sums/position.js';
import {liveRunesIn, positionIn} from '../encounters/logic.js';
import type {Run} from '../model/run.js';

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

/** For a room in which the rogue has fallen. Where logic had run out in a vault, its `cell` is a rune that was left. */
export function deathProofOf({room: {board, runes}}: Run): DeathProof | undefined {
	const [fatal] = blownCells(board);
	if (fatal === undefined) return undefined;
	const position = positionIn(beforeBlast(board));
	const verdict = verdictOn(position, fatal, 'trap');
	const blame = blameFor(position, fatal);
	const [rune] = verdict.kind === 'safe' ? [] : liveRunesIn(position, runes);
	if (rune === undefined) return {...verdict, fatal, blame};
	const lead = 'Logic had run out, and the door stood open.';
	const sentence = `The rune at ${cellName(position, rune)} was still to be probed.`;
	return {kind: 'none', cell: rune, clues: [], rows: [], columns: [], lead, sentence, fatal, blame};
}
