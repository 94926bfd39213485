import type {Action} from '../../app/actions.js';
import type {AppState} from '../../app/app-state.js';
import {type FormPosition, formScreen} from '../../app/forms.js';
import {all, type Bindings} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {sampleBoard} from '../../app/views/previews/samples.js';
import type {Game} from '../../game/game.js';
import {type PresetName, presets, type Setup} from '../../game/setup.js';
import {type ClassicRecords, gamesPlayed, gamesWon} from '../../game/tallies.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {gameKind} from '../../storage/kinds/game.js';
import {commands} from './commands/list.js';
import {setupIn} from './commands/named-board.js';
import {customForm} from './custom.js';
import {dailyGame} from './daily-records.js';
import {help} from './help.js';
import {menu} from './menu.js';
import {rangeForm} from './range.js';
import {classic} from './records.js';
import {gameController} from './state/controller.js';
import * as jobs from './state/jobs.js';
import {sharingFeature} from './state/sharing.js';
import {beginDailyGame, beginGame, beginGiven} from './state/starting.js';
import {presetSetup, variantsIn} from './state/variants.js';
import {statistics} from './statistics.js';
import {gamePresenter} from './views/presenter.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		'start-preset': {name: PresetName; bbbv?: Setup['bbbv']};
		'start-game': {setup: Setup};
		'start-given': {game: Game};
	}
	interface PlayScreen {
		readonly hidesFigures?: boolean;
	}
	interface Contexts {
		game: true;
		paused: true;
		ended: true;
	}
	interface Screens {
		/** `density` is the share of mines that a change of size keeps to. */
		custom: FormPosition & {density?: number | undefined};
		range: FormPosition;
	}
	interface Records {
		readonly classic: ClassicRecords;
		readonly dailyGame: DailyRecord | undefined;
	}
	interface Jobs extends OwnJobs {}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['paused'], name: 'p', hint: 'p resume', keys: all('space enter', {type: 'pause'})},
	{contexts: ['ended'], name: 'n', hint: 'n new', keys: {n: {type: 'new'}}},
	{contexts: ['game'], name: 'i', isBasic: true, hint: 'i hint', help: 'A hint: first the clues that matter, then the move and why.', keys: {i: {type: 'hint'}}},
	{contexts: ['game'], name: 'o', hint: 'o odds', help: 'Show the chance of a mine in every hidden cell.', keys: {o: {type: 'odds'}}},
	{contexts: ['game', 'paused'], name: 'p', help: 'Pause, with the board hidden.', keys: {p: {type: 'pause'}}},
	{contexts: ['game', 'paused', 'ended'], name: 's', help: 'Save as saved_game.txt. The game becomes practice.', keys: {s: {type: 'save'}}},
	{contexts: ['game', 'paused', 'ended'], name: 'r', help: 'Play the same board again, as practice.', keys: {r: {type: 'restart'}}},
	{contexts: ['ended'], name: 'w', hint: 'w watch', help: 'Watch the replay of a finished game.', keys: {w: {type: 'watch'}}},
	{contexts: ['ended'], name: 'e', hint: 'e export', help: 'Export a finished game as a board or a recording.', keys: {e: {type: 'exports'}}},
];

/** Reads "custom 12 20 30", or the numbers alone. */
function phrase(text: string, {settings}: AppState): Action | undefined {
	if (text === 'export') return {type: 'exports'};
	const size = /^custom\b ?(.*)$/.exec(text)?.[1] ?? /^\d+ \d+ \d+$/.exec(text)?.[0];
	if (size === undefined) return undefined;
	const {customTimeLimit} = settings;
	const options = {...variantsIn(settings), ...(customTimeLimit > 0 && {timeLimit: customTimeLimit})};
	return {type: 'start-game', setup: setupIn(size.split(' ').filter(Boolean), options)};
}

export const mode: Mode = {
	id: 'classic',
	uses: [sharingFeature],
	play: {stored: gameKind, controller: gameController, present: gamePresenter},
	records: {classic, dailyGame},
	totals: records => ({played: gamesPlayed(records.classic), won: gamesWon(records.classic)}),
	latestReplay: records => records.classic.recent[0]?.id,
	commands,
	menu,
	daily: {
		name: 'board',
		record: records => records.dailyGame,
		begin: beginDailyGame,
		exhibits: () => [{board: sampleBoard(presets.intermediate), isSample: true}],
	},
	statistics,
	help,
	lines: {
		help: ['beginner, intermediate, expert, custom 12 20 30, daily, new: start a classic game.'],
	},
	phrase,
	jobs,
	screens: {custom: formScreen(customForm), range: formScreen(rangeForm)},
	bindings,
	contexts: {
		game: ['moving', 'digging', 'typing', 'renewing', 'helped', 'leaving'],
		paused: ['renewing', 'helped', 'leaving'],
		ended: ['moving', 'typing', 'renewing', 'copying', 'helped', 'leaving'],
	},
	handlers: {
		'start-game': (state, {setup}) => beginGame(state, setup),
		'start-preset': (state, {name, bbbv}) =>
			beginGame(state, {...presetSetup(state.settings, name), ...(bbbv && {bbbv})}),
		'start-given': (state, {game}) => beginGiven(state, game),
	},
};
