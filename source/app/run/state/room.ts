import {type Cell, pointOf} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {stepTo} from '../../../run/sides.js';
import type {Action} from '../../actions.js';
import {type AppState, say} from '../../app-state.js';
import type {Press, Verb} from '../../feature.js';
import {perform} from '../../perform.js';
import {digAtCursor, diggingVerb} from '../../play/digging.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {contextOf} from '../../queries.js';
import {showDialog} from '../../stack.js';
import {roomView} from '../queries.js';
import {aimingVerb, aimOf, fireAimed} from './abilities.js';
import {descend} from './commands.js';
import {costlyFightDialog} from './dialogs.js';
import {runPlayOf} from './screens.js';
import {makeRunMove} from './turn.js';

/** Going through the door in the wall at this place, if there is one. */
export function throughDoorAt(state: AppState, x: number, y: number): Action | undefined {
	const {run} = runPlayOf(state);
	if (!['room', 'cleared'].includes(contextOf(state))) return undefined;
	const door = roomView(run).doors.find(({inside, side}) => {
		const [insideX, insideY] = pointOf(run.room.board.field, inside);
		return insideX + stepTo[side][0] === x && insideY + stepTo[side][1] === y;
	});
	return door && {type: 'run-move', move: {type: 'go', room: door.to}};
}

export function verbInRoom(state: AppState, press: Press, cell: Cell): Verb | undefined {
	const context = contextOf(state);
	if (context === 'aim') return aimingVerb(state, cell);
	if (context === 'cleared') return cell === roomView(runPlayOf(state).run).stairs ? 'reveal' : undefined;
	return context === 'room' ? diggingVerb(state, press) : undefined;
}

export function moveInRoom(state: AppState, move: Move): AppState {
	const {run} = runPlayOf(state);
	const dialog = run.status === 'alive' ? costlyFightDialog(run, move) : undefined;
	return dialog ? showDialog(state, dialog) : makeRunMove(state, move);
}

export function actInRoom(state: AppState, verb: Verb): AppState {
	const {run, cursor, revision} = runPlayOf(state);
	const aim = aimOf(state);
	if (aim) return fireAimed(state, aim);
	if (run.status !== 'alive' || verb !== 'reveal') return digAtCursor(state, verb);
	if (roomView(run).isCleared) return perform(state, cursor === roomView(run).stairs ? descend : {type: 'doors'});
	if (playScreenOf(state)?.aimRefusedAt !== revision) return digAtCursor(state, verb);
	const warned = changePlayScreen(state, {aimRefusedAt: undefined});
	return say(warned, 'No ability was aimed, so nothing was done. Again to dig.', 'yellow');
}
