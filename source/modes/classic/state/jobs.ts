import type {Move} from '../../../board/moves.js';
import {type Game, type GameRules, playMove, type Turn} from '../../../game/game.js';
import {dailyGame} from '../daily.js';

export function gameMove({game, move, rules}: {game: Game; move: Move; rules: GameRules}): Turn {
	return playMove(game, move, rules);
}

export {tryRange} from '../../../game/deal.js';

export function dailyBoard({date, id}: {date: string; id: string}): Game {
	return dailyGame(date, id);
}
