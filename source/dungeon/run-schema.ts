import * as v from 'valibot';
import {blownCells} from '../board/board.js';
import {areaOf, type Cell} from '../board/grid.js';
import {boardSchema, wholeNumber} from '../board/schema.js';
import type {Range} from '../board/text.js';
import {abilities, permanentAbility} from './abilities/index.js';
import {abilitySlots, giftIds, mostOfEach} from './gifts.js';
import {hasMonsters, ranksOf} from './lair.js';
import {mapOf} from './map.js';
import {commonLevels} from './monsters.js';
import {beside, isRoom, kindAt, type Plan, patternAt, rock, roomsOf, walksFrom} from './plan.js';
import type {Room} from './room.js';
import {roomKinds} from './rooms/index.js';
import {explored, type Run, runStatuses} from './run.js';
import {depthRange, floorSizeRange, trapsRange} from './settings.js';
import {largestRoomSide, wallLength} from './shell.js';
import {opposite, sides, sidesOf} from './sides.js';

const longestText = 200;

function inRange({least, most}: Range): v.GenericSchema<unknown, number> {
	return wholeNumber(least, most);
}

function madeOf(characters: readonly string[]): v.GenericSchema<unknown, string> {
	return v.pipe(
		v.string(),
		v.check(layer => [...layer].every(character => characters.includes(character)), 'a map holds an unknown letter'),
	);
}

function doorsMatch(plan: Plan, room: Cell): boolean {
	const doors = sidesOf(patternAt(plan, room));
	const leadsBack = doors.every(side => {
		const other = beside(plan, room, side);
		return other !== undefined && isRoom(plan, other) && sidesOf(patternAt(plan, other)).includes(opposite[side]);
	});
	return doors.length > 0 && leadsBack;
}

function isSoundPlan(plan: Plan): boolean {
	if (plan.kinds.length !== areaOf(plan) || plan.doors.length !== areaOf(plan)) return false;
	const rooms = roomsOf(plan);
	return (
		rooms.includes(plan.entrance) &&
		rooms.includes(plan.stairs) &&
		rooms.every(room => doorsMatch(plan, room) && (room === plan.stairs) === (kindAt(plan, room).isExit === true)) &&
		walksFrom(plan, plan.entrance, () => true).size === rooms.length
	);
}

function fitsPlan(plan: Plan, {at, board, doors, runes}: Room): boolean {
	const {field} = board;
	if (!isRoom(plan, at) || Math.max(field.width, field.height) > largestRoomSide) return false;
	const {monsters} = kindAt(plan, at);
	return (
		doors.map(door => door.side).join() === sidesOf(patternAt(plan, at)).join() &&
		doors.every(({side, offset}) => offset < wallLength(field, side)) &&
		[...runes, ...(field.fog ?? [])].every(cell => cell < areaOf(field)) &&
		(monsters ? !field.tiles.includes('*') && ranksOf(board).length <= commonLevels + 1 : !hasMonsters(board))
	);
}

/** Whether the map would make sense with every room cleared. A plan that breaks a public rule leaves it blank. */
function keepsTheRules(run: Run): boolean {
	return mapOf({...run, exploration: explored.cleared.repeat(areaOf(run.plan))}).stairsPlaces.length > 0;
}

function isSoundRun(run: Run): boolean {
	const {plan, room, exploration} = run;
	return (
		isSoundPlan(plan) &&
		exploration.length === areaOf(plan) &&
		[room, ...run.unfinished].every(other => fitsPlan(plan, other)) &&
		(run.status === 'dead') === blownCells(room.board).length > 0 &&
		(run.status === 'dead') === (run.hearts === 0) &&
		run.abilities[0] === permanentAbility.id &&
		run.charges <= run.maxCharges &&
		keepsTheRules(run)
	);
}

/** Accepts every run that the rules can make, and none that would break them or the screens. */
export function runSchema(): v.GenericSchema<unknown, Run> {
	const text = v.pipe(v.string(), v.maxLength(longestText), v.regex(/^[ -~]*$/));
	const room = v.object({
		at: wholeNumber(),
		board: boardSchema(),
		doors: v.array(v.object({side: v.picklist(sides), offset: wholeNumber()})),
		runes: v.array(wholeNumber()),
		isWarded: v.boolean(),
		flagTrySpent: v.boolean(),
	});
	const plan = v.object({
		width: inRange(floorSizeRange),
		height: inRange(floorSizeRange),
		entrance: wholeNumber(),
		stairs: wholeNumber(),
		kinds: madeOf([rock, ...roomKinds.map(kind => kind.letter)]),
		doors: v.pipe(v.string(), v.regex(/^[0-9a-f]*$/)),
	});
	const choice = v.object({
		offers: v.pipe(v.array(v.picklist(giftIds())), v.minLength(1), v.maxLength(mostOfEach)),
		more: wholeNumber(0, mostOfEach),
	});
	const shape: v.GenericSchema<unknown, Run> = v.object({
		id: v.string(),
		seed: v.string(),
		daily: v.optional(text),
		floorSize: inRange(floorSizeRange),
		traps: inRange(trapsRange),
		depth: inRange(depthRange),
		plan,
		exploration: madeOf(Object.values(explored)),
		room,
		unfinished: v.array(room),
		status: v.picklist(runStatuses),
		hasAmulet: v.boolean(),
		score: wholeNumber(),
		roomsCleared: wholeNumber(),
		hearts: wholeNumber(0, mostOfEach),
		charges: wholeNumber(0, mostOfEach),
		maxCharges: wholeNumber(1, mostOfEach),
		abilities: v.pipe(v.array(v.picklist(abilities.map(ability => ability.id))), v.maxLength(abilitySlots)),
		choice: v.optional(choice),
		met: v.array(v.string()),
		cause: v.optional(text),
	});
	// The last check reads the parts, so it may run only when each of them has passed its own.
	return v.pipe(
		shape,
		v.rawCheck(({dataset, addIssue}) => {
			if (dataset.typed && !dataset.issues && !isSoundRun(dataset.value)) {
				addIssue({message: 'the parts of the run do not fit together'});
			}
		}),
	);
}
