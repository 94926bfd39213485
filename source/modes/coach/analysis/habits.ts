import {type Board, covers} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {neighboursOf} from '../../../board/field.js';
import {buttonOf} from '../../../game/move-log.js';
import {firstBoard, type Replay} from '../../../game/replay.js';
import {Stepper} from '../../../game/stepper.js';
import {positionOf} from '../../../solver/sums/position.js';
import {counted, listed} from '../../../text/phrases.js';
import type {Moment} from './moment.js';
import {namedHintFor} from './proof.js';

const pausesShown = 3;
const shortestPause = 1500;
/** A pause is also this many times the player's usual time for a move. */
const pauseFactor = 2;

/** The milliseconds before each move. The first has none, as it starts the clock. */
export function waitsIn({moves}: Replay): number[] {
	return moves.map(({time}, step) => Math.max(0, time - (moves[step - 1]?.time ?? time)));
}

/** The longest waits of a burst, before a dig beside a number and away from all. Under the least, no hand was clicking. */
const burstWaits = {least: 20, beside: 250, away: 800};

/** How many moves the game begins with that are digs in search of an opening, made too soon to have read anything. */
export function burstOf(replay: Replay): number {
	const {field, moves, firstCover, judged} = replay;
	if (judged || firstCover?.includes(covers.open)) return 0;
	const stepper = new Stepper(firstBoard(replay));
	const end = moves.findIndex(({move, time}, step) => {
		const wait = time - (moves[step - 1]?.time ?? time);
		const isBeside = neighboursOf(field, move.cell).some(cell => stepper.coverAt(cell) === covers.open);
		const isQuick = wait >= burstWaits.least && wait <= (isBeside ? burstWaits.beside : burstWaits.away);
		stepper.make(move);
		return move.type !== 'dig' || (step > 0 && !isQuick);
	});
	return end < 0 ? moves.length : end;
}

/** The steps of the moves that followed the longest pauses. */
export function pausesIn(waits: readonly number[]): Set<number> {
	const longestFirst = waits.map((wait, step) => ({wait, step})).sort((a, b) => b.wait - a.wait);
	const usual = longestFirst[waits.length >> 1]?.wait ?? 0;
	const long = longestFirst
		.slice(0, pausesShown)
		.filter(({wait}) => wait >= Math.max(shortestPause, usual * pauseFactor));
	return new Set(long.map(({step}) => step));
}

/** What there was to see, nearest to the move before. */
export function pauseMoment({moves}: Replay, step: number, board: Board): Moment {
	const [before, after] = [moves[step - 1]!, moves[step]!];
	// Without the flags the hint is always a dig, and not the same wrong flag at every pause.
	const {
		kind,
		cell,
		clues,
		named = [],
		sentence,
	} = namedHintFor({...positionOf(board), flags: new Map()}, before.move.cell);
	return {
		...{kind: 'pause', step, time: before.time, cover: board.cover, cells: [after.move.cell]},
		sentence: `A pause of ${((after.time - before.time) / 1000).toFixed(1)}s before ${cellName(board.field, after.move.cell)}. ${sentence}`,
		marks: {kind, cell, clues, named},
	};
}

const wasteNames = {left: 'dig', right: 'flag click', chord: 'chord'} as const;

/** The clicks that changed nothing, and the flags that no chord made use of. `board` is the last. */
export function wasteMoment({field, moves, wasted = [], elapsed}: Replay, {cover}: Board): Moment | undefined {
	const chorded = new Set(moves.flatMap(({move}) => (move.type === 'chord' ? neighboursOf(field, move.cell) : [])));
	const flagged = new Set(
		moves.flatMap(({move}) => (move.type === 'flag-around' ? neighboursOf(field, move.cell) : move.cell)),
	);
	const idleFlags = [...flagged].filter(cell => cover[cell] === covers.flag && !chorded.has(cell));
	const byButton = Object.entries(wasteNames).flatMap(([button, name]) => {
		const count = wasted.filter(({move}) => buttonOf(move) === button).length;
		return count > 0 ? counted(count, name) : [];
	});
	const parts = [
		...(wasted.length > 0 ? [`${listed(byButton)} changed nothing`] : []),
		...(idleFlags.length > 0 ? [`${counted(idleFlags.length, 'flag')} served no chord`] : []),
	];
	if (parts.length === 0) return undefined;
	const cells = [...new Set([...wasted.map(({move}) => move.cell), ...idleFlags])];
	const sentence = `Wasted clicks: ${parts.join('; ')}.`;
	return {kind: 'waste', step: moves.length, time: elapsed, cover, cells, sentence, marks: {kind: 'none', clues: []}};
}
