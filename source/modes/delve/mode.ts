import type {Bare} from '../../app/actions.js';
import {all, type Bindings} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {type ReaderPosition, readerScreen} from '../../app/reader/position.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {ruledRoomFeature} from '../../app/room/feature.js';
import {runFeature} from '../../app/run/feature.js';
import type {RoomPlayView} from '../../room/view.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {codex} from './codex.js';
import {commands} from './commands/list.js';
import {help} from './help.js';
import * as jobs from './jobs.js';
import {menu} from './menu.js';
import {type DelveReplay, dailyDelve, delve, delveReplays, duelReplays, duels} from './records.js';
import type {DelveMove} from './rules/turn.js';
import {workAhead} from './state/ahead.js';
import {delveController} from './state/controller.js';
import {beginnersHero, type PlanStep, planDelve} from './state/planning.js';
import type {Offering} from './state/sight.js';
import {beginDailyDelve, beginDelve, type Departure, enterDelve, planWith} from './state/starting.js';
import {withDigsAsSet, withNoticeGiven} from './state/turn.js';
import {statistics} from './statistics.js';
import type {DelvePlay} from './stored.js';
import {storedDelve} from './stored.js';
import {added, allDelves, type DelveRecords, delveTally} from './tallies.js';
import {buildPage, delveHelpPage, newRulePage} from './views/pages.js';
import {delvePresenter} from './views/telling.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		/** Continues the living delve if it is what was asked for. Without a hero, it offers them unless `isAtOnce`. */
		'start-delve': {wish?: Partial<Departure>; isAtOnce?: boolean};
		/** For a newcomer, who cannot yet choose among heroes, ranks and pacts. */
		'first-delve': Bare;
		'plan-delve': {step?: PlanStep; wish?: Partial<Departure>};
		'begin-delve': {plan: Departure};
		'delve-move': {move: DelveMove};
		/** By default, whatever comes next in this room. */
		'delve-offer': {of?: Offering};
		/** Goes on from a guardian's picture to its board. */
		'meet-foe': Bare;
		'next-head': Bare;
		'ask-to-end': Bare;
		'copy-command': Bare;
	}
	interface Screens {
		build: ReaderPosition;
		'delve-help': ReaderPosition;
		'new-rule': ReaderPosition;
	}
	interface Contexts {
		delving: true;
		'delve-cleared': true;
		'delve-over': true;
	}
	interface PlayScreen {
		/** The board on which the proof in the spotlight was found. */
		readonly past?: RoomPlayView | undefined;
		/** After a death, which of the missed blows is being shown. */
		readonly missedAt?: number | undefined;
		/** The rules that are being introduced. */
		readonly newRules?: readonly string[];
		/** The positions and boards that the thread was lately asked for. */
		readonly askedAhead?: readonly string[];
		/** The amulet was won, and the next press says so. */
		readonly isVictoryDue?: boolean;
	}
	interface Plays {
		delve: DelvePlay;
	}
	interface Records {
		readonly duels: DelveRecords;
		readonly duelReplays: readonly DelveReplay[];
		readonly delve: DelveRecords;
		readonly dailyDelve: DailyRecord | undefined;
		readonly delveReplays: readonly DelveReplay[];
	}
	interface Jobs extends OwnJobs {}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['delve-over'], name: 'Enter', hint: 'Enter go on', leads: true, keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['delving'], name: 'i', hint: 'i hint', help: 'Light a leap, and halve its blow. Again: make the move, for no blow.', leads: true, keys: {i: {type: 'hint'}}},
	{contexts: ['delving'], name: 'v', help: 'Turn to another of the heads, for no move.', keys: {v: {type: 'next-head'}}},
	{contexts: ['delving', 'delve-cleared'], name: 'y', keys: {y: {type: 'copy-command'}}},
	{contexts: ['delving', 'delve-cleared'], name: 'g', help: 'See what is on offer: relics or wares.', keys: {g: {type: 'delve-offer'}}},
	{contexts: ['delving', 'delve-cleared', 'delve-over'], name: 'b', hint: 'b hero', help: 'Read your hero, relics, pacts and shards.', keys: {b: {type: 'open', screen: 'build'}}},
	{contexts: ['summary'], name: 'H', keys: {H: {type: 'plan-delve'}, Y: {type: 'copy-command'}}},
];

export const mode: Mode = {
	id: 'delve',
	uses: [ruledRoomFeature, runFeature, replayFeature],
	play: {stored: storedDelve, controller: delveController, present: delvePresenter},
	records: {duels, duelReplays, dailyDelve, delve, delveReplays},
	totals: records => {
		const {runs, amulets} = added(allDelves(records.duels), allDelves(records.delve));
		return {played: runs, won: amulets, deepest: added(delveTally(records.duels), delveTally(records.delve)).bestDepth};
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
	bindings,
	contexts: {
		delving: ['moving', 'digging', 'typing', 'running', 'ruled', 'proving', 'renewing', 'leaving'],
		'delve-cleared': ['moving', 'typing', 'resting', 'proving', 'renewing', 'leaving'],
		'delve-over': ['moving', 'typing', 'run-over', 'proving', 'copying', 'leaving'],
	},
	screens: {
		build: readerScreen((state, {width}) => buildPage(state, width)),
		'delve-help': readerScreen(delveHelpPage, 'rules'),
		'new-rule': readerScreen(newRulePage, 'rules'),
	},
	words: {heroes: {type: 'plan-delve'}},
	settle: state => workAhead(withDigsAsSet(withNoticeGiven(state))),
	handlers: {
		'start-delve': (state, {wish = {}, isAtOnce}) => enterDelve(state, wish, isAtOnce) ?? planDelve(state, {wish}),
		'first-delve': state => enterDelve(state, {}) ?? beginDelve(state, planWith({hero: beginnersHero.id})),
		'plan-delve': (state, action) => planDelve(state, action),
		'begin-delve': (state, {plan}) => beginDelve(state, plan),
	},
};
