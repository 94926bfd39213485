import type {Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {openingMessages, type Recording, type Run, type RunMove, replayTurns, startRun} from '../../runs.js';
import {type DelveSummary, delveSummaryOf} from '../rules/index.js';
import {cursorAfter, footholdIn, type Lit, litByDeath, litByTurn, unlit, wordsOf} from './answer.js';

export function delveSummary(run: Run): DelveSummary {
	return delveSummaryOf(run);
}

/** A run as it stood after a move, with what was said and lit. */
export type Frame = {readonly run: Run; readonly cursor: Cell; readonly words: readonly Span[]; readonly lit: Lit};

/** The log and the proofs are left out: a long run's frames would hold each many times over. */
function frameOf(run: Run, cursor: Cell, words: readonly Span[], {spotlight, ...lit}: Lit): Frame {
	return {
		run: {...run, moves: undefined},
		cursor,
		words,
		lit: {...lit, spotlight: spotlight && {...spotlight, reason: undefined}},
	};
}

/** The rules answer few moves on a tile, and seldom name it. */
function moveWords({room}: Run, move: RunMove): Span[] {
	return 'cell' in move
		? [{text: `${move.type.replace('-', ' ')} ${cellName(room.board.field, move.cell)}.`, tone: 'grey'}]
		: [];
}

/** The start and every move. `astray` says why they end early, if they do. */
export function delveFrames(recording: Recording): {frames: Frame[]; astray?: string | undefined} {
	const first = startRun(recording.start);
	let cursor = footholdIn(first);
	const frames = [frameOf(first, cursor, [{text: openingMessages(first)[0] ?? ''}], unlit)];
	const turns = replayTurns(recording);
	for (;;) {
		const next = turns.next();
		if (next.done) return {frames, astray: next.value.astray};
		const {move, turn} = next.value;
		const {run} = turn;
		cursor = cursorAfter(move, turn, cursor);
		const lit = run.status === 'dead' ? litByDeath(run, delveSummaryOf(run)) : litByTurn(turn);
		frames.push(frameOf(run, cursor, [...moveWords(run, move), ...wordsOf(turn)], lit));
	}
}
