import {type Figures, speedText} from '../../game/figures.js';
import {type Game, minesLeft} from '../../game/game.js';
import {clockText, timeText} from '../../text/time.js';
import {rememberLast} from '../remember-last.js';
import type {Gauge} from '../views/play/play-view.js';
import type {ScoreRow} from '../views/play/scoreboard.js';
import {percentText} from '../words.js';

/** Every key makes a new game, with a later time, and only a move makes counting again worth while. */
export const countMinesLeft = rememberLast(minesLeft, ({board, status}) => [board, status]);

export function gameGauges(game: Game): Gauge[] {
	const mines: Gauge = {label: 'Mines', meaning: 'threat', value: countMinesLeft(game)};
	const seconds = Math.floor(game.elapsed / 1000);
	if (game.setup.timeLimit === undefined) return [mines, {label: 'Time', meaning: 'time', value: clockText(seconds)}];
	const left = game.setup.timeLimit - seconds;
	return [mines, {label: 'Time left', meaning: 'countdown', value: clockText(left), isUrgent: left <= 10}];
}

export function figureRows({elapsed, bbbv, solved, bbbvPerSecond, clicks, efficiency, estimate}: Figures): ScoreRow[] {
	return [
		['Time', timeText(elapsed)],
		['3BV', solved === bbbv ? String(bbbv) : `${solved}/${bbbv}`],
		['3BV/s', speedText(bbbvPerSecond)],
		['Clicks', String(clicks)],
		['Efficiency', percentText(efficiency)],
		...(estimate === undefined ? [] : [['At this pace', timeText(estimate)] as const]),
	];
}
