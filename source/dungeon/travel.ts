import type {Cell} from '../board/grid.js';
import {introductionOf, permanentAbility} from './abilities/index.js';
import {isRoom, kindAt, walksFrom} from './plan.js';
import {clearedBoard, dealRoom, type Room} from './room.js';
import {amuletDepth, descentTo, explored, isCleared, type Run, withExplored} from './run.js';
import {depthRange} from './settings.js';
import {type Door, insideDoor} from './shell.js';
import {opposite, type Side} from './sides.js';
import {followedBy, meeting, type RunTurn, refused, told} from './turn.js';

/** Whether the doors of the present room are open. */
export function mayLeave(run: Run): boolean {
	return isCleared(run, run.room.at) || kindAt(run.plan, run.room.at).runes !== undefined;
}

/** The rooms that one move can reach, and the present one, each with the heading on which the rogue would come in. */
export function routesOf(run: Run): Map<Cell, Side | undefined> {
	return walksFrom(run.plan, run.room.at, room => (room === run.room.at ? mayLeave(run) : isCleared(run, room)));
}

/** The tile inside the door on one side; inside the first door by default, which is where a floor or a run opens. */
export function arrivalIn({board, doors}: Room, side?: Side): Cell {
	return insideDoor(board.field, (doors.find(door => door.side === side) ?? doors[0]) as Door);
}

/** The first words of a run that `startRun` has just made. */
export function openingMessages(run: Run): string[] {
	return [
		`The amulet lies on floor ${amuletDepth}. A trap kills outright; no room needs a guess.`,
		introductionOf(permanentAbility),
		...kindAt(run.plan, run.room.at).introduction,
	];
}

function meetRoom(run: Run): RunTurn {
	const {id, introduction} = kindAt(run.plan, run.room.at);
	return meeting(run, id, introduction);
}

function roomAt(run: Run, at: Cell): Room {
	const room = run.unfinished.find(left => left.at === at) ?? dealRoom(run, at);
	return isCleared(run, at) ? {...room, board: clearedBoard(room.board, kindAt(run.plan, at))} : room;
}

export function goTo(run: Run, at: Cell): RunTurn {
	if (at === run.room.at) return refused(run, 'You are in that room already.');
	if (!isRoom(run.plan, at)) return refused(run, 'There is only rock there.');
	if (!mayLeave(run)) return refused(run, 'The doors stay shut until this room is cleared.');
	const heading = routesOf(run).get(at);
	if (heading === undefined) return refused(run, 'No way through cleared rooms leads there yet.');

	const room = roomAt(run, at);
	const left = isCleared(run, run.room.at) ? [] : [run.room];
	const unfinished = [...run.unfinished.filter(other => other.at !== at), ...left];
	const exploration = isCleared(run, at) ? run.exploration : withExplored(run.exploration, at, explored.entered);
	const {name} = kindAt(run.plan, at);
	const message = run.exploration[at] === exploration[at] ? `You return to the ${name}.` : `You enter a ${name}.`;
	const turn = followedBy(told({...run, room, unfinished, exploration}, message), meetRoom);
	return {...turn, event: 'entered', arrival: arrivalIn(room, opposite[heading])};
}

export function descend(run: Run): RunTurn {
	if (run.room.at !== run.plan.stairs) return refused(run, 'There are no stairs in this room.');
	if (!isCleared(run, run.room.at)) return refused(run, 'The guardian holds the stairs: slay it first.');
	if (run.depth >= depthRange.most) return refused(run, 'These stairs end in bedrock.');
	const below = {...run, ...descentTo(run, run.depth + 1)};
	const lines = [`You descend to floor ${below.depth}, into a ${kindAt(below.plan, below.room.at).name}.`];
	if (below.depth === amuletDepth) lines.push('The guardian of this floor wears the amulet.');
	return {...followedBy(told(below, ...lines), meetRoom), event: 'descended', arrival: arrivalIn(below.room)};
}
