import type {AppState} from '../../../app/app-state.js';
import {countMinesLeft, gameGauges} from '../../../app/game/gauges.js';
import {keyLabel} from '../../../app/keys/own.js';
import {oddsShown} from '../../../app/odds.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {totalsOf} from '../../../app/registry.js';
import {diggingButtons, menuButton, moreButton} from '../../../app/views/play/buttons.js';
import {touchesClue} from '../../../app/views/play/field.js';
import type {ButtonView, PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {type Game, isOver} from '../../../game/game.js';
import {layoutTitle, variantsOf} from '../../../game/setup.js';
import {gamesWon} from '../../../game/tallies.js';
import type {Odds} from '../../../solver/sums/odds/odds.js';
import {roundedChance} from '../../../solver/sums/odds/rounding.js';
import {nextDailyText} from '../../../storage/daily-record.js';

const results: Partial<Record<Game['status'], Span>> = {
	won: {text: 'You win', tone: 'green', strong: true},
	lost: {text: 'Game over', tone: 'red', strong: true},
	'timed-out': {text: 'Time is up', tone: 'red', strong: true},
};

function firstTip(state: AppState, {setup}: Game): string {
	const flagging = setup.noFlags ? '' : `; right-click or ${keyLabel(state.parts, 'flag')} flags`;
	return {
		mouse: `Click or ${keyLabel(state.parts, 'reveal')} reveals${flagging}.`,
		touch: 'Tap a cell to move [ ] there, then a button.',
		'one-tap': 'Tap a cell. The lit button says what a tap does.',
	}[pointerMode(state)];
}

const earlyWins = 3;

function titleOf(game: Game, {isPaused}: PlayScreen): Pick<PlayView, 'title' | 'tags' | 'unranked'> {
	const {setup, daily, practice, assisted, status} = game;
	const result = results[status] ?? (isPaused ? ({text: 'Paused', tone: 'yellow', strong: true} as const) : undefined);
	if (result) return {title: [result]};
	return {
		title: [{text: daily ? 'Daily' : layoutTitle(setup), strong: true}],
		tags: daily ? [] : variantsOf(setup),
		unranked: practice ? 'practice' : assisted ? 'with hints' : undefined,
	};
}

/** The key to the overlay, and what narrow cells have no room for. */
function oddsTips({board}: Game, cursor: Cell, odds: Odds | undefined): string[] {
	if (!odds || odds.kind === 'impossible') return [];
	const far = odds.chances.find((chance, cell) => chance !== null && !touchesClue(board, cell));
	const figure = (place: string, chance: number | null | undefined): string[] =>
		typeof chance === 'number' ? [`${place} ${(roundedChance(chance, 1000) / 10).toFixed(1)}%.`] : [];
	return [
		`${odds.kind === 'estimate' ? 'Estimated odds' : 'Odds'}: S safe, M mine; on narrow cells .3 is 30%.`,
		[...figure('Away from clues', far), ...figure(cellName(board.field, cursor), odds.chances[cursor])].join(' '),
	];
}

function stakesOf({seed, firstCover, setup}: Game): string {
	if (setup.judged) return ' Judged: guess only when you must.';
	if (seed !== undefined) return ' The first cell is safe.';
	return firstCover ? '' : ' These mines are fixed: the first cell can lose.';
}

/** A newcomer is told what the figures mean, and where to go next. */
function isEarlyWin({records}: AppState, {status}: Game): boolean {
	return status === 'won' && gamesWon(records.classic) <= earlyWins;
}

function tipsOf(state: AppState, screen: PlayScreen, game: Game): readonly Span[] {
	const {ending, isPaused, showsOdds, play} = screen;
	if (ending.length > 0 && !game.daily && isEarlyWin(state, game)) {
		const onward: Span[] =
			totalsOf(state.records, 'delve').played > 0 ? [] : [{text: 'Next, try the DELVE.', tone: 'yellow'}];
		const gloss: Span = {text: '3BV is the digs needed without chords.', tone: 'grey'};
		return screen.hidesFigures ? onward : [gloss, ...onward];
	}
	if (showsOdds && !isPaused) return oddsTips(game, play.cursor, oddsShown(state)).map(text => ({text, tone: 'cyan'}));
	if (isOver(game) && game.daily) return [{text: `Daily: ${nextDailyText(state.today)}.`, tone: 'grey'}];
	if (isOver(game)) return ending.length > 0 ? [] : [{text: 'This game was over when it was saved.', tone: 'grey'}];
	if (isPaused) return [{text: 'Paused. The clock is stopped, and the board is hidden.', tone: 'yellow'}];
	if (game.status !== 'ready')
		return countMinesLeft(game) === 0 ? [{text: 'No flags are left. To win, open every safe cell.', tone: 'grey'}] : [];
	return [{text: firstTip(state, game) + stakesOf(game), tone: 'grey'}];
}

function buttonsOf(state: AppState, screen: PlayScreen, game: Game): ButtonView[] {
	const {isPaused} = screen;
	const leadsToDelve = !game.daily && isEarlyWin(state, game) && totalsOf(state.records, 'delve').played === 0;
	const last: ButtonView[] = [
		moreButton,
		{label: 'NEW', rank: isOver(game) && !leadsToDelve ? 'main' : 'ordinary', action: {type: 'new'}},
		menuButton,
	];
	// What takes the places of the digging buttons must be harmless: a last, stray tap lands there.
	if (isOver(game)) {
		return [
			{label: 'REVIEW', action: {type: 'review'}},
			{label: 'REPLAY', action: {type: 'watch'}},
			leadsToDelve
				? {label: 'DELVE', rank: 'main', action: {type: 'first-delve'}}
				: {label: 'COPY', action: {type: 'copy'}},
			...last,
		];
	}
	if (isPaused) return [{label: 'RESUME', rank: 'main', action: {type: 'pause'}}, ...last];
	return [...diggingButtons(state).slice(0, game.setup.noFlags ? 1 : undefined), ...last];
}

export function gameView(state: AppState, screen: PlayScreen, game: Game): PlayView {
	// Help that was asked for after the end takes the verdict's place.
	const isHelped = screen.showsOdds || state.messages.some(({kind}) => kind === 'hint');
	const ending = isHelped ? [] : screen.ending;
	return {
		id: game.id,
		...titleOf(game, screen),
		gauges: gameGauges(game),
		notes: [],
		hasScoreboard: true,
		shape: {width: game.setup.width, height: game.setup.height, margin: 0},
		speech: [...ending, ...spokenSpans(state, tipsOf(state, screen, game))],
		buttons: buttonsOf(state, screen, game),
	};
}
