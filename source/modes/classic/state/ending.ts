import {type AppState, type Entry, hushed} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {perform} from '../../../app/perform.js';
import {blownNames} from '../../../app/play/blast-words.js';
import {celebrate, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {totalsOf} from '../../../app/registry.js';
import {showDialog, withoutOverlay} from '../../../app/stack.js';
import {percentText, type Span} from '../../../app/words.js';
import {blownCells} from '../../../board/board.js';
import type {Move} from '../../../board/moves.js';
import {figuresOf, speedText} from '../../../game/figures.js';
import type {Game} from '../../../game/game.js';
import {loggedReplayOf} from '../../../game/replay.js';
import {rankedBbbv} from '../../../game/setup.js';
import {type Bests, bestsOf, gamesWon, resultOf, type Tally, tallyFor, usesFlags} from '../../../game/tallies.js';
import {counted, listed} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';

function figuresText(game: Game): string {
	const {bbbv, solved, bbbvPerSecond, clicks, efficiency, estimate} = figuresOf(game);
	const share = solved === bbbv ? bbbv : `${solved}/${bbbv}`;
	const speed = `${speedText(bbbvPerSecond)} 3BV/s`;
	const time = `${timeText(game.elapsed)}${estimate === undefined ? '' : ` (est. ${timeText(estimate)})`}`;
	return `${time}, 3BV ${share}, ${speed}, ${counted(clicks, 'click')}, efficiency ${percentText(efficiency)}.`;
}

/** The records beside that of time which a win takes from an earlier one. */
function otherRecordsText(tally: Tally, game: Game, today: string): string {
	const [before, after] = [bestsOf(tally), bestsOf(tally, resultOf(game, today), usesFlags(game))];
	const names = {bestSpeed: '3BV/s', bestEfficiency: 'efficiency', bestNoFlag: 'play without flags'} as const;
	const broken = (Object.keys(names) as (keyof Bests)[]).filter(key => before[key] && after[key]?.id === game.id);
	return broken.length > 0 ? ` A new record for ${listed(broken.map(key => names[key]))}.` : '';
}

function winText({records, today}: AppState, game: Game): string {
	if (game.practice) return 'You win! Practice is counted apart.';
	if (game.assisted) return 'You win! With hints, it is counted apart.';
	if (game.daily) return 'You win! Copy your result for a friend.';
	const needed = rankedBbbv(game.setup);
	if (figuresOf(game).bbbv < needed) return `You win! A best time needs a 3BV of ${needed} or more.`;
	const tally = tallyFor(records.classic, game.setup);
	const [best] = tally?.best ?? [];
	const others = tally ? otherRecordsText(tally, game, today) : '';
	if (best && best.elapsed <= game.elapsed) return `You win! Your best is ${timeText(best.elapsed)}.${others}`;
	return `You win! A new best time${best ? `, by ${timeText(best.elapsed - game.elapsed)}` : ''}.${others}`;
}

function lossText({board}: Game): string {
	const what = blownCells(board).length > 1 ? 'were mines' : 'was a mine';
	return `Game over: ${blownNames(board)} ${what}.`;
}

/** The verdict takes its place after the headline. */
function seekVerdict(state: AppState, game: Game, move: Move): AppState {
	return startJob(state, {
		name: 'verdict',
		input: {board: game.board, move, game: loggedReplayOf(game)},
		label: 'Judging the last move',
		isWanted: whileUnchanged(state),
		onAnswer(later, verdict) {
			if (!verdict) return later;
			const {sentence, marks} = verdict;
			return changePlayScreen(later, {
				ending: playScreenOf(later)?.ending.toSpliced(1, 0, {text: sentence}) ?? [],
				hint: {...marks, rows: [], columns: [], lead: sentence, sentence, isTold: true},
			});
		},
	});
}

function firstWin(state: AppState, game: Game): AppState {
	const time = `Your first board, in ${timeText(game.elapsed)}.`;
	const ending: Span[] = [{text: `You win! ${time}`, tone: 'green', strong: true, kind: 'success'}];
	const shown = changePlayScreen(state, {ending, hidesFigures: true});
	if (!state.asksFirst) return shown;
	const isDelveNew = totalsOf(state.records, 'delve').played === 0;
	const delve: Entry = {label: 'TRY THE DELVE', action: {type: 'first-delve'}};
	return showDialog(shown, {
		title: 'You win!',
		pictureId: 'triumph',
		rays: 'yellow',
		text: [
			{text: time, tone: 'green', strong: true},
			...(isDelveNew ? [{text: 'In the delve, the same reasoning fights monsters.'}] : []),
		],
		entries: [
			...(isDelveNew ? [delve] : []),
			{label: 'NEW BOARD', key: 'n', action: {type: 'new'}},
			{label: 'SEE THIS BOARD', action: {type: 'dismiss'}},
		],
	});
}

/** For a game that has been committed, and so is saved before its verdict is sought. */
export function endGame(state: AppState, game: Game, move?: Move): AppState {
	const isWin = game.status === 'won';
	const text = isWin ? winText(state, game) : move ? lossText(game) : 'Time is up.';
	const headline: Span = {text, tone: isWin ? 'green' : 'red', strong: true, kind: isWin ? 'success' : undefined};
	const isNovice = gamesWon(state.records.classic) === 0;
	// Until a board has been won, the screen speaks of time only.
	const hidesFigures = isNovice && state.asksFirst && (isWin || !game.practice);
	const figures: Span[] = hidesFigures
		? [{text: `${isWin ? 'Your first board, in' : 'After'} ${timeText(game.elapsed)}.`, tone: isWin ? 'green' : 'grey'}]
		: [{text: figuresText(game), tone: 'grey', isOnScoreboard: true}];
	const shown = {
		ending: [headline, ...(game.seed === undefined ? figures : [])],
		hidesFigures,
		hint: undefined,
		showsOdds: false,
	};
	const ended = celebrate(changePlayScreen(hushed(withoutOverlay(state)), shown), isWin);
	const judged = game.status === 'lost' && move ? seekVerdict(ended, game, move) : ended;
	const studied = game.seed === undefined ? perform(judged, {type: 'study', game}) : judged;
	const isFirst = isWin && !game.practice && !game.daily && isNovice;
	return isFirst ? firstWin(studied, game) : studied;
}
