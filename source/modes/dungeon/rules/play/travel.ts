import {areaOf, type Cell} from '../../../../board/grid.js';
import {isRoom, walksFrom} from '../../../../run/floors/plan.js';
import {depthRange} from '../../../../run/settings.js';
import {type Door, opposite, type Side} from '../../../../run/sides.js';
import {layFloor} from '../floors/floor.js';
import {dealRoom} from '../floors/rooms.js';
import {insideDoor} from '../floors/shell.js';
import {explored, type Floor, isCleared, type Room, type Run, withExplored} from '../model/run.js';
import {followedBy, meeting, type RunMove, refused, type Turn, type TurnEvent, turnOf} from '../model/turn.js';
import {encounterOf, kindAt, presentKind, type Ruleset} from '../ruleset.js';

/** Whether the doors of the present room are open. */
export function mayLeave(ruleset: Ruleset, run: Run): boolean {
	return isCleared(run, run.room.at) || presentKind(ruleset, run).runes !== undefined;
}

/** The rooms that one move can reach, and the present one, each with the heading on which the rogue would come in. */
export function routesOf(ruleset: Ruleset, run: Run): Map<Cell, Side | undefined> {
	const {plan, room} = run;
	return walksFrom(plan, room.at, other => (other === room.at ? mayLeave(ruleset, run) : isCleared(run, other)));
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
	const plan = layFloor(ruleset, floor);
	const exploration = withExplored(explored.not.repeat(areaOf(plan)), plan.entrance, explored.entered);
	const room = dealRoom(ruleset, {...floor, plan}, plan.entrance);
	return {depth: floor.depth, plan, exploration, room, unfinished: []};
}

function entering(ruleset: Ruleset, run: Run, event: TurnEvent, side?: Side): Turn {
	const turn = followedBy(turnOf(run, event), next => meeting(next, presentKind(ruleset, next).id));
	return {...turn, arrival: arrivalIn(run.room, side)};
}

function roomAt(ruleset: Ruleset, run: Run, at: Cell): Room {
	const room = run.unfinished.find(left => left.at === at) ?? dealRoom(ruleset, run, at);
	return isCleared(run, at) ? {...room, board: encounterOf(kindAt(ruleset, run.plan, at)).cleared(room.board)} : room;
}

export function goTo(ruleset: Ruleset, run: Run, at: Cell): Turn {
	if (at === run.room.at) return refused(run, 'You are in that room already.');
	if (!isRoom(run.plan, at)) return refused(run, 'There is only rock there.');
	if (!mayLeave(ruleset, run)) return refused(run, 'The doors stay shut until this room is cleared.');
	const heading = routesOf(ruleset, run).get(at);
	if (heading === undefined) return refused(run, 'No way through cleared rooms leads there yet.');

	const room = roomAt(ruleset, run, at);
	const left = isCleared(run, run.room.at) ? [] : [run.room];
	const unfinished = [...run.unfinished.filter(other => other.at !== at), ...left];
	const exploration = withExplored(run.exploration, at, isCleared(run, at) ? explored.cleared : explored.entered);
	const event = {type: 'entered', room: at, isFirstVisit: run.exploration[at] !== exploration[at]} as const;
	return entering(ruleset, {...run, room, unfinished, exploration}, event, opposite[heading]);
}

export function descend(ruleset: Ruleset, run: Run): Turn {
	if (run.room.at !== run.plan.stairs) return refused(run, 'There are no stairs in this room.');
	if (!isCleared(run, run.room.at)) return refused(run, 'The guardian holds the stairs: slay it first.');
	if (run.depth >= depthRange.most) return refused(run, 'These stairs end in bedrock.');
	const depth = run.depth + 1;
	return entering(ruleset, {...run, ...descentTo(ruleset, {...run, depth})}, {type: 'descended', depth});
}

/** Whether a move, if it is taken, deals a room. Such a move is too slow for a thread that answers keys. */
export function willDeal(run: Run, move: RunMove): boolean {
	if (run.status !== 'alive' || run.choice) return false;
	if (move.type === 'descend') return run.room.at === run.plan.stairs && isCleared(run, run.room.at);
	return move.type === 'go' && ![run.room, ...run.unfinished].some(room => room.at === move.room);
}
