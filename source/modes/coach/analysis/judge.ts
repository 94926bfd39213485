import {type Board, flagAt} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {neighboursOf, weightAt} from '../../../board/field.js';
import type {Cell} from '../../../board/grid.js';
import {type Move, targetsOf} from '../../../board/moves.js';
import type {Cause} from '../../../game/history.js';
import {proverOf, unknownsOf} from '../../../solver/sums/deduce/unknowns.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import {percentage} from '../../../solver/sums/explain/wording.js';
import {bestGuess, type Guess} from '../../../solver/sums/guess/guess.js';
import {safestOf} from '../../../solver/sums/guess/survey.js';
import {unavoidableWith} from '../../../solver/sums/guess/unavoidable.js';
import {oddsOf} from '../../../solver/sums/odds/odds.js';
import {type Position, positionOf} from '../../../solver/sums/position.js';
import {capitalised} from '../../../text/phrases.js';
import {Examiner, type Proof} from './proof.js';

/** What to mark on the board: the numbers of a proof, and the cell that it is about. `named` must be in sight too. */
export type Marks = Pick<Hint, 'kind' | 'cell' | 'clues' | 'named'>;

export type Judgement = {
	readonly kind: Cause;
	/** The cell that was risked; for a wrong flag, the flag. */
	readonly cell: Cell;
	/** The chance of a mine that the move took. */
	readonly risk: number;
	readonly sentence: string;
	readonly marks: Marks;
	/** What was there to see, if anything. */
	readonly lesson?: Lesson | undefined;
};

export type Lesson = {readonly pattern: string; readonly clues: readonly Cell[]; readonly settled: readonly Cell[]};

/** A guess is poor if it is this much riskier than the best. */
const poorMargin = 0.05;

export function shownBy(
	{cell, clues, named, pattern, settled}: Proof,
	kind: Marks['kind'],
): Pick<Judgement, 'marks' | 'lesson'> {
	return {marks: {kind, cell, clues, named}, lesson: {pattern: pattern.id, clues, settled}};
}

export function because({reason}: Proof): string {
	return `${capitalised(reason)}.`;
}

type Chances = readonly (number | null)[];

/** The chance of a mine under any of these cells. */
function jointRisk(position: Position, chances: Chances, [first = 0, ...others]: readonly Cell[]): number {
	const risk = chances[first] ?? 0;
	if (risk === 1 || others.length === 0) return risk;
	const given = {...position, proven: new Map([...position.proven, [first, 0]])};
	const odds = oddsOf(given);
	return odds.kind === 'impossible' ? 1 : 1 - (1 - risk) * (1 - jointRisk(given, odds.chances, others));
}

/** The cells among which a guess must be made sooner or later, if this is one of them. */
function unavoidableAt(position: Position, chances: Chances, cell: Cell): Cell[] | undefined {
	const prover = proverOf(position);
	for (const other of position.hidden) {
		const chance = chances[other]!;
		if (chance === 0 || chance === 1) prover.narrow(other, chance, chance);
	}
	return unavoidableWith({shape: position, unknowns: unknownsOf(prover, position.stock)}, cell);
}

type Case = {
	readonly position: Position;
	readonly chances: Chances;
	readonly isExact: boolean;
	readonly cell: Cell;
	readonly risk: number;
	readonly isJudged: boolean;
};

function wrongFlag(board: Board, chord: Cell, {position, chances, isExact, cell: blown, risk}: Case): Judgement {
	const isWrong = (other: Cell): boolean => flagAt(board, other) > weightAt(board.field, other);
	const [cell = chord] = neighboursOf(board.field, chord)
		.filter(isWrong)
		.sort((a, b) => chances[a]! - chances[b]!);
	const examiner = new Examiner(position);
	const [flag, mine] = [cell, blown].map(each => cellName(position, each));
	const judged = (text: string): Pick<Judgement, 'kind' | 'cell' | 'risk' | 'sentence'> => ({
		...{kind: 'wrong-flag', cell, risk},
		sentence: `A chord on a wrong flag: ${text}`,
	});
	const safe = examiner.proveCell(cell, 0);
	if (safe) return {...judged(`${flag} was provably safe. ${because(safe)}`), ...shownBy(safe, 'wrong-flag')};
	const sure = examiner.proveCell(blown, 1);
	if (sure)
		return {...judged(`the mine was provably on ${mine}, not ${flag}. ${because(sure)}`), ...shownBy(sure, 'mine')};
	const chance = percentage({chance: chances[cell] ?? 0, isExact});
	return {
		...judged(`the flag on ${flag} was a guess, with ${chance} to be right.`),
		marks: {kind: 'wrong-flag', cell, clues: []},
	};
}

function guess({position, chances, isExact, cell, risk, isJudged}: Case, subject: string): Judgement {
	const taken = `${subject} had a risk of ${percentage({chance: risk, isExact})}`;
	const forced = (text: string): Judgement => ({
		...{kind: 'forced-guess', cell, risk, marks: {kind: 'none', clues: []}},
		// Where the budget ran out, a proof may have been missed.
		sentence: `${isExact ? 'A' : 'Probably a'} forced guess: ${text}.`,
	});
	const poor = (best: Guess): Judgement => ({
		...{kind: 'poor-guess', cell, risk, marks: {kind: 'guess', cell: best.cell, clues: []}},
		sentence: `A poor guess: ${taken}, and ${cellName(position, best.cell)} had only ${percentage(best)}.`,
	});
	const least = chances[safestOf(position.hidden, chances)]!;
	// A judged game spares no guess while a cell is safe, not even one that will have to be made later.
	const stuck = !isJudged && isExact && risk < 1 && unavoidableAt(position, chances, cell);
	if (stuck) {
		const safest = safestOf(stuck, chances);
		const name = cellName(position, cell);
		const what = stuck.length === 2 ? 'half of a 50/50' : `one of ${stuck.length} cells`;
		if (risk - chances[safest]! <= poorMargin)
			return forced(
				`${subject === name ? name : `${subject} opened ${name}, which`} was ${what} that no number could ever settle`,
			);
		if (least === 0 && risk === chances[cell]) return poor({cell: safest, chance: chances[safest]!, isExact});
	}

	const safe = least === 0 ? new Examiner(position).prove(cell, ({high}) => high === 0) : undefined;
	if (safe) {
		const fault = isJudged ? `${subject} was not certain` : taken;
		const sentence = `A needless guess: ${fault}, and ${cellName(position, safe.cell)} was provably safe. ${because(safe)}`;
		return {kind: 'needless-guess', cell, risk, sentence, ...shownBy(safe, 'safe')};
	}

	if (isJudged) return forced(`no cell was provably safe, so ${subject} was spared`);

	// The best guess is not always the safest, as it also weighs what a cell would tell.
	const best = risk - least > poorMargin ? bestGuess(position, cell) : undefined;
	return best && risk - best.chance > poorMargin ? poor(best) : forced(`${taken}, and no cell was clearly better`);
}

/** Judges a move on the board as it stood before it. A move that was provably safe has no judgement. */
export function judgeMove(board: Board, move: Move, isJudged = false, isInBurst = false): Judgement | undefined {
	const position = positionOf(board);
	const odds = oddsOf(position);
	if (odds.kind === 'impossible') return undefined;
	const {chances} = odds;
	const risked = targetsOf(board, move).filter(cell => chances[cell]! > 0);
	risked.sort((a, b) => chances[b]! - chances[a]!);
	const blown = risked.find(other => weightAt(board.field, other) > 0);
	const cell = blown ?? risked[0];
	if (cell === undefined) return undefined;
	const risk = jointRisk(position, chances, risked);
	const facts = {position, chances, isExact: odds.kind === 'exact', cell, risk, isJudged};
	const name = cellName(position, move.cell);
	if (isInBurst) {
		const sentence = `An opening click: ${name} was dug in the first burst, before any reading, at a risk of ${percentage({chance: risk, isExact: facts.isExact})}.`;
		return {kind: 'opening-click', cell, risk, sentence, marks: {kind: 'none', clues: []}};
	}
	if (move.type === 'chord') {
		if (blown !== undefined && !(isJudged && risk < 1)) return wrongFlag(board, move.cell, facts);
		const {marks, ...judged} = guess(facts, `the chord on ${name}`);
		return {...judged, marks: {...marks, named: [move.cell, ...(marks.named ?? [])]}};
	}
	const mine = risk === 1 ? new Examiner(position).proveCell(cell, 1) : undefined;
	if (!mine) return guess(facts, name);
	const sentence = `A misread: ${name} was provably a mine. ${because(mine)}`;
	return {kind: 'misread', cell, risk, sentence, ...shownBy(mine, 'mine')};
}
