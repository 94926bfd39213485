import type {AppState} from '../../../app/app-state.js';
import {countMinesLeft, figureRows} from '../../../app/game/gauges.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {rememberLast} from '../../../app/remember-last.js';
import {clearedShare, type Scoreboard, type ScorePart, type ScoreRow} from '../../../app/views/play/scoreboard.js';
import {figuresOf} from '../../../game/figures.js';
import {type Game, isOver} from '../../../game/game.js';
import {type ClassicRecords, type Tally, tallyFor} from '../../../game/tallies.js';
import {timeText} from '../../../text/time.js';

const bestShown = 5;
const leastBars = 3;
const recentShown = 5;

const howToPlay: ScorePart = {text: 'A number counts the mines that touch it. Open every other cell.'};

const withFlags: ScoreRow[] = [
	['Right click', 'flag'],
	['Click a number', 'chord'],
];

const byMouse = ({setup}: Game): ScorePart => ({
	heading: 'With the mouse',
	rows: [['Left click', 'dig'], ...(setup.noFlags ? [] : withFlags), ['Click the face', 'new game']],
});

const endPart = rememberLast((game: Game): ScorePart => ({rows: figureRows(figuresOf(game))}));

function recordParts({played, won, streak, best, recentTimes}: Tally, {id}: Game): ScorePart[] {
	const [fastest] = best;
	const standing: ScoreRow[] = [
		['Best', fastest ? timeText(fastest.elapsed) : '-', 'yellow'],
		['Won', `${won} of ${played}`],
		['Streak', String(streak)],
	];
	const table = best
		.slice(0, bestShown)
		.map(
			(game, place): ScoreRow => [
				`${place + 1}  ${game.id === id ? 'this game' : game.date}`,
				timeText(game.elapsed),
				game.id === id ? 'yellow' : undefined,
			],
		);
	return [
		{rows: standing},
		...(recentTimes.length < leastBars ? [] : [{heading: 'Recent wins', bars: recentTimes}]),
		...(table.length > 1 ? [{heading: 'Best games', rows: table}] : []),
	];
}

function recentPart({recent}: ClassicRecords, {setup}: Game): ScorePart[] {
	const rows = recent
		.filter(({width, height, mines}) => width === setup.width && height === setup.height && mines === setup.mines)
		.slice(0, recentShown)
		.map(({won, elapsed}): ScoreRow => [won ? 'Won' : 'Lost', timeText(elapsed), won ? 'green' : 'grey']);
	return rows.length > 1 ? [{heading: 'Last games', rows}] : [];
}

export function gameScoreboard(state: AppState, game: Game): Scoreboard {
	const {records} = state;
	const {setup, board, elapsed, seed} = game;
	const tally = tallyFor(records.classic, setup);
	const hasFigures = isOver(game) && seed === undefined && !playScreenOf(state)?.hidesFigures;
	const seconds = Math.floor(elapsed / 1000);
	return {
		mines: countMinesLeft(game),
		seconds: setup.timeLimit === undefined ? seconds : setup.timeLimit - seconds,
		cleared: hasFigures ? undefined : clearedShare(board, setup.mines),
		parts: [
			...(hasFigures ? [endPart(game)] : []),
			...(tally && !game.daily ? recordParts(tally, game) : hasFigures ? [] : [howToPlay]),
			...recentPart(records.classic, game),
			...(pointerMode(state) === 'mouse' ? [byMouse(game)] : []),
		],
	};
}
