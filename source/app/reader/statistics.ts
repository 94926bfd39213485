import {layoutTitle, levels, presetNameOf, presetNames, presets} from '../../game/setup.js';
import {bestsOf, emptyTally, gamesPlayed, type Result, type Tally, tallyFor} from '../../game/tallies.js';
import {delveReplayEntries} from '../../modes/delve/state/replays.js';
import {dungeonReplayEntries} from '../../modes/dungeon/state/replays.js';
import {roomReplayEntries} from '../../modes/rooms/state/replays.js';
import type {Records} from '../../storage/records.js';
import {timeText} from '../../text/time.js';
import type {Entry} from '../app-state.js';
import {rememberLast} from '../remember-last.js';

/** What one page of the statistics is about. */
export type Subject =
	'overview' | Tally | {readonly formOn: Tally} | 'losses' | 'patterns' | 'rooms' | 'delve' | 'dungeon';

export function tallyTitle(tally: Tally): string {
	return `${layoutTitle(tally)}${tally.noGuess ? ` NG${tally.level ?? ''}` : ''}`;
}

/** The presets, played or not, and then every other board that has been played. */
export const talliesOf = rememberLast(({classic}: Records): Tally[] => {
	// There may be thousands, so they are gone through once, and not for each preset and level.
	const known = {...classic, boards: classic.boards.filter(presetNameOf)};
	const ofPresets = presetNames.flatMap(name => [
		tallyFor(known, presets[name], false) ?? emptyTally(presets[name], false),
		...[undefined, ...levels].map(level => tallyFor(known, presets[name], true, level) ?? []),
	]);
	const listed = new Set(known.boards);
	return [...ofPresets.flat(), ...classic.boards.filter(tally => !listed.has(tally))];
});

export const subjectsOf = rememberLast((records: Records): Subject[] => [
	'overview',
	...(records.delveReplays.length + records.delve.tallies.length + records.delve.graveyard.length > 0
		? (['delve'] as const)
		: []),
	...talliesOf(records).flatMap(tally => (tally.best.length > 0 ? [tally, {formOn: tally}] : [])),
	...(gamesPlayed(records.classic) > 0 ? (['losses'] as const) : []),
	'patterns',
	...(records.rooms.tallies.length + records.rooms.practice.played > 0 ? (['rooms'] as const) : []),
	'dungeon',
]);

function replayEntry(label: string, {id, date, elapsed}: Result, about: string): Entry {
	return {label, value: timeText(elapsed), detail: `${about}, ${date}.`, action: {type: 'watch', id}};
}

export function replaysOn(subject: Subject, {classic, delveReplays, dungeon, roomReplays}: Records): Entry[] {
	if (subject === 'dungeon') return dungeonReplayEntries(dungeon);
	if (subject === 'rooms') return roomReplayEntries(roomReplays);
	if (subject === 'delve') return delveReplayEntries(delveReplays);
	if (typeof subject === 'object' && 'formOn' in subject) {
		const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(subject.formOn);
		const bests = Object.entries({'Best 3BV/s': bestSpeed, 'Most efficient': bestEfficiency, 'No flags': bestNoFlag});
		return bests.flatMap(([label, result]) => (result ? replayEntry(label, result, tallyTitle(subject.formOn)) : []));
	}
	if (typeof subject === 'object')
		return subject.best.map((result, index) => replayEntry(`No. ${index + 1}`, result, tallyTitle(subject)));
	if (subject !== 'overview' && subject !== 'losses') return [];
	return classic.recent
		.filter(({won}) => subject === 'overview' || !won)
		.map(game => replayEntry(`${game.won ? 'Won' : 'Lost'} ${layoutTitle(game)}`, game, layoutTitle(game)));
}
