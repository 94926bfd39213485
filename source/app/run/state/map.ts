import type {Cell} from '../../../board/grid.js';
import {type AppState, hushed} from '../../app-state.js';
import type {ScreenRules} from '../../feature.js';
import {perform} from '../../perform.js';
import {playScreenOf} from '../../play/screen.js';
import {changeScreen, screenOf} from '../../stack.js';
import {presentFloor} from '../front.js';
import {aimingVerb, aimOf, fireAimed} from './abilities.js';
import {showRoom} from './screens.js';

function cursorOf(state: AppState): Cell {
	return screenOf(state, 'map')?.cursor ?? 0;
}

export const mapRules: ScreenRules<{cursor: Cell}> = {
	context: state => (aimOf(state) ? 'aim' : 'map'),
	grid: present => ({
		size: presentFloor(present).view,
		cursor: cursorOf(present),
		select: (state, cursor) => changeScreen(aimOf(state) ? state : hushed(state), 'map', {cursor}),
		verbOfPress(state, _press, cell) {
			if (aimOf(state)) return aimingVerb(state, cell);
			if (playScreenOf(state)?.controller.looksBeforeGoing && cell !== cursorOf(state)) return undefined;
			return presentFloor(state).reachable.includes(cell) ? 'reveal' : undefined;
		},
	}),
	handlers: {
		map: showRoom,
		act(state) {
			const [aim, room] = [aimOf(state), cursorOf(state)];
			if (aim) return fireAimed(state, aim);
			return room === presentFloor(state).view.present ? showRoom(state) : perform(state, {type: 'go', room});
		},
	},
};
