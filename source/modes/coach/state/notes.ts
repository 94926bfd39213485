import type {Action} from '../../../app/actions.js';
import {type AppState, emit} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {areaOf} from '../../../board/grid.js';
import type {Game} from '../../../game/game.js';
import {causes, type GameNote, type PastGame, pastGames} from '../../../game/history.js';
import {loggedReplayOf} from '../../../game/replay.js';
import {isMistake} from '../analysis/moment.js';
import type {MistakeCard} from '../drills/cards.js';
import {type DrillNote, type Training, trainingOf} from '../drills/training.js';
import type {DrillChoice} from './drilling.js';
import type {Notebooks} from './notebooks.js';

/** What the coach asks of its files. */
export type NoteRequest =
	| {readonly want: 'add'; readonly games: readonly GameNote[]; readonly drills: readonly DrillNote[]}
	| {readonly want: 'history'; readonly isAtOnce: boolean}
	| {readonly want: 'training'; readonly choice: DrillChoice};

export type History = {readonly games: readonly PastGame[]; readonly training: Training};

export function historyIn({games, drills}: Notebooks): History {
	return {games: pastGames(games.read()), training: trainingOf(drills.read())};
}

/** A few milliseconds of reading. */
const sliceBytes = 100_000;

/** A long history is read in slices, between which keys are answered, unless it is wanted at once. */
export function answerNotes(notebooks: Notebooks, request: NoteRequest, dispatch: (action: Action) => void): void {
	const {games, drills} = notebooks;
	if (request.want === 'add') {
		games.add(request.games);
		drills.add(request.drills);
	} else if (request.want === 'training') {
		dispatch({type: 'deal-drill', training: trainingOf(drills.read()), choice: request.choice});
	} else if (!request.isAtOnce && (games.readAhead(sliceBytes) || drills.readAhead(sliceBytes))) {
		setImmediate(answerNotes, notebooks, request, dispatch);
	} else dispatch({type: 'recalled', history: historyIn(notebooks)});
}

export function addNotes(state: AppState, games: readonly GameNote[], drills: readonly DrillNote[]): AppState {
	return emit(state, {type: 'notes', request: {want: 'add', games, drills}});
}

export function cardNotes({today}: AppState, cards: readonly MistakeCard[]): DrillNote[] {
	return cards.map(card => ({type: 'card', date: today, ...card}));
}

/** Jobs run one at a time, and the review of a larger board would keep the next game's hints waiting for seconds. */
const largestStudied = 10_000;

/** Reviews a finished game for the statistics and the drills, whatever the player goes on to do. */
export function studyGame(state: AppState, game: Game): AppState {
	if (areaOf(game.setup) > largestStudied) return state;
	return startJob(state, {
		name: 'review',
		input: loggedReplayOf(game),
		onAnswer(later, {moments, numbers, survival, timings, cards}) {
			const fatal = moments.find(({isFatal}) => isFatal)?.kind;
			const cause = causes.find(each => each === fatal);
			const mistakes = moments.filter(isMistake).length;
			const findings = {type: 'review', id: game.id, zini: numbers.zini, cause, mistakes, survival, timings} as const;
			return addNotes(later, [findings], cardNotes(later, cards));
		},
	});
}
