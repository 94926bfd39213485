import type {Board} from '../board/board.js';
import type {Size} from '../board/grid.js';
import type {Game} from '../classic/game.js';
import {isCleared, mapOf, type Run, roomOf} from '../content/runs.js';
import {oddsOf} from '../solver/odds/odds.js';
import {positionOf} from '../solver/position.js';
import {isFinished} from '../storage/session.js';
import type {Pointer} from '../storage/settings.js';
import type {AppState} from './app-state.js';
import {isLessonOver} from './coaching.js';
import {rememberLast} from './remember-last.js';

/** What the keys mean at the moment. */
export type Context =
	| 'splash'
	| 'menu'
	| 'settings'
	| 'dialog'
	| 'prompt'
	| 'form'
	| 'reader'
	| 'statistics'
	| 'summary'
	| 'game'
	| 'paused'
	| 'ended'
	| 'room'
	| 'cleared'
	| 'dead'
	| 'aim'
	| 'map'
	| 'replay'
	| 'lesson-over';

export const smallestTerminal: Size = {width: 40, height: 20};

export function isTooSmall({terminal}: AppState): boolean {
	return terminal.width < smallestTerminal.width || terminal.height < smallestTerminal.height;
}

export function gameOf({play}: AppState): Game | undefined {
	return play?.kind === 'game' ? play.game : undefined;
}

export function runOf({play}: AppState): Run | undefined {
	return play?.kind === 'run' ? play.run : undefined;
}

function playContext({play, isPaused}: AppState): Context {
	if (play?.kind === 'run') {
		return isFinished(play) ? 'dead' : isCleared(play.run, play.run.room.at) ? 'cleared' : 'room';
	}
	return play && isFinished(play) ? 'ended' : isPaused ? 'paused' : 'game';
}

export function contextOf(state: AppState): Context {
	if (state.dialog) return 'dialog';
	if (state.prompt) return 'prompt';
	switch (state.screen) {
		case 'play':
			if (isLessonOver(state)) return 'lesson-over';
			return state.aim ? 'aim' : playContext(state);
		case 'map':
			return state.aim ? 'aim' : 'map';
		case 'custom':
		case 'delve':
			return 'form';
		case 'help':
		case 'legend':
		case 'log':
			return 'reader';
		default:
			return state.screen;
	}
}

/** The clock counts only the time in which the board can be seen. */
export function isClockRunning(state: AppState): boolean {
	const isHidden = state.screen !== 'play' || state.dialog || state.isPaused || state.isSuspended || isTooSmall(state);
	return !isHidden && gameOf(state)?.status === 'playing';
}

export function pointerMode({settings, capabilities}: AppState): Pointer {
	return settings.pointer ?? (capabilities.termux ? 'touch' : 'mouse');
}

export function usesFingers(state: AppState): boolean {
	return pointerMode(state) !== 'mouse';
}

/** Under proot or ssh a phone cannot be told from a desk, so the first press asks. */
export function mustAskPointer({settings, capabilities, screen, dialog}: AppState): boolean {
	return (
		settings.pointer === undefined && !capabilities.termux && !dialog && (screen === 'splash' || screen === 'menu')
	);
}

export const roomView = rememberLast(roomOf);
export const mapView = rememberLast(mapOf);
export const oddsOn = rememberLast((board: Board) => oddsOf(positionOf(board)));
