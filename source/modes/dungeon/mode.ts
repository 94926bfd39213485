import {type FormPosition, formScreen} from '../../app/forms.js';
import type {Bindings} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {runFeature} from '../../app/run/feature.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {commands} from './commands/list.js';
import {dungeonForm, hallExhibit} from './form.js';
import {help} from './help.js';
import * as jobs from './jobs.js';
import {menu} from './menu.js';
import {type DungeonRecords, dailyRun, dungeon} from './records.js';
import type {DeathProof} from './rules/index.js';
import type {RunMove} from './rules/model/turn.js';
import {dungeonController} from './state/controller.js';
import {beginDailyRun, enterDungeon} from './state/starting.js';
import {statistics} from './statistics.js';
import {type RunPlay, runKind} from './stored.js';
import {dungeonPresenter} from './views/presenter.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		'start-run': {floorSize?: number | undefined; traps?: number | undefined};
		'run-move': {move: RunMove};
		gift: {offer: number};
	}
	interface Screens {
		'dungeon-form': FormPosition;
	}
	interface Contexts {
		room: true;
		cleared: true;
		dead: true;
	}
	interface PlayScreen {
		/** Why the run's last move was fatal, once that has been worked out. */
		readonly proof?: DeathProof | undefined;
	}
	interface Plays {
		run: RunPlay;
	}
	interface Jobs extends OwnJobs {}
	interface Records {
		readonly dungeon: DungeonRecords;
		readonly dailyRun: DailyRecord | undefined;
	}
}

const bindings: Bindings = [
	{
		contexts: ['dead'],
		name: 'Enter',
		hint: 'Enter summary',
		leads: true,
		keys: {enter: {type: 'open', screen: 'summary'}},
	},
	{contexts: ['room'], name: 's', keys: {s: {type: 'save'}}},
];

export const mode: Mode = {
	id: 'dungeon',
	uses: [runFeature, replayFeature],
	play: {stored: runKind, controller: dungeonController, present: dungeonPresenter},
	records: {dungeon, dailyRun},
	totals: ({dungeon: {runs, victories, bestDepth}}) => ({played: runs, won: victories, deepest: bestDepth}),
	commands,
	menu,
	daily: {
		name: 'dungeon',
		record: records => records.dailyRun,
		begin: beginDailyRun,
		exhibits: () => [hallExhibit({floorSize: 4, traps: 15})],
	},
	statistics,
	help,
	lines: {help: ['dungeon, daily dungeon: start, or continue, a run in the dungeon.']},
	jobs,
	bindings,
	contexts: {
		room: ['moving', 'digging', 'typing', 'running', 'renewing', 'helped', 'leaving'],
		cleared: ['moving', 'typing', 'resting', 'renewing', 'helped', 'leaving'],
		dead: ['moving', 'run-over', 'copying', 'helped', 'leaving'],
	},
	screens: {'dungeon-form': formScreen(dungeonForm)},
	handlers: {'start-run': (state, {floorSize, traps}) => enterDungeon(state, floorSize, traps)},
};
