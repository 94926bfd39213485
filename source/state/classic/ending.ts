import {blownCells} from '../../board/board.js';
import type {Move} from '../../board/moves.js';
import {counted, timeText} from '../../board/text.js';
import {figuresOf, speedText} from '../../classic/figures.js';
import type {Game} from '../../classic/game.js';
import {tallyFor} from '../../classic/records.js';
import {type AppState, hushed} from '../app-state.js';
import {startJob} from '../pending.js';
import {blownNames, wrongFlagClause} from '../play/blast-words.js';
import {celebrate, whileUnchanged} from '../play/plays.js';
import {changePlayScreen} from '../play/screen.js';
import {withoutOverlay} from '../stack.js';
import {percentText, type Span} from '../words.js';

function figuresText(game: Game): string {
	const {bbbv, solved, bbbvPerSecond, clicks, efficiency, estimate} = figuresOf(game);
	const share = solved === bbbv ? bbbv : `${solved}/${bbbv}`;
	const speed = `${speedText(bbbvPerSecond)} 3BV/s`;
	const time = `${timeText(game.elapsed)}${estimate === undefined ? '' : ` (est. ${timeText(estimate)})`}`;
	return `${time}, 3BV ${share}, ${speed}, ${counted(clicks, 'click')}, efficiency ${percentText(efficiency)}.`;
}

function winText({records}: AppState, game: Game): string {
	if (game.practice) return 'You win! Practice is counted apart.';
	if (game.assisted) return 'You win! With hints, it is counted apart.';
	if (game.daily) return 'You win! Copy your result for a friend.';
	const [best] = tallyFor(records.classic, game.setup, game.setup.noGuess, game.setup.level)?.best ?? [];
	if (best && best.elapsed <= game.elapsed) return `You win! Your best is ${timeText(best.elapsed)}.`;
	return `You win! A new best time${best ? `, by ${timeText(best.elapsed - game.elapsed)}` : ''}.`;
}

function lossText({board}: Game, move: Move): string {
	const what = blownCells(board).length > 1 ? 'were mines' : 'was a mine';
	return `Game over: ${blownNames(board)} ${what}${wrongFlagClause(board, move)}.`;
}

/** For a game that has been committed, and so is saved before its verdict is sought. */
export function endGame(state: AppState, game: Game, move?: Move): AppState {
	const isWin = game.status === 'won';
	const text = isWin ? winText(state, game) : move ? lossText(game, move) : 'Time is up.';
	const headline: Span = {text, tone: isWin ? 'green' : 'red', strong: true};
	const figures: Span[] = game.seed === undefined ? [{text: figuresText(game), tone: 'grey'}] : [];
	const shown = {ending: [headline, ...figures], hint: undefined, showsOdds: false};
	const ended = celebrate(changePlayScreen(hushed(withoutOverlay(state)), shown), isWin);
	const [fatal] = blownCells(game.board);
	if (fatal === undefined) return ended;
	return startJob(ended, {
		name: 'verdict',
		input: {board: game.board, fatal},
		label: 'Judging the last move',
		isWanted: whileUnchanged(ended),
		onAnswer: (later, verdict) =>
			changePlayScreen(later, {
				ending: [headline, {text: verdict.sentence}, ...figures],
				hint: {...verdict, isTold: true},
			}),
	});
}
