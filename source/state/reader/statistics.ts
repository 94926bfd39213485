import {timeText} from '../../board/text.js';
import {emptyTally, type Result, type Tally, tallyFor} from '../../classic/records.js';
import {layoutTitle, levels, presetNameOf, presetNames, presets} from '../../classic/setup.js';
import type {Records} from '../../storage/records.js';
import type {Entry} from '../app-state.js';
import {rememberLast} from '../remember-last.js';

/** What one page of the statistics is about. */
export type Subject = 'overview' | Tally | 'rooms' | 'dungeon';

export function tallyTitle(tally: Tally): string {
	return `${layoutTitle(tally)}${tally.noGuess ? ` NG${tally.level ?? ''}` : ''}`;
}

/** The presets, played or not, and then every other board that has been played. */
export function talliesOf({classic}: Records): Tally[] {
	const ofPresets = presetNames.flatMap(name => [
		tallyFor(classic, presets[name], false) ?? emptyTally(presets[name], false),
		...[undefined, ...levels].map(level => tallyFor(classic, presets[name], true, level) ?? []),
	]);
	return [...ofPresets.flat(), ...classic.boards.filter(tally => !presetNameOf(tally))];
}

export const subjectsOf = rememberLast((records: Records): Subject[] => [
	'overview',
	...talliesOf(records).filter(({best}) => best.length > 0),
	...(records.rooms.tallies.length + records.rooms.practice.played > 0 ? (['rooms'] as const) : []),
	'dungeon',
]);

function replayEntry(label: string, {id, date, elapsed}: Result, about: string): Entry {
	return {label, value: timeText(elapsed), detail: `${about}, ${date}.`, action: {type: 'watch', id}};
}

export function replaysOn(subject: Subject, {classic}: Records): Entry[] {
	if (subject === 'dungeon' || subject === 'rooms') return [];
	if (subject !== 'overview')
		return subject.best.map((result, index) => replayEntry(`No. ${index + 1}`, result, tallyTitle(subject)));
	return classic.recent.map(game =>
		replayEntry(`${game.won ? 'Won' : 'Lost'} ${layoutTitle(game)}`, game, layoutTitle(game)),
	);
}
