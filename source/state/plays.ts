import {idOf, isFinished, type Play, subjectOf} from '../storage/session.js';
import {type AppState, emit} from './app-state.js';

/** The plays that can be continued, the latest first. */
export function keptPlays({play, shelf, lesson}: AppState): readonly Play[] {
	if (!play || lesson !== undefined) return shelf;
	const others = shelf.filter(other => idOf(other) !== idOf(play));
	return isWorthKeeping(play) && !isFinished(play) ? [play, ...others] : others;
}

/** A play is under way from its first move. Before that it can be replaced without asking, and counts for nothing. */
export function isUnderWay(play: Play): boolean {
	return play.kind === 'game' ? play.game.status === 'playing' : play.revision > 0 && !isFinished(play);
}

/** A run is kept from the start, so that leaving it does not deal a new one. */
function isWorthKeeping(play: Play): boolean {
	if (play.kind === 'run' || play.game.status === 'playing') return true;
	// A hint on a daily board must be remembered, though it is no move.
	return play.revision > 0 && (isFinished(play) || play.game.daily !== undefined);
}

/** One game, one run, and one of each daily, are kept side by side. */
export function isOfSlot(play: Play, kind: Play['kind'], isDaily: boolean): boolean {
	return play.kind === kind && (subjectOf(play).daily !== undefined) === isDaily;
}

function keeping(state: AppState, fromRevision: number): AppState {
	const {play, lesson} = state;
	return play && lesson === undefined && isWorthKeeping(play) ? emit(state, {type: 'keep', play, fromRevision}) : state;
}

/** Saves the cursor and the clock, which change without a move. */
export function keepPlay(state: AppState): AppState {
	return state.play && !isFinished(state.play) ? keeping(state, state.play.revision) : state;
}

/** The one way in which a change to a play enters the state, and so is saved. */
export function commitPlay(state: AppState, changed: Play): AppState {
	return keeping({...state, play: {...changed, revision: changed.revision + 1}}, changed.revision);
}

/** Puts the present play on the shelf, and clears all that belonged to it. */
export function shelvePlay(state: AppState): AppState {
	return {
		...keepPlay(state),
		shelf: keptPlays(state),
		play: undefined,
		lesson: undefined,
		viewer: undefined,
		dialog: undefined,
		prompt: undefined,
		hint: undefined,
		aim: undefined,
		aimRefusedAt: undefined,
		ripple: undefined,
		isPaused: false,
		showsOdds: false,
		tapVerb: 'reveal',
		messages: [],
		ending: [],
		trail: [],
	};
}

export function takeUp(state: AppState, play: Play): AppState {
	const messages = play.kind === 'run' ? play.log.slice(-2).map(text => ({text})) : [];
	return {...shelvePlay(state), screen: 'play', play: {...play, holder: undefined}, messages};
}

/** The ripple and the bell that end a game or a room. */
export function celebrate(state: AppState, isWin: boolean): AppState {
	const ripple = state.settings.animations ? {cell: state.play?.cursor ?? 0, at: state.now, isWin} : undefined;
	return emit({...state, ripple}, {type: 'signal', signal: isWin ? 'win' : 'loss'});
}
