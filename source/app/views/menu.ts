'use lazy';
import {layoutTitle, presetNames, presets} from '../../game/setup.js';
import {fairnessEntry} from '../../modes/classic/state/fairness.js';
import {firstDelveEntry, firstWinEntry, hasDelved, winsIn} from '../../modes/path/state/path.js';
import {nextDailyText} from '../../storage/daily-record.js';
import {idOf, type Play} from '../../storage/session.js';
import type {AppState, Entry, ScreenKind} from '../app-state.js';
import {openFileEntry} from '../files/feature.js';
import type {MenuSection} from '../navigation.js';
import {keptPlays, playTitle} from '../play/plays.js';
import {screenOf} from '../stack.js';
import {type DailyView, dailiesOf} from './dailies.js';
import {keptPreview} from './previews/kept.js';

const opening = (label: string, screen: ScreenKind, detail: string): Entry => ({
	label,
	detail,
	action: {type: 'open', screen},
});
const leadingTo = (section: MenuSection, label: string, detail: string): Entry => ({
	label,
	detail,
	action: {type: 'section', section},
});

const lessons: Entry = {
	label: 'How to play',
	detail: 'Seven tiny lessons teach it all in a minute or two.',
	action: {type: 'lesson', index: 0},
};

function continuing(state: AppState, play: Play): Entry {
	return {
		label: 'Continue',
		value: playTitle(state, play).replace(/ [\d:]+:\d+$/, ''),
		aside: playTitle(state, play),
		detail: `Take up your ${play.kind} where you left it.`,
		action: {type: 'continue', id: idOf(play)},
	};
}

function dailyEntry({today}: AppState, {kind, name, status, result, streak}: DailyView): Entry {
	return {
		label: `Daily ${name}`,
		value: status === 'open' ? (streak > 0 ? `streak ${streak}` : undefined) : status,
		tone: status === 'done' ? 'green' : undefined,
		detail: `${result ?? 'The same for everyone today. One ranked try'}; ${nextDailyText(today)}.`,
		action: {type: 'start-daily', kind},
	};
}

function boardEntry(name: (typeof presetNames)[number]): Entry {
	const {width, height, mines} = presets[name];
	return {
		label: layoutTitle(presets[name]),
		value: `${width}x${height}`,
		aside: `${width}x${height}, ${mines} mines`,
		detail: `${width}x${height}, ${mines} mines. The first dig is safe.`,
		action: {type: 'start-preset', name},
	};
}

/** What is kept, or else the next step: the lessons, a first win, a first delve, and then whatever is quickest. */
function firstEntry(state: AppState): Entry {
	const [latest] = keptPlays(state);
	if (latest) {
		const gauges = keptPreview(state, latest).facts.map(({label, value}) => `${label} ${value}`);
		return {...continuing(state, latest), detail: `As you left it: ${gauges.join(', ')}.`};
	}
	if (screenOf(state, 'menu')?.offersLessons) return {...lessons, detail: `New here? ${lessons.detail}`};
	if (winsIn(state.records) === 0) return firstWinEntry;
	if (!hasDelved(state.records)) return firstDelveEntry;
	return {...boardEntry('beginner'), label: 'Quick game', value: 'Beginner', aside: undefined};
}

/** Always seven, so that none of them moves. */
export function menuEntries(state: AppState): Entry[] {
	return [
		firstEntry(state),
		{
			label: 'Delve',
			detail: 'Five floors of rooms with strange rules. Cleverness pays gold.',
			action: {type: 'start-delve'},
		},
		leadingTo('classic', 'Classic', 'Beginner, Intermediate, Expert or Custom, and the classic dungeon.'),
		{
			label: 'Rooms',
			detail: 'One small room of liars, serpents or ciphers, at the grade you choose.',
			action: {type: 'pick-room'},
		},
		leadingTo('daily', 'Daily', 'A board, a delve and a dungeon, the same for everyone today.'),
		leadingTo('learn', 'Learn', 'Lessons, drills, the codex and help.'),
		leadingTo('more', 'More', 'Statistics, settings, other kept games, and the way out.'),
	];
}

const sections: Record<MenuSection, (state: AppState) => Entry[]> = {
	classic: ({settings}) => [
		...presetNames.map(boardEntry),
		opening('Custom', 'custom', 'Choose the size, the mines and a time limit.'),
		fairnessEntry(settings),
		opening('Dungeon', 'delve', 'An endless roguelike. Every room is a board, and death is final.'),
	],
	daily: state => dailiesOf(state).map(daily => dailyEntry(state, daily)),
	learn: () => [
		lessons,
		firstWinEntry,
		{label: 'Drills', detail: 'Practise patterns, and your own mistakes.', action: {type: 'drill'}},
		opening('Codex', 'codex', 'Every rule, with an example and a lesson.'),
		opening('Help', 'help', 'The rules and every key.'),
	],
	more: () => [
		opening('Statistics', 'statistics', 'Best times, streaks, replays and the graveyard.'),
		opening('Settings', 'settings', 'Theme, touch or click, sound and rules.'),
		{label: 'New delve', detail: 'Choose a hero, and start again.', action: {type: 'plan-delve'}},
		openFileEntry,
		leadingTo('kept', 'Kept games', 'Everything that is under way.'),
		{label: 'Quit', detail: 'Games under way are kept.', action: {type: 'quit'}},
	],
	kept: state =>
		keptPlays(state).map(play => ({
			...continuing(state, play),
			label: playTitle(state, play),
			value: undefined,
			aside: undefined,
		})),
};

const titles: Record<MenuSection, string> = {
	classic: 'Classic',
	daily: 'Daily',
	learn: 'Learn',
	more: 'More',
	kept: 'Kept games',
};

/** The entry that led to the screen which has just been left, or else the first. */
export function firstHighlighted(state: AppState, entries: readonly Entry[]): number {
	const opened = screenOf(state, 'menu')?.opened;
	const leadsThere = ({action}: Entry): boolean =>
		action.type === 'open'
			? action.screen === opened
			: action.type === 'section'
				? action.section === opened
				: action.type === 'browse' && opened === 'files';
	return Math.max(0, entries.findIndex(leadsThere));
}

export function sectionView(
	state: AppState,
	section: MenuSection,
): {readonly title: string; readonly entries: Entry[]} {
	const entries = sections[section](state);
	const detail = entries.length === 0 ? 'Nothing is under way.' : undefined;
	return {title: titles[section], entries: [...entries, {label: 'Back', detail, action: {type: 'back'}}]};
}
