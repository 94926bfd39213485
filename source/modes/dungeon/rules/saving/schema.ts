import * as v from 'valibot';
import {blownCells} from '../../../../board/board.js';
import {areaOf} from '../../../../board/grid.js';
import {boardSchema, wholeNumber} from '../../../../board/schema.js';
import {isRoom, type Plan, patternAt, roomsOf} from '../../../../run/floors/plan.js';
import {planSchema} from '../../../../run/floors/schema.js';
import {depthRange, floorSizeRange, trapsRange} from '../../../../run/settings.js';
import {sides, sidesOf} from '../../../../run/sides.js';
import type {Range} from '../../../../text/range.js';
import {largestRoomSide, wallLength} from '../floors/shell.js';
import {explored, type Room, type Run, runStatuses} from '../model/run.js';
import {encounterOf, kindAt, type Ruleset} from '../ruleset.js';
import {mapOf} from '../sight/map.js';

const longestText = 200;
const mostInChoice = 9;

function inRange({least, most}: Range): v.GenericSchema<unknown, number> {
	return wholeNumber(least, most);
}

function runOutline({revision}: Ruleset): v.GenericSchema<unknown, Run> {
	const text = v.pipe(v.string(), v.maxLength(longestText), v.regex(/^[ -~]*$/));
	const room = v.object({
		at: wholeNumber(),
		board: boardSchema(),
		doors: v.array(v.object({side: v.picklist(sides), offset: wholeNumber()})),
		runes: v.array(wholeNumber()),
		isWarded: v.boolean(),
		flagTrySpent: v.boolean(),
	});
	const choice = v.object({
		offers: v.pipe(v.array(text), v.minLength(1), v.maxLength(mostInChoice)),
		more: wholeNumber(0, mostInChoice),
	});
	return v.object({
		id: v.string(),
		seed: v.string(),
		daily: v.optional(text),
		floorSize: inRange(floorSizeRange),
		traps: inRange(trapsRange),
		depth: inRange(depthRange),
		plan: planSchema(v.string()),
		exploration: v.pipe(v.string(), v.regex(new RegExp(`^[${Object.values(explored).join('')}]*$`))),
		room,
		unfinished: v.array(room),
		status: v.picklist(runStatuses),
		hasAmulet: v.boolean(),
		score: wholeNumber(),
		roomsCleared: wholeNumber(),
		hearts: wholeNumber(),
		charges: wholeNumber(),
		maxCharges: wholeNumber(1),
		abilities: v.array(text),
		choice: v.optional(choice),
		met: v.array(v.string()),
		cause: v.optional(text),
		revision: v.optional(v.literal(revision)),
		origin: v.optional(v.object({depth: v.optional(inRange(depthRange))})),
	});
}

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
		encounterOf(kindAt(ruleset, plan, at)).isSound(board)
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
function isSoundRun(ruleset: Ruleset, run: Run): boolean {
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

/** Accepts every run that the rules can make, and none that would break them or the screens. */
export function runSchema(ruleset: Ruleset): v.GenericSchema<unknown, Run> {
	// The last check reads the parts, so it may run only when each of them has passed its own.
	return v.pipe(
		runOutline(ruleset),
		v.rawCheck(({dataset, addIssue}) => {
			if (dataset.typed && !dataset.issues && !isSoundRun(ruleset, dataset.value)) {
				addIssue({message: 'the parts of the run do not fit together'});
			}
		}),
	);
}
