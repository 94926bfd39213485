import type {Cell} from '../../../../board/grid.js';
import {openedSince, type Room} from '../model/room.js';
import {explored, isCleared, type Run, withExplored} from '../model/run.js';
import {followedBy, type Step, stepOf} from '../model/turn.js';
import {kindAt, presentKind, type Ruleset, sceneOf} from '../ruleset.js';
import {choiceIn} from './gifts.js';

export function pointsFor(ruleset: Ruleset, run: Run, room: Cell): number {
	const {worth = 1} = kindAt(ruleset, run.plan, room);
	return ruleset.numbers.pointsPerDepth * run.depth * worth;
}

function takeAmulet({numbers: {amuletPoints: points}}: Ruleset, run: Run): Step {
	return stepOf({...run, hasAmulet: true, score: run.score + points}, {type: 'amulet', points});
}

function clearRoom(ruleset: Ruleset, run: Run): Step {
	const kind = presentKind(ruleset, run);
	const room = {...kind.encounter.cleared(run.room), isWarded: false};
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
	const step = {...stepOf(cleared, event), opened: openedSince(run.room.board, room.board)};
	const holdsAmulet = kind.isExit && run.depth === ruleset.numbers.amuletDepth && !run.hasAmulet;
	return holdsAmulet ? followedBy(step, next => takeAmulet(ruleset, next)) : step;
}

/** The one check for the end of a room. A room that is still as it was `before` needs none. */
export function checked(ruleset: Ruleset, run: Run, before: Room): Step {
	if (run.room === before || run.status !== 'alive' || isCleared(run, run.room.at)) return stepOf(run);
	const {step, isWon} = presentKind(ruleset, run).encounter.check(sceneOf(ruleset, run), before);
	return isWon ? followedBy(step, next => clearRoom(ruleset, next)) : step;
}
