import {blownCells} from '../../../../board/board.js';
import {areaOf} from '../../../../board/grid.js';
import {isRoom, type Plan, patternAt, roomsOf} from '../../../../run/floors/plan.js';
import {sidesOf} from '../../../../run/sides.js';
import {largestRoomSide, wallLength} from '../floors/shell.js';
import type {Room} from '../model/room.js';
import {explored, type Run} from '../model/run.js';
import {kindAt, type Ruleset} from '../ruleset.js';
import {mapOf} from '../sight/map.js';

function isSoundPlan(ruleset: Ruleset, plan: Plan): boolean {
	return roomsOf(plan).every(room =>
		ruleset.kinds.some(({letter, isExit = false}) => letter === plan.kinds[room] && isExit === (room === plan.stairs)),
	);
}

function fitsPlan(ruleset: Ruleset, plan: Plan, room: Room): boolean {
	const {at, board, doors, runes} = room;
	const {field} = board;
	if (!isRoom(plan, at) || Math.max(field.width, field.height) > largestRoomSide) return false;
	return (
		doors.map(door => door.side).join() === sidesOf(patternAt(plan, at)).join() &&
		doors.every(({side, offset}) => offset < wallLength(field, side)) &&
		[...runes, ...(field.fog ?? [])].every(cell => cell < areaOf(field)) &&
		kindAt(ruleset, plan, at).encounter.isSound(room)
	);
}

/** Whether the map would make sense with every room cleared. A plan that breaks a public rule leaves it blank. */
function keepsTheRules(ruleset: Ruleset, run: Run): boolean {
	return mapOf(ruleset, {...run, exploration: explored.cleared.repeat(areaOf(run.plan))}).stairsPlaces.length > 0;
}

function areAmong(ids: readonly string[] | undefined, things: readonly {readonly id: string}[]): boolean {
	return (ids ?? []).every(id => things.some(thing => thing.id === id));
}

function isSoundRogue({abilities, boons, firstAbility, numbers}: Ruleset, run: Run): boolean {
	return (
		areAmong(run.abilities, abilities) &&
		areAmong(run.choice?.offers, [...abilities, ...boons]) &&
		run.abilities[0] === firstAbility.id &&
		run.abilities.length <= numbers.abilitySlots &&
		Math.max(run.hearts, run.maxCharges) <= numbers.mostOfEach &&
		run.charges <= run.maxCharges &&
		(run.status === 'dead') === (run.hearts === 0)
	);
}

/** Whether a run that has the right outline can be played. */
export function isSoundRun(ruleset: Ruleset, run: Run): boolean {
	const {plan, room, exploration} = run;
	const rooms = [room, ...run.unfinished];
	return (
		isSoundRogue(ruleset, run) &&
		isSoundPlan(ruleset, plan) &&
		exploration.length === areaOf(plan) &&
		rooms.every(other => fitsPlan(ruleset, plan, other)) &&
		(run.status === 'dead') === blownCells(room.board).length > 0 &&
		keepsTheRules(ruleset, run)
	);
}
