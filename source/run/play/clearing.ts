import type {Cell} from '../../board/grid.js';
import {counted} from '../../text/phrases.js';
import {stepsBetween} from '../floors/plan.js';
import {openedSince, type Room} from '../model/room.js';
import {explored, isCleared, type Run, withExplored} from '../model/run.js';
import {followedBy, raising, type Step, told} from '../model/turn.js';
import {kindAt, presentKind, type Ruleset} from '../ruleset/ruleset.js';
import {choiceIn} from './gifts.js';
import {heard, sceneOf} from './hooks.js';

export function pointsFor(ruleset: Ruleset, run: Run, room: Cell): number {
	const {worth = 1} = kindAt(ruleset, run.plan, room);
	return sceneOf(ruleset, run).ask('points', {room}, ruleset.numbers.pointsPerDepth * run.depth * worth);
}

function takeAmulet({numbers: {amuletPoints: points}}: Ruleset, run: Run): Step {
	const victor = {...run, hasAmulet: true, score: run.score + points};
	const words = `You take the amulet, and ${points} points. You win! The stairs go on down.`;
	return raising(told(victor, words), {type: 'amulet', points});
}

function clearRoom(ruleset: Ruleset, run: Run): Step {
	const kind = presentKind(ruleset, run);
	const {ask} = sceneOf(ruleset, run);
	const room = kind.encounter.cleared(run.room);
	const points = pointsFor(ruleset, run, room.at);
	const charges = Math.min(run.maxCharges, run.charges + ask('charges', {room: room.at}, 1));
	const cleared: Run = {
		...run,
		room,
		exploration: withExplored(run.exploration, room.at, explored.cleared),
		score: run.score + points,
		roomsCleared: run.roomsCleared + 1,
		charges,
		choice: choiceIn(ruleset, run, ask('gifts', {room: room.at}, kind.gifts ?? 0)),
	};
	const gained = charges - run.charges;
	const gains = `${points} points${gained > 0 ? ` and ${gained > 1 ? counted(gained, 'charge') : 'a charge'}` : ''}`;
	const draught = counted(stepsBetween(run.plan, room.at, run.plan.stairs), 'step');
	const way = kind.isExit ? 'The stairs are free.' : `The doors open. The stairs are ${draught} away.`;
	const words = ruleset.words?.cleared(sceneOf(ruleset, cleared)) ?? `The ${kind.name} is cleared: ${gains}. ${way}`;
	const step: Step = {
		...told(cleared, words),
		opened: openedSince(run.room.board, room.board),
		events: [{type: 'cleared', room: room.at, points}],
	};
	const holdsAmulet = kind.isExit && run.depth === ruleset.numbers.amuletDepth && !run.hasAmulet;
	return holdsAmulet ? followedBy(step, next => takeAmulet(ruleset, next)) : step;
}

/** The one check for the end of a room. A room that is still as it was `before` needs none. */
function checked(ruleset: Ruleset, run: Run, before: Room): Step {
	if (run.room === before || run.status !== 'alive' || isCleared(run, run.room.at)) return told(run);
	const {step, isWon} = presentKind(ruleset, run).encounter.check(sceneOf(ruleset, run), before);
	return followedBy(heard(ruleset, step), next =>
		isWon ? heard(ruleset, clearRoom(ruleset, next)) : checked(ruleset, next, step.run.room),
	);
}

/** Ends a step: the hooks hear it, and then the room is checked for what it and they have changed. */
export function settled(ruleset: Ruleset, step: Step, before: Room): Step {
	return followedBy(heard(ruleset, step), run => checked(ruleset, run, before));
}
