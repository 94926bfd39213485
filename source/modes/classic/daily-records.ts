import {figuresOf, speedText} from '../../game/figures.js';
import type {Game} from '../../game/game.js';
import {dailySection} from '../../storage/sections/daily.js';
import {timeText} from '../../text/time.js';

function resultOf(game: Game): string {
	const {solved, bbbv, bbbvPerSecond} = figuresOf(game);
	const help = game.practice ? ' as practice' : game.assisted ? ' with hints' : '';
	if (game.status === 'won') return `won${help} in ${timeText(game.elapsed)}, ${speedText(bbbvPerSecond)} 3BV/s`;
	return `lost${help} with ${Math.floor((100 * solved) / bbbv)}% cleared`;
}

export const dailyGame = dailySection(play => {
	if (play.kind !== 'game' || play.game.daily === undefined) return undefined;
	const {daily: date, status, assisted, practice} = play.game;
	return {
		date,
		outcome: `daily ${date}: ${resultOf(play.game)}`,
		keepsStreak: status === 'won' && !assisted && !practice,
	};
});
