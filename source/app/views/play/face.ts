import {isFinished} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import {shownScreen} from '../../stack.js';

/** A run has none, since a slip of the finger must not end it; nor has the path. */
export function faceOf(state: AppState): string | undefined {
	const screen = shownScreen(state);
	if (screen.kind !== 'play' || screen.controller.front || screen.controller.leadsOn) return undefined;
	if (!isFinished(screen.play)) return state.held ? ':o' : ':)';
	return screen.ending[0]?.tone === 'green' ? 'B)' : ':(';
}
