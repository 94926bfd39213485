import type {ReactNode} from 'react';
import {isOpen} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import {neighboursOf} from '../board/field.js';
import {type Cell, cellAt, pointOf} from '../board/grid.js';
import {clockText} from '../board/text.js';
import {type Game, isOver, minesLeft} from '../classic/game.js';
import {layoutTitle} from '../classic/setup.js';
import {boardTiles, hiddenTile, withMarks, withOdds} from '../components/board-tiles.js';
import type {ButtonSpec} from '../components/button.js';
import {spokenSpans} from '../components/frame.js';
import type {GridContent} from '../components/grid-view.js';
import {PlayFrame, type PlayView} from '../components/play-frame.js';
import {paintTiles} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import type {Odds} from '../solver/odds/odds.js';
import type {AppState} from '../state/app-state.js';
import {oddsShown} from '../state/odds.js';
import {playOf, playScreenOf} from '../state/play/screen.js';
import {gameOf, pointerMode} from '../state/queries.js';
import {rememberLast} from '../state/remember-last.js';
import type {Line, Span} from '../state/words.js';
import {coached} from './coached.js';
import {boardCells, diggingButtons, gauge, menuButton, moreButton} from './play-parts.js';

const results: Partial<Record<Game['status'], Span>> = {
	won: {text: 'You win', tone: 'green', strong: true},
	lost: {text: 'Game over', tone: 'red', strong: true},
	'timed-out': {text: 'Time is up', tone: 'red', strong: true},
};

const firstTips = {
	mouse: 'Click or Space digs; right-click or f flags.',
	touch: 'Tap a cell to select it, then a button.',
	'one-tap': 'Tap a cell. The lit button says what a tap does.',
} as const;

const countMinesLeft = rememberLast(minesLeft);

function titleOf({setup, daily, practice, assisted}: Game, columns: number): Line {
	const tags = [setup.noGuess && !daily && 'no-guess', practice ? 'practice' : assisted && 'with hints'].filter(
		Boolean,
	);
	const title = daily ? 'Daily' : layoutTitle(setup);
	const room = columns - (setup.timeLimit === undefined ? 24 : 30);
	const shown = tags.filter((_, index) => `${title} · ${tags.slice(index).join(' · ')}`.length <= room);
	return [{text: title, strong: true}, ...shown.map((tag): Span => ({text: ` · ${tag}`, tone: 'grey'}))];
}

function clockOf({setup: {timeLimit}, elapsed}: Game): Line {
	if (timeLimit === undefined) return gauge('Time', clockText(Math.floor(elapsed / 1000)), 'yellow');
	const left = Math.ceil(timeLimit - elapsed / 1000);
	return gauge('Time left', clockText(left), left <= 10 ? 'red' : 'yellow');
}

/** The key to the overlay, and what narrow cells have no room for. */
function oddsTips({board}: Game, cursor: Cell, odds: Odds | undefined): string[] {
	if (!odds || odds.kind === 'impossible') return [];
	const isFar = (cell: Cell): boolean => !neighboursOf(board.field, cell).some(other => isOpen(board, other));
	const far = odds.chances.find((chance, cell) => chance !== null && isFar(cell));
	const figure = (place: string, chance: number | null | undefined): string[] =>
		typeof chance === 'number' ? [`${place} ${(chance * 100).toFixed(1)}%.`] : [];
	return [
		`${odds.kind === 'estimate' ? 'Estimated odds' : 'Odds'}: S safe, M mine; on narrow cells .3 is 30%.`,
		[...figure('Away from clues', far), ...figure(cellName(board.field, cursor), odds.chances[cursor])].join(' '),
	];
}

function stakesOf({seed, daily, practice, firstCover}: Game): string {
	if (seed !== undefined) return ' The first dig is safe.';
	if (daily && !practice) return " This is today's one ranked try.";
	return firstCover ? '' : ' These mines are fixed: the first dig can lose.';
}

function tipsOf(state: AppState, game: Game): readonly Span[] {
	if (isOver(game))
		return playScreenOf(state)?.ending.length ? [] : [{text: 'This game was over when it was saved.', tone: 'grey'}];
	if (playScreenOf(state)?.isPaused)
		return [{text: 'Paused. The clock is stopped, and the board is hidden.', tone: 'yellow'}];
	if (playScreenOf(state)?.showsOdds)
		return oddsTips(game, playOf(state)?.cursor ?? 0, oddsShown(state)).map(text => ({text, tone: 'cyan'}));
	if (game.status !== 'ready')
		return countMinesLeft(game) === 0 ? [{text: 'No flags are left. To win, open every safe cell.', tone: 'grey'}] : [];
	return [{text: firstTips[pointerMode(state)] + stakesOf(game), tone: 'grey'}];
}

function buttonsOf(state: AppState, game: Game): Pick<PlayView, 'buttons' | 'extras'> {
	const last = [
		moreButton,
		{label: 'NEW', colour: isOver(game) ? 'green' : 'plain', action: {type: 'new'}},
		menuButton,
	] as const;
	// What takes the places of the digging buttons must be harmless: a last, stray tap lands there.
	const ended: ButtonSpec[] = [
		{label: 'COPY', colour: 'blue', action: {type: 'copy'}},
		{label: 'REPLAY', colour: 'blue', action: {type: 'watch'}},
		{label: 'EXPORT', colour: 'blue', action: {type: 'exports'}},
	];
	if (isOver(game)) return {buttons: [...ended, ...last], extras: [{label: 'RESTART', action: {type: 'restart'}}]};
	const extras: ButtonSpec[] = [
		{label: 'HINT', colour: 'magenta', action: {type: 'hint'}},
		{label: 'ODDS', colour: 'magenta', isFocused: playScreenOf(state)?.showsOdds, action: {type: 'odds'}},
		{label: 'PAUSE', action: {type: 'pause'}},
		{label: 'SAVE', action: {type: 'save'}},
	];
	const first = playScreenOf(state)?.isPaused
		? [{label: 'RESUME', colour: 'green', action: {type: 'pause'}} as const]
		: diggingButtons(state);
	return {buttons: [...first, ...last], extras};
}

function viewOf(state: AppState): PlayView | undefined {
	const game = gameOf(state);
	if (!game) return undefined;
	const result =
		results[game.status] ??
		(playScreenOf(state)?.isPaused ? ({text: 'Paused', tone: 'yellow', strong: true} as const) : undefined);
	const centre =
		playScreenOf(state)?.lesson !== undefined ? [] : result ? [result] : titleOf(game, state.terminal.width);
	const view = {
		id: game.id,
		bars: [{left: gauge('Mines', countMinesLeft(game), 'red'), centre, right: clockOf(game)}],
		notes: [],
		shape: {width: game.setup.width, height: game.setup.height, margin: 0},
		...boardCells(state),
		speech: [...(playScreenOf(state)?.ending ?? []), ...spokenSpans(state, tipsOf(state, game))],
		...buttonsOf(state, game),
		wantsExtras: false,
	};
	return coached(view, state);
}

const content: GridContent = {
	cursorOf: state => {
		const play = playOf(state);
		return play?.kind === 'game' ? pointOf(play.game.setup, play.cursor) : [0, 0];
	},
	paintCells(pen, state, metrics, origin, look) {
		const game = gameOf(state);
		if (!game) return;
		if (playScreenOf(state)?.isPaused) {
			paintTiles(pen, metrics, origin, look, {
				tileAt: (_x, _y, shade) => ({...hiddenTile(look, shade, true), text: ' '}),
			});
			return;
		}
		const {board} = game;
		const end = game.status === 'won' ? 'won' : isOver(game) && game.seed === undefined ? 'lost' : undefined;
		const plain = boardTiles({board, end, isAscii: look.ascii}, look);
		const odds = oddsShown(state);
		const tiles =
			odds && odds.kind !== 'impossible' ? withOdds(plain, board, odds.chances, look, metrics.cell.width) : plain;
		const tileOf = withMarks(tiles, board, state, look);
		const cursor = isOver(game) ? undefined : {at: content.cursorOf(state), brackets: '[]'};
		paintTiles(pen, metrics, origin, look, {tileAt: (x, y, shade) => tileOf(cellAt(board.field, x, y), shade), cursor});
	},
};

export function ClassicScreen(): ReactNode {
	const view = useSelect(viewOf);
	return view && <PlayFrame view={view} content={content} />;
}
