import {idOf, isFinished, kindOf, type Play} from '../../storage/session.js';
import {animate} from '../animations.js';
import {type AppState, emit, type Screen} from '../app-state.js';
import type {PlayController} from '../feature.js';
import {modeOf} from '../registry.js';
import {changePlayScreen, playOf, playScreenOf} from './screen.js';

export function idInHand(state: AppState): string | undefined {
	const play = playOf(state);
	return play && idOf(play);
}

export function controllerOf(state: AppState, play: Play): PlayController {
	const screen = playScreenOf(state);
	return screen?.play === play ? screen.controller : modeOf(play).play.controller;
}

export function playTitle(state: AppState, play: Play): string {
	return controllerOf(state, play).title(play);
}

export function slotOf(state: AppState, play: Play): string {
	return controllerOf(state, play).slot(play);
}

/** The plays that can be continued, the latest first. */
export function keptPlays(state: AppState): readonly Play[] {
	const play = playOf(state);
	if (!play) return state.shelf;
	const others = state.shelf.filter(other => idOf(other) !== idOf(play));
	return controllerOf(state, play).isWorthKeeping(play) && !isFinished(play) ? [play, ...others] : others;
}

function keeping(state: AppState, fromRevision: number): AppState {
	const play = playOf(state);
	return play && controllerOf(state, play).isWorthKeeping(play)
		? emit(state, {type: 'keep', play, fromRevision})
		: state;
}

/** Saves the cursor and the clock, which change without a move. */
export function keepPlay(state: AppState): AppState {
	const play = playOf(state);
	return play && !isFinished(play) ? keeping(state, play.revision) : state;
}

/** The one way in which a change to a play enters the state, and so is saved. */
export function commitPlay(state: AppState, changed: Play): AppState {
	return keeping(changePlayScreen(state, {play: {...changed, revision: changed.revision + 1}}), changed.revision);
}

/** Puts any play on the shelf, and leaves this screen alone on the stack. */
export function startAfresh(state: AppState, screen: Screen): AppState {
	return {...keepPlay(state), shelf: keptPlays(state), stack: [screen], messages: [], animations: undefined};
}

/** Takes the play off the stack without saving it. The caller goes on to another screen. */
export function dropPlay(state: AppState): AppState {
	return {...state, stack: [{kind: 'splash'}]};
}

export function takeUp(state: AppState, play: Play, controller: PlayController = controllerOf(state, play)): AppState {
	const tapVerb = state.flaggingIn === idOf(play) && state.settings.pointer === 'one-tap' ? 'mark' : 'reveal';
	const screen: Screen = {kind: 'play', controller, play: {...play, holder: undefined}, ending: [], tapVerb};
	return {...startAfresh(state, screen), messages: controller.greeting(play, false)};
}

/** For a job whose answer is of use only until the next change to the play. */
export function whileUnchanged(state: AppState): (later: AppState) => boolean {
	const play = playOf(state);
	return later => {
		const present = playOf(later);
		return play !== undefined && present?.revision === play.revision && idOf(present) === idOf(play);
	};
}

/** The ring and the bell that end a game or a room. What its last move set off plays on. */
export function celebrate(state: AppState, isWin: boolean): AppState {
	const kind = isWin ? 'win' : 'loss';
	const ringed = animate(state, ...(state.animations ?? []).filter(({at}) => at === state.now), {
		kind,
		cell: playOf(state)?.cursor ?? 0,
		lasts: 480,
	});
	return emit(ringed, {type: 'signal', signal: kind});
}

/** The buzz that tells a finger of a flag. */
export function signalFlag(state: AppState): AppState {
	return emit(state, {type: 'signal', signal: 'flag'});
}

/** For when the player has been shown what gives the play in hand away. */
export function madePractice(state: AppState): AppState {
	const play = playOf(state) as Play;
	return commitPlay(state, kindOf(play).asPractice(play));
}
