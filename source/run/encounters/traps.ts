import {covers, flagsOf, livingMines, withProvenFlags} from '../../board/board.js';
import {cellName} from '../../board/coordinates.js';
import type {Cell} from '../../board/grid.js';
import {applyMove, type Move} from '../../board/moves.js';
import {outcomeOf} from '../../board/outcome.js';
import type {Room} from '../model/room.js';
import {withRoom} from '../model/run.js';
import {told} from '../model/turn.js';
import type {Encounter, Strike} from '../ruleset/encounter.js';
import type {Scene} from '../ruleset/piece.js';
import {hasMonsters} from './ranks.js';
import {blownAt, moved, sumBoard} from './sum-board.js';

function sprung({board, kind}: Scene, move: Move, cell: Cell): Strike {
	const place = cellName(board.field, cell);
	return {
		harm: {source: 'trap', name: 'trap', cell, place},
		wounds: Number.POSITIVE_INFINITY,
		words: () => `The trap at ${place} sets off all the others.`,
		cause: `a trap in a ${kind.name}`,
		survive: run => moved(run, move, {board: withProvenFlags(run.room.board, [cell]), opened: []}),
		fall: run => blownAt(run, cell),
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
		...sumBoard,
		play(scene, move, rules) {
			const result = applyMove(scene.board, move, rules);
			if (result.refusal !== undefined) return result.refusal;
			// A chord stops at the first thing that it strikes, so one harm answers for it.
			const [struck] = result.struck;
			return struck === undefined ? moved(scene.run, move, result) : sprung(scene, move, struck);
		},
		check({run, board}) {
			const outcome = outcomeOf(board, clearsByFlags(run.room));
			if (outcome !== 'false-flags') return {step: told(run), isWon: outcome === 'cleared'};
			const words = 'A flag is wrong. Now only opening every safe tile clears this room.';
			return {step: told(withRoom(run, {flagTrySpent: true}), words), isWon: false};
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
