import type {Cell} from '../board/grid.js';
import {easiestDig} from '../solver/ruled/prove.js';
import {ifSettled} from '../solver/ruled/too-hard.js';
import {flooded, tidy} from './dig.js';
import type {Reason} from './explain/explain.js';
import type {RoomGame} from './game.js';
import {gradeRoom} from './graded.js';
import {deathProofIn} from './hint.js';
import {roomMovesIn} from './move-log.js';
import {playRoom} from './moves.js';
import {coveredBy, type DigGrade, enterRoom, type RoomPlay, sightIn, withCertain} from './play.js';

/** A dig that took more than one fact, or that nothing proved. */
export type Moment = {
	readonly kind: Exclude<DigGrade, 'plain'> | 'fatal';
	readonly cell: Cell;
	/** The room just before it. */
	readonly play: RoomPlay;
	/** The dig's own proof; for a guess, that of the easiest dig. */
	readonly reason?: Reason | undefined;
};

export type OwnMoment = Moment & {
	/** Milliseconds since a tile was last opened. */
	readonly thought: number;
	readonly isHinted: boolean;
	/** A dig that took fewer facts, where there was one. */
	readonly easier?: Reason | undefined;
};

export type RoomReview = {
	readonly own: readonly OwnMoment[];
	readonly easiest: readonly Moment[];
	/** The easiest way ends short, as a written room may need a guess. */
	readonly sticks: boolean;
};

function easiestIn(play: RoomPlay, near: Cell): Reason | undefined {
	const sight = sightIn(play);
	const proof = ifSettled(() => easiestDig(sight, near));
	return proof && {sight, proof};
}

/** The facts in the longest step of a proof. */
export function factsIn({proof}: Reason): number {
	return Math.max(1, ...proof.steps.map(({facts}) => facts.length));
}

/** The player's leaps and guesses, and the dig that lost, from the log. */
export function momentsOf({play: end, log}: RoomGame): OwnMoment[] {
	const moments: OwnMoment[] = [];
	const moves = roomMovesIn(log);
	let play: RoomPlay = {...enterRoom(end.room), marksNothing: end.marksNothing};
	let openedAt = 0;
	for (const [index, {time, move}] of moves.entries()) {
		// Judging may have been turned on in the middle, so only the end says which guesses lost.
		const isLast = index === moves.length - 1;
		const isJudged = isLast ? end.isJudged : move.type === 'dig' && end.room.tiles[move.cell] === '*';
		const turn = playRoom({...play, isJudged}, move);
		const before = {play, thought: time - openedAt};
		for (const event of turn.events) {
			if (event.type === 'struck')
				moments.push({
					...before,
					kind: 'fatal',
					cell: event.cell,
					isHinted: false,
					reason: deathProofIn(turn.play)?.reason,
				});
			if (event.type === 'spared') moments.push({...before, kind: 'guess', cell: event.cell, isHinted: false});
			if (event.type === 'dug' && event.grade !== 'plain')
				moments.push({...before, kind: event.grade, cell: event.cell, isHinted: event.isPointed, reason: event.reason});
		}
		if (coveredBy(turn.play, 'open').length > coveredBy(play, 'open').length) openedAt = time;
		play = turn.play;
	}
	return moments;
}

/** The leaps of a player who makes every plain move first, and then the easiest. It ends where an unfair room sticks. */
export function easiestWay({room}: RoomPlay): Moment[] {
	const moments: Moment[] = [];
	for (let play = enterRoom(room); ; ) {
		play = tidy(play)?.play ?? play;
		const reason = play.status === 'playing' ? easiestIn(play, moments.at(-1)?.cell ?? 0) : undefined;
		if (!reason) return moments;
		const {cell, grade, settled} = reason.proof;
		moments.push({kind: grade === 'deep' ? grade : 'leap', cell, play, reason});
		play = flooded(withCertain(play, settled), [cell]).play;
	}
}

export function reviewRoom(game: RoomGame): RoomReview {
	const own = momentsOf(game).map(moment => {
		const easiest = moment.kind === 'fatal' ? undefined : easiestIn(moment.play, moment.cell);
		if (moment.kind === 'guess') return {...moment, reason: easiest};
		return easiest && moment.reason && factsIn(easiest) < factsIn(moment.reason)
			? {...moment, easier: easiest}
			: moment;
	});
	return {own, easiest: easiestWay(game.play), sticks: ifSettled(() => gradeRoom(game.play.room).isFair) === false};
}
