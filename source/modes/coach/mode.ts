import type {Bare} from '../../app/actions.js';
import {type AppState, emit} from '../../app/app-state.js';
import type {Feature} from '../../app/feature.js';
import {all, type Bindings} from '../../app/keys/binding.js';
import {shownScreen} from '../../app/stack.js';
import type {Replay} from '../../game/replay.js';
import type {Records} from '../../storage/records.js';
import type {Training} from './drills/training.js';
import type {Drilling} from './state/drilling.js';
import {askForDrill, dealNextDrill, offerPatterns} from './state/drills.js';
import type {History, NoteRequest} from './state/notes.js';

declare module '../../app/mode.js' {
	interface Actions {
		drill: {pattern?: string};
		'drill-patterns': {from?: number};
		'deal-drill': {training: Training; pattern: string | undefined};
		/** Reads the history of games and drills at once, for a front end in which no key waits. */
		recall: Bare;
		recalled: {history: History};
		/** By default, the replay on the screen at its present step, or the game just ended before its last move. */
		'play-from': {step?: number; replay?: Replay};
	}
	interface Requests {
		notes: {request: NoteRequest};
	}
	interface AppState {
		/** It can be long, so it is read only for the statistics. */
		readonly history?: History;
		/** The records as they were when it was last asked for. */
		readonly recalledWith?: Records;
	}
	interface Contexts {
		drill: true;
		'drill-over': true;
	}
	interface PlayScreen {
		readonly drilling?: Drilling;
	}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['drill-over'], name: 'Enter', hint: 'Enter next', keys: all('enter space n', {type: 'new'})},
	{contexts: ['drill'], name: 'i', hint: 'i hint', help: 'In a drill, name the pattern; again, give the answer.', keys: {i: {type: 'hint'}}},
	{contexts: ['drill'], name: 'n', hint: 'n skip', help: 'In a drill, go on to the next.', keys: {n: {type: 'new'}}},
	{contexts: ['drill', 'drill-over'], name: 'p', hint: 'p pattern', help: 'In a drill, choose the pattern.', keys: {p: {type: 'drill-patterns'}}},
];

function recall(state: AppState, isAtOnce: boolean): AppState {
	return emit({...state, recalledWith: state.records}, {type: 'notes', request: {want: 'history', isAtOnce}});
}

export const coachFeature: Feature = {
	bindings,
	contexts: {
		drill: ['moving', 'digging', 'typing', 'helped', 'leaving'],
		'drill-over': ['moving', 'typing', 'helped', 'leaving'],
	},
	words: {patterns: {type: 'drill-patterns'}},
	settle(state) {
		const screen = shownScreen(state);
		// The first page tells nothing of the history, so it does not wait for that, or for the coach's code.
		if (screen.kind === 'statistics')
			return screen.page === 0 || state.recalledWith === state.records ? state : recall(state, false);
		// Drills and reviews add to the history without changing the records.
		return state.recalledWith ? {...state, recalledWith: undefined} : state;
	},
	handlers: {
		drill: (state, {pattern}) => askForDrill(state, pattern),
		'drill-patterns': (state, {from = 0}) => offerPatterns(state, from),
		'deal-drill': (state, {training, pattern}) => dealNextDrill(state, training, pattern),
		recall: state => recall(state, true),
		recalled: (state, {history}) => ({...state, history}),
	},
};
