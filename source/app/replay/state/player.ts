import {clamp} from '../../../board/grid.js';
import {type AppState, hushed} from '../../app-state.js';
import type {ScreenRules} from '../../feature.js';
import {changeScreen, dialogOf, shownScreen} from '../../stack.js';
import {animationFrameTime} from '../../timing.js';

/** Where any replay stands. It knows only when each move was made, and nothing of what the moves are. */
export type Player = {
	readonly times: readonly number[];
	readonly length: number;
	/** How many moves are to be shown as made. */
	readonly wanted: number;
	readonly time: number;
	readonly speed: number;
	readonly isPlaying: boolean;
};

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

export function playerOf(times: readonly number[], length: number): Player {
	return {times, length, wanted: 0, time: 0, speed: 1, isPlaying: true};
}

function atTime<Own extends Player>(player: Own, asked: number): Own {
	const {times, length, isPlaying} = player;
	const time = clamp(asked, 0, length);
	const wanted = time >= length ? times.length : times.findLastIndex(each => each <= time) + 1;
	return {...player, wanted, time, isPlaying: isPlaying && time < length};
}

export function pausedAt<Own extends Player>(player: Own, step: number): Own {
	const wanted = clamp(step, 0, player.times.length);
	return {...player, wanted, time: player.times[wanted - 1] ?? 0, isPlaying: false};
}

/**
 * The clock and the controls of a screen that holds a player. `arrived` brings the rest of the screen to the wanted move,
 * and `frameTime` is how often it changes between moves.
 */
export function playerRules<Own extends Player>(
	arrived: (player: Own) => Own = player => player,
	frameTime = Number.POSITIVE_INFINITY,
): Required<Pick<ScreenRules, 'clock' | 'handlers'>> {
	const playerIn = (state: AppState): Own => shownScreen(state) as Player as Own;
	const moved = (state: AppState, player: Own): AppState =>
		changeScreen(state, shownScreen(state).kind, arrived(player));
	const steering =
		<Action>(steer: (player: Own, action: Action) => Own) =>
		(state: AppState, action: Action): AppState =>
			moved(hushed(state), steer(playerIn(state), action));
	const isRunning = (state: AppState): boolean => playerIn(state).isPlaying && !state.isSuspended && !dialogOf(state);
	return {
		clock: {
			pass(state, milliseconds) {
				const player = playerIn(state);
				return isRunning(state) ? moved(state, atTime(player, player.time + milliseconds * player.speed)) : state;
			},
			nextIn(state) {
				const {times, length, wanted, time, speed} = playerIn(state);
				const untilMove = ((times[wanted] ?? length) - time) / speed;
				return isRunning(state) ? clamp(untilMove, animationFrameTime / 2, frameTime) : undefined;
			},
		},
		handlers: {
			'viewer-step': steering((player, {by}) => pausedAt(player, player.wanted + by)),
			'viewer-seek': steering((player, {share}) => atTime(player, share * player.length)),
			'viewer-speed': steering((player, {by}) => ({
				...player,
				speed: speeds[speeds.indexOf(player.speed) + by] ?? player.speed,
			})),
			'viewer-play': steering(player => {
				const isAtEnd = player.wanted === player.times.length && !player.isPlaying;
				return {...(isAtEnd ? pausedAt(player, 0) : player), isPlaying: !player.isPlaying};
			}),
		},
	};
}
