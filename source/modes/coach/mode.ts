import type {Bare} from '../../app/actions.js';
import {type AppState, emit} from '../../app/app-state.js';
import {patternPreview} from '../../app/game/previews.js';
import {all, type Bindings} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import type {ReaderPosition} from '../../app/reader/position.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {shownScreen} from '../../app/stack.js';
import type {Game} from '../../game/game.js';
import type {Replay} from '../../game/replay.js';
import {codex} from './codex.js';
import {commands} from './commands/list.js';
import type {Training} from './drills/training.js';
import {lines} from './lines.js';
import {type DrillChoice, type Drilling, sprintTime} from './state/drilling.js';
import {askForDrill, dealNextDrill, offerPatterns} from './state/drills.js';
import * as jobs from './state/jobs.js';
import {notebooksIn} from './state/notebooks.js';
import type {History, NoteRequest} from './state/notes.js';
import {answerNotes, studyGame} from './state/notes.js';
import {gameReplayFeature} from './state/replay.js';
import {coachingCommand} from './state/typed.js';
import type {Viewer} from './state/viewer.js';
import {statistics} from './statistics.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		'view-game': {replay: Replay};
		'viewer-mistake': Bare;
		/** Of the replay on the screen, or else the game that has just ended. */
		review: {isSpeed?: boolean};
		'review-speed': Bare;
		'study-speed': {best: Replay | undefined};
		'review-step': {by: number};
		'drill-mistakes': Bare;
		/** Reviews a finished game unseen, for the statistics and the drills. */
		study: {game: Game};
		drill: DrillChoice;
		'drill-patterns': {from?: number};
		'deal-drill': {training: Training; choice: DrillChoice};
		/** Reads the history of games and drills at once, for a front end in which no key waits. */
		recall: Bare;
		recalled: {history: History};
		/** By default, the replay on the screen at its present step, or the game just ended before its last move. */
		'play-from': {step?: number; replay?: Replay};
	}
	interface Requests {
		notes: {request: NoteRequest};
		'best-game': {id: string | undefined};
	}
	interface AppState {
		/** The records as they were when it was last asked for. */
		readonly recalledWith?: Records;
	}
	interface Contexts {
		replay: true;
		review: true;
		drill: true;
		'drill-over': true;
		'sprint-over': true;
	}
	interface PlayScreen {
		readonly drilling?: Drilling;
	}
	interface Screens {
		replay: Viewer;
		report: ReaderPosition;
	}
	interface Past {
		/** It can be long, so it is read only for the statistics. */
		readonly history?: History;
	}
	interface Jobs extends OwnJobs {}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['drill-over'], name: 'Enter', hint: 'Enter next', keys: all('enter space n', {type: 'new'})},
	{contexts: ['sprint-over'], name: 'n', hint: 'n again', keys: {n: {type: 'new'}}},
	{contexts: ['drill'], name: 'i', hint: 'i hint', help: 'In a drill, name the pattern; again, give the answer.', keys: {i: {type: 'hint'}}},
	{contexts: ['drill'], name: 'n', hint: 'n skip', help: 'In a drill, go on to the next.', keys: {n: {type: 'new'}}},
	{contexts: ['drill', 'drill-over', 'sprint-over'], name: 'p', hint: 'p pattern', help: 'In a drill, choose the pattern, a sprint, or no flags.', keys: {p: {type: 'drill-patterns'}}},
];

function recall(state: AppState, isAtOnce: boolean): AppState {
	return emit({...state, recalledWith: state.records}, {type: 'notes', request: {want: 'history', isAtOnce}});
}

export const mode: Mode = {
	id: 'coach',
	uses: [replayFeature, gameReplayFeature],
	commands,
	menu: () => [
		{
			section: 'learn',
			order: 30,
			label: 'Drills',
			detail: 'Practise patterns, and your own mistakes.',
			action: {type: 'drill'},
			preview: () => patternPreview('1-2-1'),
		},
		{
			section: 'learn',
			order: 31,
			label: 'Sprint',
			detail: 'As many drills as you can in a minute.',
			action: {type: 'drill', timeLeft: sprintTime},
			preview: () => patternPreview('1-2-2-1'),
		},
		{section: 'lines', order: 70, label: 'Drills', action: {type: 'drill'}},
	],
	statistics,
	help: [
		{topic: 'Afterwards', order: 22, title: 'In a replay', contexts: ['replay', 'run-replay']},
		{topic: 'Afterwards', order: 23, title: 'In a review', contexts: ['review']},
		{topic: 'Afterwards', order: 24, title: 'In a drill', contexts: ['drill']},
	],
	codex,
	lines,
	jobs,
	effects: {notes: ({request}, {storage, dispatch}) => answerNotes(notebooksIn(storage), request, dispatch)},
	bindings,
	contexts: {
		drill: ['moving', 'digging', 'typing', 'helped', 'leaving'],
		'drill-over': ['moving', 'typing', 'helped', 'leaving'],
		'sprint-over': ['moving', 'typing', 'helped', 'leaving'],
	},
	phrase: coachingCommand,
	settle(state) {
		const screen = shownScreen(state);
		// The first page tells nothing of the history, so it does not wait for that.
		if (screen.kind === 'statistics')
			return screen.page === 0 || state.recalledWith === state.records ? state : recall(state, false);
		// Drills and reviews add to the history without changing the records.
		return state.recalledWith ? {...state, recalledWith: undefined} : state;
	},
	handlers: {
		drill: (state, {pattern, noFlags, timeLeft}) => askForDrill(state, {pattern, noFlags, timeLeft}),
		'drill-patterns': (state, {from = 0}) => offerPatterns(state, from),
		'deal-drill': (state, {training, choice}) => dealNextDrill(state, training, choice),
		study: (state, {game}) => studyGame(state, game),
		recall: state => recall(state, true),
		recalled: (state, {history}) => ({...state, history}),
	},
};
