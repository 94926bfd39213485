import {type Board, beforeBlast} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {type LoggedReplay, unlogged} from '../../../game/replay.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import {type Odds, oddsOf} from '../../../solver/sums/odds/odds.js';
import {parsePattern} from '../../../solver/sums/patterns/list.js';
import {positionOf} from '../../../solver/sums/position.js';
import {capitalised} from '../../../text/phrases.js';
import {burstOf} from '../analysis/habits.js';
import {type Judgement, judgeMove} from '../analysis/judge.js';
import {Examiner, namedHintFor} from '../analysis/proof.js';
import {type Review, reviewOf} from '../analysis/review.js';
import {type Speed, speedOf} from '../analysis/speed.js';
import {cardsFrom, drillOfCard, type MistakeCard} from '../drills/cards.js';
import {dealDrill} from '../drills/deal.js';
import {type Drill, withoutFlags} from '../drills/drill.js';

/** The board is the lost one. */
type Loss = {readonly board: Board; readonly move: Move; readonly game: LoggedReplay};

export function verdict({board, move, game}: Loss): Judgement | undefined {
	const replay = unlogged(game);
	const isInBurst = replay.moves.length > 1 && burstOf(replay) === replay.moves.length;
	return judgeMove(beforeBlast(board), move, game.judged, isInBurst);
}

export type Reviewed = Review & {readonly cards: readonly MistakeCard[]};

export function review(logged: LoggedReplay): Reviewed {
	const found = reviewOf(unlogged(logged));
	return {...found, cards: cardsFrom(logged.field, found.moments)};
}

export function speed({game, best}: {readonly game: LoggedReplay; readonly best?: LoggedReplay | undefined}): Speed {
	return speedOf(unlogged(game), best && unlogged(best));
}

export type DrillOrder = {
	readonly pattern: string;
	readonly seed: string;
	readonly card?: MistakeCard | undefined;
	readonly showing: number;
	readonly noFlags?: boolean | undefined;
};

/** With the proof of one of its cells. A card that no longer proves anything gives way to a fresh drill. */
export function drill({pattern, seed, card, showing, noFlags}: DrillOrder): {
	drill: Drill;
	proof: string;
	isOwn: boolean;
} {
	const asAsked = (each: Drill): Drill => (noFlags ? withoutFlags(each) : each);
	let dealt = card && asAsked(drillOfCard(card, showing));
	const isOwn = Boolean(dealt?.goal.length);
	// Some drills have only mines to find.
	for (let again = ''; !dealt?.goal.length; again += '+')
		dealt = asAsked(dealDrill(parsePattern(pattern), seed + again));
	const {board, goal, safe} = dealt;
	const examiner = new Examiner(positionOf(board));
	const proofs = goal.flatMap(cell => examiner.proveCell(cell, safe.includes(cell) ? 0 : 1) ?? []);
	const found = proofs.find(proof => proof.pattern.id === dealt.pattern) ?? proofs[0];
	if (!found) return {drill: dealt, proof: '', isOwn};
	const outcome = `${cellName(board.field, found.cell)} is ${safe.includes(found.cell) ? 'safe' : 'a mine'}`;
	return {drill: dealt, proof: `${capitalised(found.reason)}, so ${outcome}.`, isOwn};
}

/** It takes a board, which is two strings and quick to hand over. Reading a position from it is part of the work. */
export function hint({board, near}: {readonly board: Board; readonly near: Cell}): Hint {
	return namedHintFor(positionOf(board), near);
}

export function odds({board}: {readonly board: Board}): Odds {
	return oddsOf(positionOf(board));
}

export {timelineOf as timeline} from '../analysis/timeline.js';
