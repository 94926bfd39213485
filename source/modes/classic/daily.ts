import {coveredBoard} from '../../board/board.js';
import {centreOf} from '../../board/grid.js';
import {dealField} from '../../game/deal.js';
import {type Game, gameOnBoard} from '../../game/game.js';
import {presets} from '../../game/setup.js';

/** The same fair board for everyone on a UTC date, with its first cell open. */
export function dailyGame(date: string, id: string): Game {
	const setup = {...presets.intermediate, noGuess: true};
	const start = centreOf(setup);
	const field = dealField(setup, `daily-${date}`, start);
	if (!field) throw new Error(`No fair board was found for ${date}.`);
	return {...gameOnBoard(coveredBoard(field), id, start), setup, practice: false, daily: date};
}
