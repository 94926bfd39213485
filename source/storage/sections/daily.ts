import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {type DailyRecord, type DailyTry, withDailyTry} from '../daily-record.js';
import {dateSchema, textSchema} from '../salvage.js';
import type {Play} from '../session.js';
import type {RecordsSection} from './section.js';

/** The section of one kind of daily. `tryIn` gives nothing for a play that is no try at it. */
export function dailySection(tryIn: (play: Play) => DailyTry | undefined): RecordsSection<DailyRecord | undefined> {
	return {
		schema: ({part}) => {
			const total = part(wholeNumber(), 0);
			const record = v.object({
				date: dateSchema(),
				result: textSchema(),
				grid: v.optional(textSchema()),
				streak: total,
				longestStreak: total,
			});
			return part<DailyRecord | undefined>(record, undefined);
		},
		withPlay: (record, play, today) => {
			const made = tryIn(play);
			return made ? withDailyTry(record, made, today) : record;
		},
	};
}
