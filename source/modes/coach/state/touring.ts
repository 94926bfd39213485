import {type AppState, advise, hushed} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {begin, freshId} from '../../../app/play/starting.js';
import {changeScreen, screenOf} from '../../../app/stack.js';
import {type Board, beforeBlast, covers, isOpen} from '../../../board/board.js';
import {type Cell, cellsOf, clamp, distanceBetween} from '../../../board/grid.js';
import {outcomeOf} from '../../../board/outcome.js';
import {gameOnBoard} from '../../../game/game.js';
import {boardAfter, firstBoard, type Replay} from '../../../game/replay.js';
import {Stepper} from '../../../game/stepper.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import {isMistake, type Moment} from '../analysis/moment.js';
import {askForDrill} from './drills.js';
import {addNotes, cardNotes} from './notes.js';
import type {Viewer} from './viewer.js';

/** The moments that are stepped through, once they have been worked out. */
export function tourOf({review, speedStudy, isSpeed}: Viewer): readonly Moment[] | undefined {
	return (isSpeed ? speedStudy : review)?.moments;
}

export function momentOf(viewer: Viewer): Moment | undefined {
	return viewer.stop === undefined ? undefined : tourOf(viewer)?.[viewer.stop - 1];
}

/** Stop 0 is the summary, on the last board; each after it is a moment. Until the review is there, it is only noted. */
export function atStop(viewer: Viewer, wanted: number): Viewer {
	const {review, replay} = viewer;
	const stop = clamp(wanted, 0, tourOf(viewer)?.length ?? Number.MAX_SAFE_INTEGER);
	if (!review) return {...viewer, stop, isPlaying: false};
	const moment = tourOf(viewer)?.[stop - 1];
	const {step, time, cover} = moment ?? {step: replay.moves.length, time: replay.elapsed, cover: review.lastCover};
	// The view follows the cursor, and a pause is about what was there to see.
	const cursor =
		(moment?.kind === 'pause' || moment?.kind === 'slow' ? moment.marks.cell : undefined) ??
		moment?.way?.[0]?.cell ??
		moment?.cells[0] ??
		replay.moves.at(-1)?.move.cell ??
		viewer.cursor;
	return {
		...viewer,
		stop,
		step,
		wanted: step,
		time,
		board: {field: replay.field, cover},
		cursor,
		isPlaying: false,
		hint: undefined,
	};
}

/** The review opens at the mistake that the replay has just shown, or else at its summary. */
export function stopFor({review, step}: Viewer): number {
	return (review?.moments.findIndex(moment => moment.step === step - 1 && isMistake(moment)) ?? -1) + 1;
}

export function hintViewer(state: AppState, viewer: Viewer): AppState {
	const board = beforeBlast(viewer.board);
	if (!board.cover.includes(covers.open)) throw new InputError('Nothing is open yet, so there is nothing to go on.');
	const isSame = (later: AppState): boolean => screenOf(later, 'replay')?.board === viewer.board;
	return startJob(changeScreen(hushed(state), 'replay', {isPlaying: false}), {
		name: 'hint',
		input: {board, near: viewer.cursor},
		label: 'Looking for a hint',
		isWanted: isSame,
		onAnswer: (later, hint) =>
			advise(
				changeScreen(later, 'replay', {hint: {...hint, step: viewer.step}, cursor: hint.cell ?? viewer.cursor}),
				hint.sentence,
			),
	});
}

function boardAfterMoves(replay: Replay, step: number): Board {
	const stepper = new Stepper(firstBoard(replay));
	for (const {move} of replay.moves.slice(0, step)) stepper.make(move);
	return stepper.board;
}

/** Near the move that was made, but never on it, and where a key does nothing: the same press must not lose again. */
function restingPlace(board: Board, played: Cell): Cell {
	const {field} = board;
	const distanceOf = (cell: Cell): number => distanceBetween(field, played, cell);
	const others = cellsOf(field).filter(cell => cell !== played);
	others.sort((a, b) => distanceOf(a) - distanceOf(b));
	const isIdle = (cell: Cell): boolean => isOpen(board, cell) && boardAfter(board, {type: 'chord', cell}) === board;
	return others.find(isIdle) ?? others[0] ?? played;
}

/** Takes up the board after so many moves as practice; a finished one, from just before its last move. */
export function playFrom(state: AppState, replay: Replay, step: number, known?: Board): AppState {
	const {length} = replay.moves;
	if (step < 0 || step > length) throw new InputError(`That game has ${counted(length, 'move')}, counted from 1.`);
	const shown = beforeBlast(known ?? boardAfterMoves(replay, step));
	const board = outcomeOf(shown, false) === 'cleared' ? boardAfterMoves(replay, Math.max(0, step - 1)) : shown;
	const cursor = restingPlace(board, replay.moves[Math.min(step, length - 1)]?.move.cell ?? 0);
	const game = gameOnBoard(board, freshId(state));
	const setup = replay.judged ? {...game.setup, judged: true} : game.setup;
	return begin(state, {kind: 'game', game: {...game, setup}, cursor, revision: 0});
}

/** The mistakes of any recording join the drills only when the player asks, as it may be another's. */
export function drillMistakes(state: AppState, {review}: Viewer): AppState {
	if (!review) throw new InputError('The review is not ready yet.');
	if (review.cards.length === 0) throw new InputError('This game has no mistake that makes a drill.');
	return askForDrill(addNotes(state, [], cardNotes(state, review.cards)));
}
