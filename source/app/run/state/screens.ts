import type {Cell} from '../../../board/grid.js';
import type {DeathProof} from '../../../modes/runs.js';
import type {RunPlay} from '../../../storage/session.js';
import {InputError} from '../../../text/text.js';
import {type AppState, hushed} from '../../app-state.js';
import {changePlayScreen, playOf} from '../../play/screen.js';
import {backTo, pushScreen} from '../../stack.js';

export type Aim = {readonly slot: number; readonly line: 'row' | 'column'};

declare module '../../play/screen.js' {
	interface PlayScreen {
		readonly aim?: Aim | undefined;
		/** The play's revision when an aim was refused. Until the next move, a dig may be meant as its confirmation. */
		readonly aimRefusedAt?: number | undefined;
		/** Why the run's last move was fatal, once that has been worked out. */
		readonly proof?: DeathProof | undefined;
	}
}

declare module '../../app-state.js' {
	interface Screens {
		map: {cursor: Cell};
	}
}

export function runPlayOf(state: AppState): RunPlay {
	const play = playOf(state);
	if (play?.kind !== 'run') throw new InputError('That is for the dungeon.');
	return play;
}

export function showRoom(state: AppState): AppState {
	return changePlayScreen(hushed(backTo(state, 'play')), {aim: undefined});
}

export function showMap(state: AppState): AppState {
	return pushScreen(showRoom(state), {kind: 'map', cursor: runPlayOf(state).run.room.at});
}
