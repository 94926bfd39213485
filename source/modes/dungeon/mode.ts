import type {PlayController} from '../../app/feature.js';
import {type FormPosition, formScreen} from '../../app/forms.js';
import type {Mode} from '../../app/mode.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {runFeature} from '../../app/run/feature.js';
import {runMode} from '../../app/run/state/mode.js';
import {runMode as runPresenter} from '../../app/run/views/mode.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {type RunPlay, runKind} from '../../storage/kinds/run.js';
import {isFinished} from '../../storage/session.js';
import {commands} from './commands/list.js';
import {dailyRun} from './daily-records.js';
import {dungeonForm} from './form.js';
import type {DungeonRecords} from './graveyard.js';
import {help} from './help.js';
import {menu} from './menu.js';
import {dungeon} from './records.js';
import {dungeon as ruleset} from './rules/index.js';
import {beginDailyRun, enterDungeon} from './state/starting.js';
import {statistics} from './statistics.js';
import {hallExhibit} from './views/floor-preview.js';

declare module '../../app/mode.js' {
	interface Actions {
		'start-run': {floorSize?: number | undefined; traps?: number | undefined};
	}
	interface Screens {
		'dungeon-form': FormPosition;
	}
	interface Records {
		readonly dungeon: DungeonRecords;
		readonly dailyRun: DailyRecord | undefined;
	}
}

const controller: PlayController<RunPlay> = {
	...runMode,
	isRun: true,
	helpTopic: 'Dungeon',
	costOf: (play, {type}) => (type === 'copy' && !isFinished(play) && !play.practice ? 'seed' : undefined),
};

export const mode: Mode = {
	id: 'dungeon',
	uses: [runFeature, replayFeature],
	play: {stored: runKind('dungeon'), controller, present: runPresenter},
	ruleset,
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
	screens: {'dungeon-form': formScreen(dungeonForm)},
	handlers: {'start-run': (state, {floorSize, traps}) => enterDungeon(state, floorSize, traps)},
};
