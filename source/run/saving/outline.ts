import * as v from 'valibot';
import {boardSchema, wholeNumber} from '../../board/schema.js';
import type {Range} from '../../text/range.js';
import {explored, type Run, runStatuses} from '../model/run.js';
import {depthRange, floorSizeRange, trapsRange} from '../settings.js';
import {sides} from '../sides.js';

const longestText = 200;
const mostInChoice = 9;

function inRange({least, most}: Range): v.GenericSchema<unknown, number> {
	return wholeNumber(least, most);
}

/** What the runs of all rulesets have in common. It needs no content: enough to shelve a run, but not to play it. */
export function runOutline(): v.GenericSchema<unknown, Run> {
	const text = v.pipe(v.string(), v.maxLength(longestText), v.regex(/^[ -~]*$/));
	const kept = v.optional(v.record(v.string(), v.unknown()));
	const held = v.optional(v.array(text));
	const room = v.object({
		at: wholeNumber(),
		board: boardSchema(),
		doors: v.array(v.object({side: v.picklist(sides), offset: wholeNumber()})),
		runes: v.array(wholeNumber()),
		isWarded: v.boolean(),
		flagTrySpent: v.boolean(),
		kept,
	});
	const plan = v.object({
		width: inRange(floorSizeRange),
		height: inRange(floorSizeRange),
		entrance: wholeNumber(),
		stairs: wholeNumber(),
		kinds: v.union([v.string(), v.array(text)]),
		doors: v.pipe(v.string(), v.regex(/^[0-9a-f]*$/)),
	});
	const choice = v.object({
		offers: v.pipe(v.array(text), v.minLength(1), v.maxLength(mostInChoice)),
		more: wholeNumber(0, mostInChoice),
	});
	return v.object({
		id: v.string(),
		ruleset: v.optional(text),
		seed: v.string(),
		daily: v.optional(text),
		floorSize: inRange(floorSizeRange),
		traps: inRange(trapsRange),
		depth: inRange(depthRange),
		plan,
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
		held,
		kept,
		choice: v.optional(choice),
		met: v.array(v.string()),
		cause: v.optional(text),
		revision: v.optional(wholeNumber(1)),
		origin: v.optional(v.object({depth: v.optional(inRange(depthRange)), held, kept})),
	});
}
