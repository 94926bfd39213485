import type {Bare} from '../../app/actions.js';
import {all, type Bindings, each, selectThenAct, tapToScroll} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {type ReaderPosition, readerScreen} from '../../app/reader/position.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {ruledRoomFeature} from '../../app/room/feature.js';
import {runFeature} from '../../app/run/feature.js';
import type {Cell} from '../../board/grid.js';
import type {RunMove} from '../../run/runs.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {type RunPlay, runKind} from '../../storage/kinds/run.js';
import {codex} from './codex.js';
import {commands} from './commands/list.js';
import {help} from './help.js';
import {menu} from './menu.js';
import {type DelveReplay, dailyDelve, delve, delveReplays} from './records.js';
import type {DelveSummary} from './rules/index.js';
import {allDelves, type DelveRecords, delveTally} from './rules/records.js';
import {delve as ruleset} from './rules/ruleset.js';
import * as jobs from './state/jobs.js';
import {delveMode} from './state/mode.js';
import {backFromSeed, type PlanStep, planDelve} from './state/planning.js';
import {beginDailyDelve, beginDelve, enterDelve, type Plan} from './state/starting.js';
import {statistics} from './statistics.js';
import {delveMode as delvePresenter} from './views/mode.js';
import {buildPage, delveHelpPage, delveLegendPage} from './views/pages.js';
import {delvePlace} from './views/place.js';
import {delveSummaryPage} from './views/summary.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		/** Continues the living delve if it is what was asked for. Without a hero, it offers them unless `isAtOnce`. */
		'start-delve': {wish?: Partial<Plan>; isAtOnce?: boolean};
		'plan-delve': {step?: PlanStep; wish?: Partial<Plan>; seed?: string};
		'begin-delve': {plan: Plan};
		/** By default, whatever comes next in this room. */
		'delve-choice': {of?: 'relics' | 'wares' | 'sales' | 'ways'; first?: number};
		/** Shows what a move would cost, and makes it only on a yes. */
		'delve-ask': {move: RunMove};
		/** The yes. */
		'delve-agree': {move: RunMove};
		'copy-command': Bare;
	}
	interface Screens {
		build: ReaderPosition;
		'delve-help': ReaderPosition;
		'delve-legend': ReaderPosition;
		'delve-summary': ReaderPosition;
	}
	interface AppState {
		/** The plan to come back to, while its seed is being typed. */
		readonly seededPlan?: Plan | undefined;
	}
	interface Contexts {
		delving: true;
		'delve-cleared': true;
		'delve-over': true;
		'delve-summary': true;
	}
	interface PlayScreen {
		/** The board whose cells the spotlight names, where a room has several. */
		readonly litBoard?: number | undefined;
		/** Of a delve that has ended in death, once its proof has been worked out. */
		readonly obituary?: DelveSummary | undefined;
		/** The cursor's tile when an ability or a choice last took Enter. A dig there may be one press too many. */
		readonly waryOf?: Cell | undefined;
	}
	interface Records {
		readonly delve: DelveRecords;
		readonly dailyDelve: DailyRecord | undefined;
		readonly delveReplays: readonly DelveReplay[];
	}
	interface Jobs extends OwnJobs {}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['delve-cleared'], name: 'Enter', hint: 'Enter go on', help: 'In a cleared room: the relics, the wares, the stairs or the doors.', leads: true, keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['delve-over'], name: 'Enter', hint: 'Enter summary', leads: true, keys: {enter: {type: 'open', screen: 'summary'}}},
	{contexts: ['delve-over', 'delve-summary'], name: 'n', hint: 'n new run', keys: {n: {type: 'new'}}},
	{contexts: ['delve-over', 'delve-summary'], name: 'r', hint: 'r replay', help: 'Watch the whole run.', keys: {r: {type: 'watch'}}},
	{contexts: ['delve-summary'], name: 'H', hint: 'H heroes', keys: {H: {type: 'plan-delve'}}},
	{contexts: ['delve-summary'], name: 'Y', hint: 'Y copy seed', keys: {Y: {type: 'copy-command'}}},
	{contexts: ['delving'], name: '1, 2', hint: '1 2 ability', help: "Aim the Probe, which costs a heart; use the hero's ability.", keys: each('1 2', digit => ({type: 'ability', slot: Number(digit) - 1}))},
	{contexts: ['delving'], name: 'i', help: 'A hint: where to look, then the move. It ends a row of leaps, and its tile pays nothing.', keys: {i: {type: 'hint'}}},
	{contexts: ['delving', 'delve-cleared'], name: 'y', keys: {y: {type: 'copy-command'}}},
	{contexts: ['delving'], name: 'o', keys: {o: {type: 'odds'}, r: {type: 'restart'}}},
	{contexts: ['delving', 'delve-cleared'], name: 'g', help: 'Get what is on offer: relics, wares or a shard.', keys: {g: {type: 'delve-choice'}}},
	{contexts: ['delving', 'delve-cleared', 'delve-over'], name: 'm', hint: 'm map', help: 'Show the map of the floor.', keys: {m: {type: 'map'}}},
	{contexts: ['delving', 'delve-cleared', 'delve-over'], name: 'b', hint: 'b build', help: 'Read your hero, relics, pacts and shards.', keys: {b: {type: 'open', screen: 'build'}}},
	{contexts: ['delve-cleared'], name: '>', help: 'Choose a way down the stairs.', keys: {'>': {type: 'delve-choice', of: 'ways'}}},
	{contexts: ['delving', 'delve-cleared', 'delve-over'], name: 'L', help: 'Read the log of messages.', keys: {L: {type: 'open', screen: 'log'}}},
];

export const mode: Mode = {
	id: 'delve',
	uses: [ruledRoomFeature, runFeature, replayFeature],
	play: {
		stored: runKind('delve'),
		controller: {...delveMode, isRun: true, helpTopic: 'Delve', place: ({run}: RunPlay) => delvePlace(run)},
		present: delvePresenter,
	},
	ruleset,
	records: {delve, dailyDelve, delveReplays},
	totals: records => {
		const {runs, amulets} = allDelves(records.delve);
		return {played: runs, won: amulets, deepest: delveTally(records.delve).bestDepth};
	},
	commands,
	menu,
	daily: {
		name: 'delve',
		record: records => records.dailyDelve,
		begin: beginDailyDelve,
		exhibits: () => [{picture: 'dragon'}, {picture: 'rogue'}],
	},
	statistics,
	help,
	codex,
	lines: {help: ['delve, daily delve: start, or continue, a delve.']},
	jobs,
	fingerHints: {delving: selectThenAct, 'delve-summary': tapToScroll},
	bindings,
	contexts: {
		delving: ['moving', 'digging', 'typing', 'ruled', 'proving', 'renewing', 'leaving'],
		'delve-cleared': ['moving', 'typing', 'proving', 'renewing', 'leaving'],
		'delve-over': ['moving', 'typing', 'proving', 'copying', 'leaving'],
		'delve-summary': ['copying', 'scrolling', 'returning'],
	},
	screens: {
		build: readerScreen((state, {width}) => buildPage(state, width)),
		'delve-help': readerScreen(delveHelpPage, 'rules'),
		'delve-legend': readerScreen((state, {width}) => delveLegendPage(state, width)),
		'delve-summary': readerScreen(delveSummaryPage, 'delve-summary'),
	},
	words: {heroes: {type: 'plan-delve'}},
	settle: state => (state.seededPlan ? backFromSeed(state) : state),
	handlers: {
		'start-delve': (state, {wish = {}, isAtOnce}) => enterDelve(state, wish, isAtOnce) ?? planDelve(state, {wish}),
		'plan-delve': (state, action) => planDelve(state, action),
		'begin-delve': (state, {plan}) => beginDelve(state, plan, true),
	},
};
