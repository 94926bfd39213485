import {layoutTitle, presetNameOf, presetNames, presets} from '../../game/setup.js';
import {type ClassicRecords, emptyTally, type Result, type Tally, tallyFor} from '../../game/tallies.js';
import type {Records} from '../../storage/records.js';
import {timeText} from '../../text/time.js';
import type {Entry} from '../app-state.js';
import {rememberLast} from '../remember-last.js';

export function tallyTitle(tally: Tally): string {
	const {standard, noGuess, level = '', judged} = tally;
	return [layoutTitle(tally), standard && 'STD', noGuess && `NG${level}`, judged && 'J'].filter(Boolean).join(' ');
}

/** The presets, played or not, and then every other board that has been played. */
export const talliesOf = rememberLast(({classic}: Records): Tally[] => {
	// There may be thousands, so they are gone through once, and not for each preset and level.
	const known = {...classic, boards: classic.boards.filter(presetNameOf)};
	const ofPresets = presetNames.flatMap(name => {
		const plain = {...presets[name], noGuess: false};
		const first = tallyFor(known, plain) ?? emptyTally(plain);
		const variants = known.boards.filter(tally => tally !== first && presetNameOf(tally) === name);
		return [first, ...variants.sort((a, b) => (tallyTitle(a) < tallyTitle(b) ? -1 : 1))];
	});
	const listed = new Set(known.boards);
	return [...ofPresets, ...classic.boards.filter(tally => !listed.has(tally))];
});

export function replayEntry(label: string, {id, date, elapsed}: Result, about: string): Entry {
	return {label, value: timeText(elapsed), detail: `${about}, ${date}.`, action: {type: 'watch', id}};
}

/** The boards that have pages in the statistics, each with its place among the other pages. */
export function boardsWon(records: Records): {readonly tally: Tally; readonly order: number}[] {
	return talliesOf(records)
		.filter(({best}) => best.length > 0)
		.map((tally, index, {length}) => ({tally, order: 30 + index / length}));
}

export function recentReplays(games: ClassicRecords['recent']): Entry[] {
	return games.map(game => replayEntry(`${game.won ? 'Won' : 'Lost'} ${layoutTitle(game)}`, game, layoutTitle(game)));
}
