import {type Board, beforeBlast, blownCells, livingWeight} from '../../../../board/board.js';
import {cellName} from '../../../../board/coordinates.js';
import {type Cell, cellsOf} from '../../../../board/grid.js';
import type {MoveResult} from '../../../../board/moves.js';
import {tileSightOf} from '../../../../board/tile-sight.js';
import {Arguer} from '../../../../solver/sums/explain/argument.js';
import {verdictOn} from '../../../../solver/sums/explain/verdict.js';
import {linesOf, type Position} from '../../../../solver/sums/position.js';
import type {Room} from '../model/room.js';
import {type Run, withBoard} from '../model/run.js';
import type {BoardSight, DeathProof, LineTotals} from '../model/seen.js';
import {type Step, stepOf} from '../model/turn.js';
import {positionIn} from './logic.js';

/** Adopts the board that a move has left, on which the rogue is still alive. */
export function moved(run: Run, {board, opened}: Pick<MoveResult, 'board' | 'opened'>): Step {
	return {...stepOf(withBoard(run, board)), opened};
}

export function totalsOf(board: Board): LineTotals | undefined {
	if (!board.field.totals) return undefined;
	const sums = linesOf(board.field).map(({cells}) => livingWeight(board, cells));
	return {rows: sums.slice(0, board.field.height), columns: sums.slice(board.field.height)};
}

export function boardSightOf({room: {board}, status}: Run): BoardSight {
	const {width, height, neighbours} = board.field;
	const tiles = cellsOf(board.field).map(cell => tileSightOf(board, cell, status === 'dead'));
	return {width, height, neighbours, tiles, totals: totalsOf(board), position: positionIn(board)};
}

function blameFor(position: Position, fatal: Cell): string {
	const name = cellName(position, fatal);
	const proof = new Arguer(position).argue(fatal, ({cell, low}) => cell === fatal && low > position.strength);
	return proof ? `${name} was provably deadly.` : `${name} was a guess.`;
}

export function deathProof({board}: Room): DeathProof | undefined {
	const [fatal] = blownCells(board);
	if (fatal === undefined) return undefined;
	const position = positionIn(beforeBlast(board));
	return {...verdictOn(position, fatal, 'trap'), fatal, blame: blameFor(position, fatal)};
}
