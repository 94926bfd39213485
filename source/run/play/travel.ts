import {areaOf, type Cell} from '../../board/grid.js';
import {isRoom, walksFrom} from '../floors/plan.js';
import {dealRoom} from '../floors/rooms.js';
import {insideDoor} from '../floors/shell.js';
import type {Door, Room} from '../model/room.js';
import {explored, type Floor, isCleared, isPassable, type Run, withExplored} from '../model/run.js';
import {followedBy, meeting, raising, refused, type Step, told} from '../model/turn.js';
import {kindAt, presentKind, type Ruleset} from '../ruleset/ruleset.js';
import {depthRange} from '../settings.js';
import {opposite, type Side} from '../sides.js';
import {settled} from './clearing.js';
import {heard, sceneOf} from './hooks.js';

/** Whether the doors of the present room are open. */
export function mayLeave(ruleset: Ruleset, run: Run): boolean {
	return isCleared(run, run.room.at) || presentKind(ruleset, run).encounter.mayLeave(sceneOf(ruleset, run));
}

/** The rooms that one move can reach, and the present one, each with the heading on which the rogue would come in. */
export function routesOf(ruleset: Ruleset, run: Run): Map<Cell, Side | undefined> {
	const {plan, room} = run;
	return walksFrom(plan, room.at, other =>
		other === room.at ? mayLeave(ruleset, run) : isPassable(ruleset, run, other),
	);
}

/** The tile inside the door on one side; inside the first door by default, which is where a floor or a run opens. */
export function arrivalIn({board, doors}: Room, side?: Side): Cell {
	return insideDoor(board.field, (doors.find(door => door.side === side) ?? doors[0]) as Door);
}

/** Lays a floor, and stands the rogue in its entrance room. */
export function descentTo(
	ruleset: Ruleset,
	floor: Floor,
): Pick<Run, 'depth' | 'plan' | 'exploration' | 'room' | 'unfinished'> {
	const plan = ruleset.layFloor(ruleset, floor);
	const exploration = withExplored(explored.not.repeat(areaOf(plan)), plan.entrance, explored.entered);
	const room = dealRoom(ruleset, {...floor, plan}, plan.entrance);
	return {depth: floor.depth, plan, exploration, room, unfinished: []};
}

function entering(ruleset: Ruleset, step: Step, isFirstVisit: boolean, side?: Side): Step {
	const {room} = step.run;
	const {id, introduction} = presentKind(ruleset, step.run);
	const met = followedBy(step, run => meeting(run, id, introduction));
	return {...raising(met, {type: 'entered', room: room.at, isFirstVisit}), arrival: arrivalIn(room, side)};
}

function roomAt(ruleset: Ruleset, run: Run, at: Cell): Room {
	const room = run.unfinished.find(left => left.at === at) ?? dealRoom(ruleset, run, at);
	return isCleared(run, at) ? kindAt(ruleset, run.plan, at).encounter.cleared(room) : room;
}

export function goTo(ruleset: Ruleset, run: Run, at: Cell): Step {
	if (at === run.room.at) return refused(run, 'You are in that room already.');
	if (!isRoom(run.plan, at)) return refused(run, 'There is only rock there.');
	if (!mayLeave(ruleset, run)) return refused(run, 'The doors stay shut until this room is cleared.');
	const heading = routesOf(ruleset, run).get(at);
	if (heading === undefined) return refused(run, 'No way through cleared rooms leads there yet.');

	const room = roomAt(ruleset, run, at);
	const left = isCleared(run, run.room.at) ? [] : [run.room];
	const unfinished = [...run.unfinished.filter(other => other.at !== at), ...left];
	const {name, isPeaceful} = kindAt(ruleset, run.plan, at);
	const mark = isPeaceful || isCleared(run, at) ? explored.cleared : explored.entered;
	const exploration = withExplored(run.exploration, at, mark);
	const isFirstVisit = run.exploration[at] !== exploration[at];
	const step = told(
		{...run, room, unfinished, exploration},
		isFirstVisit ? `You enter a ${name}.` : `You return to the ${name}.`,
	);
	return settled(ruleset, entering(ruleset, step, isFirstVisit, opposite[heading]), room);
}

function arriveBelow(ruleset: Ruleset, run: Run): Step {
	const depth = run.depth + 1;
	const below = {...run, ...descentTo(ruleset, {...run, depth})};
	const lines = [`You descend to floor ${depth}, into a ${presentKind(ruleset, below).name}.`];
	if (depth === ruleset.numbers.amuletDepth) lines.push('The guardian of this floor wears the amulet.');
	const step = raising(entering(ruleset, told(below, ...lines), true), {type: 'descended', depth});
	return settled(ruleset, step, below.room);
}

export function descend(ruleset: Ruleset, run: Run, way = 0): Step {
	if (run.room.at !== run.plan.stairs) return refused(run, 'There are no stairs in this room.');
	if (!isCleared(run, run.room.at)) return refused(run, 'The guardian holds the stairs: slay it first.');
	if (run.depth >= depthRange.most) return refused(run, 'These stairs end in bedrock.');
	const leaving = heard(ruleset, raising(told(run), {type: 'descending', way}));
	if (leaving.refusal !== undefined) return refused(run, leaving.refusal);
	return followedBy(leaving, next => arriveBelow(ruleset, next));
}
