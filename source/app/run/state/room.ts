import type {Cell, Point, Size} from '../../../board/grid.js';
import type {Door} from '../../../run/sides.js';
import type {Action} from '../../actions.js';
import {type AppState, refuse} from '../../app-state.js';
import type {Press, Verb} from '../../feature.js';
import {perform} from '../../perform.js';
import {diggingVerb} from '../../play/digging.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {presentRoom, runInHand} from '../front.js';
import {aimingVerb, aimOf, fireAimed} from './abilities.js';
/** The door at a point of the wall round a room. */
export function doorAt<Each extends Door>(
	{width, height}: Size,
	doors: readonly Each[],
	[x, y]: Point,
): Each | undefined {
	const isOn = {N: y === -1, S: y === height, W: x === -1, E: x === width};
	return doors.find(({side, offset}) => isOn[side] && offset === (side === 'N' || side === 'S' ? x : y));
}

/** A step or a press on a door goes through it. */
export function throughDoorAt(state: AppState, x: number, y: number): Action | undefined {
	if (aimOf(state) || runInHand(state).play.run.status !== 'alive') return undefined;
	const room = presentRoom(state);
	const door = doorAt(room, room.doors, [x, y]);
	return door && {type: 'go', room: door.to};
}

export function verbInRoom(state: AppState, press: Press, cell: Cell): Verb | undefined {
	if (aimOf(state)) return aimingVerb(state, cell);
	if (runInHand(state).play.run.status !== 'alive') return undefined;
	const {isCleared, stairs} = presentRoom(state);
	if (!isCleared) return diggingVerb(state, press);
	return cell === stairs ? 'reveal' : undefined;
}

/** A verb uses what is aimed, or leads on from a cleared room. Otherwise it is for the board. */
export function actInRoom(state: AppState, verb: Verb, onBoard: (state: AppState, verb: Verb) => AppState): AppState {
	const {run, cursor, revision} = runInHand(state).play;
	const aim = aimOf(state);
	if (aim) return fireAimed(state, aim);
	if (run.status !== 'alive' || verb !== 'reveal') return onBoard(state, verb);
	const {isCleared, stairs} = presentRoom(state);
	if (isCleared) return perform(state, {type: cursor === stairs ? 'descend' : 'doors'});
	if (playScreenOf(state)?.aimRefusedAt !== revision) return onBoard(state, verb);
	const warned = changePlayScreen(state, {aimRefusedAt: undefined});
	return refuse(warned, 'No ability was aimed, so nothing was done. Again to dig.');
}
