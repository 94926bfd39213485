import type {AppState} from '../../state/app-state.js';
import type {PlayScreen} from '../../state/play/screen.js';
import type {Play} from '../../storage/session.js';
import {classicMode} from '../classic/mode.js';
import {drillPlayed} from '../coach/drill.js';
import {delveMode} from '../delve/mode.js';
import {singleRoomMode} from '../rooms/mode.js';
import {runMode} from '../run/mode.js';
import type {Played} from './mode.js';

/** A line for each kind of play. */
export function modeFor(state: AppState, screen: PlayScreen, play: Play): Played {
	switch (play.kind) {
		case 'game':
			return screen.drilling ? drillPlayed(state, screen, screen.drilling, play) : classicMode(state, screen, play);
		case 'room':
			return singleRoomMode(state, screen, play);
		case 'run':
			return (play.run.ruleset === 'delve' ? delveMode : runMode)(state, screen, play);
	}
}
