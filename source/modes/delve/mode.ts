import type {Bare} from '../../app/actions.js';
import type {Feature} from '../../app/feature.js';
import {all, type Bindings, each} from '../../app/keys/binding.js';
import {type ReaderPosition, readerScreen} from '../../app/reader/position.js';
import type {Cell} from '../../board/grid.js';
import type {RunMove} from '../runs.js';
import type {DelveSummary} from './rules/index.js';
import {delveMode} from './state/mode.js';
import {backFromSeed, type PlanStep, planDelve} from './state/planning.js';
import {beginDailyDelve, beginDelve, enterDelve, type Plan} from './state/starting.js';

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

/** It stands outside delve/, and names what is there only inside functions, so that a classic launch loads none of that. */
export const delveFeature: Feature = {
	modes: {delve: () => delveMode},
	dailies: {delve: state => beginDailyDelve(state)},
	bindings,
	contexts: {
		delving: ['moving', 'digging', 'typing', 'ruled', 'proving', 'renewing', 'leaving'],
		'delve-cleared': ['moving', 'typing', 'proving', 'renewing', 'leaving'],
		'delve-over': ['moving', 'typing', 'proving', 'copying', 'leaving'],
		'delve-summary': ['copying', 'scrolling', 'returning'],
	},
	screens: {
		build: readerScreen,
		'delve-help': () => readerScreen('rules'),
		'delve-legend': readerScreen,
		'delve-summary': () => readerScreen('delve-summary'),
	},
	words: {heroes: {type: 'plan-delve'}},
	settle: state => (state.seededPlan ? backFromSeed(state) : state),
	handlers: {
		'start-delve': (state, {wish = {}, isAtOnce}) => enterDelve(state, wish, isAtOnce) ?? planDelve(state, {wish}),
		'plan-delve': (state, action) => planDelve(state, action),
		'begin-delve': (state, {plan}) => beginDelve(state, plan, true),
	},
};
