import {isCleared, type Run} from '../model/run.js';
import type {RunMove} from '../model/turn.js';

/** Whether a move, if it is taken, deals a room. Such a move is too slow for a thread that answers keys. */
export function willDeal(run: Run, move: RunMove): boolean {
	if (run.status !== 'alive' || run.choice) return false;
	if (move.type === 'descend') return run.room.at === run.plan.stairs && isCleared(run, run.room.at);
	return move.type === 'go' && ![run.room, ...run.unfinished].some(room => room.at === move.room);
}
