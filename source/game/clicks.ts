import {covers} from '../board/board.js';
import {neighboursOf} from '../board/field.js';
import type {Move} from '../board/moves.js';
import {type Game, type GameRules, playMove, type Turn} from './game.js';
import {logEntry} from './move-log.js';

/** A player's move. Flagging around a number is a click for each flag, as it must be in an export, so that efficiencies compare. */
export function playClick(before: Game, move: Move, rules?: GameRules): Turn {
	const turn = playMove(before, move, rules);
	if (move.type !== 'flag-around' || turn.refusal !== undefined) return turn;
	const {field, cover} = turn.game.board;
	const entries = neighboursOf(field, move.cell)
		.filter(cell => cover[cell] !== before.board.cover[cell])
		.map(cell => logEntry({time: before.elapsed, move: {type: 'mark', cell, mark: covers.flag}}));
	return {...turn, game: {...turn.game, log: before.log + entries.join(''), clicks: before.clicks + entries.length}};
}
