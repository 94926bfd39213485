import {type Board, covers, withCover} from '../../../board/board.js';
import type {Cell} from '../../../board/grid.js';
import {uncover} from '../../../board/reveal.js';
import {Prover} from '../../../solver/sums/deduce/prover.js';
import {load, webOfPosition} from '../../../solver/sums/deduce/unknowns.js';
import {matchesOn, matchFrom} from '../../../solver/sums/patterns/find.js';
import type {Pattern} from '../../../solver/sums/patterns/pattern.js';
import {full} from '../../../solver/sums/patterns/plain.js';
import {readingOfPosition} from '../../../solver/sums/patterns/reduced-board.js';
import {type Position, positionOf} from '../../../solver/sums/position.js';
import {Examiner} from '../analysis/proof.js';
import {type Answer, answerOn, type Drill, flooded, givenFlag, withWholeGoal} from './drill.js';

const mostToFind = 8;
const mostRounds = 6;

type Study = {readonly board: Board; readonly position: Position; readonly prover: Prover};

function studyOf(board: Board): Study {
	const position = positionOf(board);
	const prover = new Prover(webOfPosition(position));
	load(prover, position);
	prover.applySingles();
	return {board, position, prover};
}

function decidedIn({board, position, prover: {low, high}}: Study): Answer {
	const unflagged = position.hidden.filter(cell => board.cover[cell] === covers.hidden);
	return {safe: unflagged.filter(cell => high[cell] === 0), mines: unflagged.filter(cell => low[cell] === 1)};
}

function cellsIn({safe, mines}: Answer): Cell[] {
	return [...safe, ...mines];
}

function played(board: Board, {safe, mines}: Answer): Board {
	return uncover(withCover(board, mines, givenFlag), safe).board;
}

/** Digs and flags until single numbers, and pairs if they are to be used, prove nothing more. */
function playedOut(board: Board, usesPairs: boolean): Study {
	const study = studyOf(board);
	if (usesPairs) study.prover.applySinglesAndPairs();
	const decided = decidedIn(study);
	return cellsIn(decided).length === 0 ? study : playedOut(played(board, decided), usesPairs);
}

/** Only if the count of mines adds nothing to the answer, unless that is the point. */
function drillOf(
	pattern: Pattern,
	board: Board,
	answer: Answer,
	clues: readonly Cell[],
	asked = answer,
): Drill | undefined {
	const goal = cellsIn(asked);
	if (goal.length === 0 || goal.length > mostToFind) return undefined;
	if (pattern.by !== 'count' && cellsIn(answerOn(board, true)).length > cellsIn(answer).length) return undefined;
	return withWholeGoal({pattern: pattern.id, board, ...answer, goal, clues});
}

/** Plays all that has nothing to do with the pattern at this number, so that it alone is left to find. */
function aroundMatch(cut: Board, pattern: Pattern, anchor: Cell): Drill | undefined {
	let board = cut;
	for (let round = 0; round < mostRounds; round++) {
		const study = playedOut(board, false);
		const {position, prover} = study;
		const match = matchFrom(readingOfPosition(position, prover), pattern, anchor);
		if (!match) return undefined;
		for (const cell of match.safe) prover.narrow(cell, 0, 0);
		for (const cell of match.mines) prover.narrow(cell, 1, 1);
		prover.applySingles();
		const own = decidedIn(study);
		const all = answerOn(study.board, false);
		const isOther = (cell: Cell): boolean => !cellsIn(own).includes(cell);
		const others = {safe: all.safe.filter(isOther), mines: all.mines.filter(isOther)};
		if (cellsIn(others).length === 0) return drillOf(pattern, study.board, own, match.clues, match);
		board = played(study.board, others);
	}
	return undefined;
}

function ofOneClue(cut: Board, pattern: Pattern): Drill | undefined {
	const board = flooded(cut);
	const study = studyOf(pattern === full ? board : withCover(board, decidedIn(studyOf(board)).mines, givenFlag));
	const own = decidedIn(study);
	const [first] = pattern === full ? own.mines : own.safe;
	if (first === undefined || cellsIn(answerOn(study.board, false)).length > cellsIn(own).length) return undefined;
	const proof = new Examiner(study.position).proveCell(first, pattern === full ? 1 : 0);
	return drillOf(pattern, study.board, own, proof?.clues ?? [], pattern === full ? {safe: [], mines: own.mines} : own);
}

function beyondPairs(cut: Board, pattern: Pattern): Drill | undefined {
	const {board, position, prover} = playedOut(cut, true);
	if (position.stock[1] === position.proven.size || position.clues.length === 0) return undefined;
	const byNumbers = answerOn(board, false);
	if (pattern.by === 'count' && cellsIn(byNumbers).length > 0) return undefined;
	const answer = pattern.by === 'count' ? answerOn(board, true) : byNumbers;
	const [first] = answer.safe;
	const reading = readingOfPosition(position, prover);
	if (first === undefined || cellsIn(answer).some(cell => matchesOn(reading, cell).length > 0)) return undefined;
	const proof = new Examiner(position).prove(first, ({high}) => high === 0);
	return proof?.pattern === pattern ? drillOf(pattern, board, answer, proof.clues) : undefined;
}

/** Makes a drill of a cutting in which the pattern may start at this cell, if the cutting will bear one. */
export function trimmed(cut: Board, pattern: Pattern, anchor: Cell): Drill | undefined {
	if (pattern.by === 'clue') return ofOneClue(cut, pattern);
	return pattern.by === 'pair' || pattern.by === 'shape'
		? aroundMatch(cut, pattern, anchor)
		: beyondPairs(cut, pattern);
}
