import {covers, flagsOf, livingMines, withProvenFlags} from '../../../../board/board.js';
import type {Cell} from '../../../../board/grid.js';
import {applyMove} from '../../../../board/moves.js';
import {outcomeOf} from '../../../../board/outcome.js';
import type {Encounter, Scene, Strike} from '../model/encounter.js';
import type {Room} from '../model/room.js';
import {withRoom} from '../model/run.js';
import {stepOf} from '../model/turn.js';
import {hasMonsters} from './ranks.js';
import {deathProof, moved} from './sum-board.js';

function sprung({kind}: Scene, cell: Cell): Strike {
	return {
		harm: {source: 'trap', name: 'trap', cell, level: 0},
		wounds: Number.POSITIVE_INFINITY,
		cause: `a trap in a ${kind.name}`,
		survive: run => moved(run, {board: withProvenFlags(run.room.board, [cell]), opened: []}),
	};
}

/** All open, with the traps flagged. */
function cleared(room: Room): Room {
	const {field} = room.board;
	const cover = [...field.tiles].map(tile => (tile === '.' ? covers.open : covers.hidden)).join('');
	return {...room, board: withProvenFlags({field, cover}, livingMines(room.board))};
}

/** A room of traps, which is won by opening every safe tile, or by flags for as long as `clearsByFlags` holds. */
export function trapRoom(clearsByFlags: (room: Room) => boolean): Encounter {
	return {
		deathProof,
		play(scene, move, rules) {
			const result = applyMove(scene.board, move, rules);
			if (result.refusal !== undefined) return result.refusal;
			// A chord stops at the first thing that it strikes, so one harm answers for it.
			const [struck] = result.struck;
			return struck === undefined ? moved(scene.run, result) : sprung(scene, struck);
		},
		check({run, board}) {
			const outcome = outcomeOf(board, clearsByFlags(run.room));
			if (outcome !== 'false-flags') return {step: stepOf(run), isWon: outcome === 'cleared'};
			return {step: stepOf(withRoom(run, {flagTrySpent: true}), {type: 'false-flags'}), isWon: false};
		},
		cleared,
		standing: ({run, board}) => ({
			trapsLeft: livingMines(board).length - flagsOf(board).length,
			clearsByFlags: clearsByFlags(run.room),
		}),
		isSound: ({board}) => !hasMonsters(board),
	};
}

export const traps: Encounter = trapRoom(room => !room.flagTrySpent);
