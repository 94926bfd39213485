import {covers, withCover} from '../../../../board/board.js';
import type {Strike} from '../model/encounter.js';
import {type Run, withBoard, withRoom} from '../model/run.js';
import {followedBy, type Step, stepOf} from '../model/turn.js';

/** A harm breaks a ward, or else is paid for in hearts. */
export function suffer(run: Run, {harm, wounds, cause, survive}: Strike): Step {
	if (run.room.isWarded)
		return followedBy(stepOf(withRoom(run, {isWarded: false}), {type: 'hurt', harm, hearts: 0}), survive);
	if (wounds < run.hearts)
		return followedBy(stepOf({...run, hearts: run.hearts - wounds}, {type: 'hurt', harm, hearts: wounds}), survive);
	const fallen = withBoard(run, withCover(run.room.board, [harm.cell], covers.blown));
	return stepOf({...fallen, status: 'dead', hearts: 0, cause}, {type: 'died', harm, hearts: run.hearts});
}
