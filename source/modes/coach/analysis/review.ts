import {type Board, clueAt, flagAt} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {neighboursOf} from '../../../board/field.js';
import {areaOf, type Cell} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import type {Timings} from '../../../game/history.js';
import type {TimedMove} from '../../../game/move-log.js';
import {firstBoard, type Replay} from '../../../game/replay.js';
import type {Pattern} from '../../../solver/sums/patterns/pattern.js';
import {full, satisfied} from '../../../solver/sums/patterns/plain.js';
import {positionOf} from '../../../solver/sums/position.js';
import {listed} from '../../../text/phrases.js';
import {Follower} from './follower.js';
import {burstOf, pauseMoment, pausesIn, waitsIn, wasteMoment} from './habits.js';
import {because, judgeMove, shownBy} from './judge.js';
import {isGuess, isMistake, type Moment} from './moment.js';
import {type Numbers, numbersOf} from './numbers.js';
import {Examiner} from './proof.js';

export type Review = {
	/** In the order of the game. */
	readonly moments: readonly Moment[];
	/** The chance of coming through all the guesses, the last one included. */
	readonly survival: number;
	readonly numbers: Numbers;
	readonly timings: Timings;
	readonly lastCover: string;
	/** Moves on a huge board that the budget did not reach. A fatal one is always judged. */
	readonly unjudged: number;
};

/** Cells of whole positions that may be examined. Any preset game is covered many times over. */
const cellBudget = 1_500_000;
/** A flag that is changed again within so many moves was a slip, or a step towards a question mark. */
const slipMoves = 2;

class Reviewer {
	readonly moments: Moment[] = [];
	readonly timings: Record<string, [number, number]> = {};
	readonly follower: Follower;
	unjudged = 0;
	readonly #replay: Replay;
	readonly #burst: number;
	#cellsLeft = cellBudget;

	constructor(replay: Replay) {
		this.#replay = replay;
		this.#burst = burstOf(replay);
		this.follower = new Follower(firstBoard(replay));
	}

	/** Looks at a move before it is made. */
	examine({move, time}: TimedMove, step: number, wait: number): void {
		const {follower} = this;
		const targets = follower.targetsOf(move);
		const opens = move.type === 'dig' || move.type === 'chord';
		const wrong = targets.find(cell => follower.isMine(cell) === opens);
		// The first dig starts the game, and is no guess unless it ends it too.
		if (targets.length === 0 || (follower.isUntouched && !(opens && wrong !== undefined))) return;
		if (wrong !== undefined && !opens) {
			this.#examineFlag(wrong, step, time);
			return;
		}
		const pattern = wrong === undefined ? this.#patternOf(targets, opens) : undefined;
		if (pattern === 'unjudged') this.unjudged++;
		else if (pattern) this.#time(pattern, wait);
		else if (opens) {
			const {board} = follower;
			const judged = judgeMove(board, move, this.#replay.judged, step > 0 && step < this.#burst);
			if (!judged) return;
			const {cell, ...judgement} = judged;
			const moment = {...judgement, step, time, cover: board.cover, cells: [cell], isFatal: wrong !== undefined};
			this.moments.push(isMistake(moment) ? this.#withItsFlags(moment, board, move) : moment);
		}
	}

	/** A wrong flag, and the chord or the dig that trusted it, are one mistake. */
	#withItsFlags(moment: Moment, board: Board, {type, cell}: Move): Moment {
		const around = (centre: Cell): Cell[] => neighboursOf(board.field, centre);
		const trusted = (type === 'chord' ? [cell] : around(cell)).flatMap(clue => {
			const flags = around(clue).filter(other => flagAt(board, other) > 0);
			return flags.length === clueAt(board, clue) ? flags : [];
		});
		const steps = [...new Set(trusted)].flatMap(flag => {
			const at = this.moments.findLastIndex(({kind, cells}) => kind === 'misflag' && cells[0] === flag);
			return at < 0 ? [] : this.moments.splice(at, 1).map(({step}) => step + 1);
		});
		if (steps.length === 0) return moment;
		const [flags, moves] = steps.length > 1 ? ['flags', 'moves'] : ['flag', 'move'];
		const when = listed(steps.sort((a, b) => a - b).map(String));
		return {...moment, sentence: `${moment.sentence} It trusted the wrong ${flags} of ${moves} ${when}.`};
	}

	#time({id}: Pattern, wait: number): void {
		if (wait === 0) return;
		const [moves, time] = this.timings[id] ?? [0, 0];
		this.timings[id] = [moves + 1, time + wait];
	}

	/** Leaning on the mines that are known is much quicker, but leaves their clues out of a proof. */
	#examiner(leansOnKnown: boolean): Examiner | undefined {
		const {follower} = this;
		this.#cellsLeft -= areaOf(this.#replay.field);
		if (this.#cellsLeft < 0) return undefined;
		const position = positionOf(follower.board);
		const known = leansOnKnown ? position.hidden.filter(cell => follower.isKnown(cell) && follower.isMine(cell)) : [];
		return new Examiner({...position, proven: new Map(known.map(cell => [cell, 1]))});
	}

	/** The pattern that proves these cells to be what they are, if any does. */
	#patternOf(targets: readonly Cell[], areSafe: boolean): Pattern | 'unjudged' | undefined {
		const {follower} = this;
		let pattern = areSafe ? satisfied : full;
		for (const cell of targets) {
			if (follower.isKnown(cell)) continue;
			const match = follower.matchOn(cell);
			const examiner = match ? undefined : this.#examiner(true);
			if (!match && !examiner) return 'unjudged';
			const proof = examiner?.proveCell(cell, areSafe ? 0 : 1);
			if (!match && !proof) return undefined;
			follower.learn(match ? [...match.safe, ...match.mines] : (proof?.settled ?? []));
			pattern = match?.pattern ?? proof?.pattern ?? pattern;
		}
		return pattern;
	}

	#examineFlag(cell: Cell, step: number, time: number): void {
		const {field, moves} = this.#replay;
		if (moves.slice(step + 1, step + 1 + slipMoves).some(({move}) => move.cell === cell)) return;
		const proof = this.#examiner(false)?.proveCell(cell, 0);
		if (!proof) return;
		const sentence = `A wrong flag: ${cellName(field, cell)} was provably safe. ${because(proof)}`;
		const {cover} = this.follower.board;
		this.moments.push({kind: 'misflag', step, time, cover, cells: [cell], sentence, ...shownBy(proof, 'wrong-flag')});
	}
}

/** Judges every move by what the player could see, and finds where the time and the clicks went. */
export function reviewOf(replay: Replay): Review {
	const reviewer = new Reviewer(replay);
	const {follower, moments, timings} = reviewer;
	const waits = waitsIn(replay);
	const pauses = pausesIn(waits);
	replay.moves.forEach((timed, step) => {
		if (pauses.has(step) && !follower.isUntouched) moments.push(pauseMoment(replay, step, follower.board));
		reviewer.examine(timed, step, waits[step]!);
		follower.make(timed.move);
	});
	const {board} = follower;
	const waste = wasteMoment(replay, board);
	const luck = moments.filter(isGuess).reduce((chance, {risk = 0}) => chance * (1 - risk), 1);
	return {
		moments: waste ? [...moments, waste] : moments,
		survival: replay.judged ? Number(replay.result !== 'lost') : luck,
		numbers: numbersOf(replay, board),
		timings,
		lastCover: board.cover,
		unjudged: reviewer.unjudged,
	};
}
