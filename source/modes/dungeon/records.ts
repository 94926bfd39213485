import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {dateSchema, idSchema, textSchema} from '../../storage/salvage.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import {withoutGraveSeeds} from '../../storage/unsaved.js';
import {type DungeonRecords, gravesWithReplays, noDungeonRecords, withRun} from './graveyard.js';

export const dungeon: RecordsSection<DungeonRecords> = {
	schema: ({part, list}) => {
		const whole = wholeNumber();
		const total = part(whole, 0);
		const grave = v.object({
			date: dateSchema(),
			seed: textSchema(),
			depth: whole,
			rooms: whole,
			score: whole,
			cause: textSchema(),
			victory: v.boolean(),
			practice: v.optional(v.boolean()),
			replay: v.optional(idSchema()),
		});
		const totals = {runs: total, victories: total, bestDepth: total, bestScore: total};
		const others = {
			practiceRuns: v.optional(whole),
			apart: v.optional(list(v.object({name: textSchema(), ...totals}))),
		};
		return part<DungeonRecords>(v.object({...totals, ...others, graveyard: list(grave)}), noDungeonRecords);
	},
	withPlay: (records, play, date) =>
		play.kind === 'run' ? withRun(records, play.run, date, play.practice, play.frames && play.run.id) : records,
	withoutSeeds: withoutGraveSeeds,
	replayIds: records => gravesWithReplays(records).map(({replay}) => replay),
};
