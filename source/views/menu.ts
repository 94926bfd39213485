import {layoutTitle, presetNames, presets} from '../classic/setup.js';
import type {AppState, Entry} from '../state/app-state.js';
import {fairnessEntry} from '../state/classic/fairness.js';
import {keptPlays, playTitle, slotOf} from '../state/play/plays.js';
import {screenOf} from '../state/stack.js';
import {streakOn} from '../storage/daily-record.js';
import {dailyKey} from '../storage/records.js';
import {idOf, type Play} from '../storage/session.js';

export type MenuView = {readonly title: string; readonly entries: readonly Entry[]; readonly first: number};

const lessonsLabel = 'How to play';

/** The latest play first, and then the ordinary game and run. A daily is also reached by its own entry. */
function continuing(state: AppState): Entry[] {
	const kept = keptPlays(state);
	const ordinary = (['game', 'run', 'room'] as const).flatMap(
		kind => kept.find(play => slotOf(state, play) === kind) ?? [],
	);
	return [...new Set([...kept.slice(0, 1), ...ordinary])].map(play => ({
		label: 'Continue',
		value: playTitle(state, play).replace(/ [\d:]+:\d+$/, ''),
		aside: playTitle(state, play),
		tone: 'green',
		detail: `Take up your ${play.kind} where you left it.`,
		action: {type: 'continue', id: idOf(play)},
	}));
}

function daily({records, today}: AppState, kind: Play['kind'], label: string, about: string): Entry {
	const record = records[dailyKey(kind)];
	const streak = streakOn(record, today);
	const isDone = record?.date === today;
	const detail = isDone ? record.result : `${about}, the same for everyone today. One ranked try.`;
	return {
		label,
		value: isDone ? 'done' : streak > 0 ? `streak ${streak}` : undefined,
		tone: 'cyan',
		detail,
		action: {type: 'start-daily', kind},
	};
}

function entriesOf(state: AppState, isNew: boolean): Entry[] {
	const boards = presetNames.map((name): Entry => {
		const {width, height, mines} = presets[name];
		return {
			label: layoutTitle(presets[name]),
			aside: `${width}x${height}, ${mines} mines`,
			tone: 'blue',
			detail: `Classic Minesweeper: ${width}x${height} with ${mines} mines.`,
			action: {type: 'start-preset', name},
		};
	});
	return [
		...continuing(state),
		{
			label: 'Dungeon',
			tone: 'magenta',
			detail: 'An endless roguelike. Every room is a board, and death is final.',
			action: {type: 'open', screen: 'delve'},
		},
		...boards,
		{
			label: 'Custom',
			tone: 'blue',
			detail: 'Choose the size, the mines and a time limit.',
			action: {type: 'open', screen: 'custom'},
		},
		fairnessEntry(state.settings),
		{
			label: 'Rooms',
			tone: 'magenta',
			detail: 'One small room of liars, serpents or ciphers, at the grade you choose.',
			action: {type: 'pick-room'},
		},
		daily(state, 'game', 'Daily board', 'A fair board'),
		daily(state, 'run', 'Daily dungeon', 'A dungeon'),
		{
			label: lessonsLabel,
			tone: isNew ? 'yellow' : undefined,
			detail: `${isNew ? 'New here? ' : ''}Seven tiny lessons teach it all in a minute or two.`,
			action: {type: 'lesson', index: 0},
		},
		{
			label: 'Statistics',
			detail: 'Best times, streaks, replays and the graveyard.',
			action: {type: 'open', screen: 'statistics'},
		},
		{label: 'Codex', detail: 'Every rule, with an example and a lesson.', action: {type: 'open', screen: 'codex'}},
		{label: 'Settings', detail: 'Theme, touch or click, sound and rules.', action: {type: 'open', screen: 'settings'}},
		{label: 'Help', detail: 'The rules and every key.', action: {type: 'open', screen: 'help'}},
		{label: 'Quit', detail: 'Games under way are kept.', action: {type: 'quit'}},
	];
}

export function menuView(state: AppState): MenuView {
	const isNew = screenOf(state, 'menu')?.offersLessons ?? false;
	const entries = entriesOf(state, isNew);
	const leadsToLessons = isNew && keptPlays(state).length === 0;
	return {
		title: 'Minedelve',
		entries,
		first: leadsToLessons ? entries.findIndex(({label}) => label === lessonsLabel) : 0,
	};
}
