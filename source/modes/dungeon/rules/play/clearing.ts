import type {Cell} from '../../../../board/grid.js';
import {explored, isCleared, openedSince, type Room, type Run, withExplored} from '../model/run.js';
import {followedBy, type Turn, turnOf} from '../model/turn.js';
import {encounterOf, kindAt, presentKind, type Ruleset, sceneOf} from '../ruleset.js';
import {choiceIn} from './gifts.js';

export function pointsFor(ruleset: Ruleset, run: Run, room: Cell): number {
	const {worth = 1} = kindAt(ruleset, run.plan, room);
	return ruleset.numbers.pointsPerDepth * run.depth * worth;
}

function takeAmulet({numbers: {amuletPoints: points}}: Ruleset, run: Run): Turn {
	return turnOf({...run, hasAmulet: true, score: run.score + points}, {type: 'amulet', points});
}

function clearRoom(ruleset: Ruleset, run: Run): Turn {
	const kind = presentKind(ruleset, run);
	const room = {...run.room, board: encounterOf(kind).cleared(run.room.board), isWarded: false};
	const points = pointsFor(ruleset, run, room.at);
	const charges = Math.min(run.maxCharges, run.charges + 1);
	const cleared: Run = {
		...run,
		room,
		exploration: withExplored(run.exploration, room.at, explored.cleared),
		score: run.score + points,
		roomsCleared: run.roomsCleared + 1,
		charges,
		choice: choiceIn(ruleset, run, kind.gifts ?? 0),
	};
	const event = {type: 'cleared', room: room.at, points, charges: charges - run.charges} as const;
	const turn = {...turnOf(cleared, event), opened: openedSince(run.room.board, room.board)};
	const holdsAmulet = kind.isExit && run.depth === ruleset.numbers.amuletDepth && !run.hasAmulet;
	return holdsAmulet ? followedBy(turn, next => takeAmulet(ruleset, next)) : turn;
}

/** The one check for the end of a room. A room that is still as it was `before` needs none. */
export function checked(ruleset: Ruleset, run: Run, before: Room): Turn {
	if (run.room === before || run.status !== 'alive' || isCleared(run, run.room.at)) return turnOf(run);
	const {turn, isWon} = encounterOf(presentKind(ruleset, run)).check(sceneOf(ruleset, run), before);
	return isWon ? followedBy(turn, next => clearRoom(ruleset, next)) : turn;
}
