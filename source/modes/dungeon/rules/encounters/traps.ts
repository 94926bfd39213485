import {covers, flagsOf, livingMines, withProvenFlags} from '../../../../board/board.js';
import {outcomeOf} from '../../../../board/outcome.js';
import type {Encounter, Scene} from '../model/encounter.js';
import {withRoom} from '../model/run.js';
import {moved, turnOf} from '../model/turn.js';
import {hasMonsters} from './ranks.js';

/** Flags never clear a vault, and any other room only at the first try. */
function clearsByFlags({run, kind}: Scene): boolean {
	return !kind.runes && !run.room.flagTrySpent;
}

/** A room of traps, which is won by opening every safe tile, or by flags. */
export const traps: Encounter = {
	strike: ({kind}, cell) => ({
		harm: {source: 'trap', name: 'trap', cell, level: 0},
		wounds: Number.POSITIVE_INFINITY,
		cause: `a trap in a ${kind.name}`,
		survive: run => moved(run, {board: withProvenFlags(run.room.board, [cell]), opened: []}),
	}),
	check(scene) {
		const {run, board} = scene;
		const outcome = outcomeOf(board, clearsByFlags(scene));
		if (outcome !== 'false-flags') return {turn: turnOf(run), isWon: outcome === 'cleared'};
		return {turn: turnOf(withRoom(run, {flagTrySpent: true}), {type: 'false-flags'}), isWon: false};
	},
	cleared(board) {
		const cover = [...board.field.tiles].map(tile => (tile === '.' ? covers.open : covers.hidden)).join('');
		return withProvenFlags({...board, cover}, livingMines(board));
	},
	standing: scene => ({
		trapsLeft: livingMines(scene.board).length - flagsOf(scene.board).length,
		clearsByFlags: clearsByFlags(scene),
	}),
	isSound: board => !hasMonsters(board),
};
