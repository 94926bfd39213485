import * as v from 'valibot';
import {boardSchema, wholeNumber} from '../../../../board/schema.js';
import {planSchema} from '../../../../run/floors/schema.js';
import {depthRange, floorSizeRange, trapsRange} from '../../../../run/settings.js';
import {sides} from '../../../../run/sides.js';
import type {Range} from '../../../../text/range.js';
import {explored, type Run, runStatuses} from '../model/run.js';
import type {Ruleset} from '../ruleset.js';
import {isSoundRun} from './soundness.js';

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
