import type {AppState} from '../../../app/app-state.js';
import {gameGauges} from '../../../app/game/gauges.js';
import {gameHelp} from '../../../app/game/help.js';
import {oddsShown} from '../../../app/odds.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {fieldView, withOdds} from '../../../app/views/play/field.js';
import {factNames, withHint} from '../../../app/views/play/marks.js';
import type {PlayPresenter, Telling} from '../../../app/views/play/presenter.js';
import {sumsRecord} from '../../../app/views/play/record.js';
import {plainTile} from '../../../app/views/play/tile.js';
import {beforeBlast} from '../../../board/board.js';
import {type Game, isOver} from '../../../game/game.js';
import {layoutTitle, variantsOf} from '../../../game/setup.js';
import type {GamePlay} from '../../../storage/session.js';
import {gameView} from './game-view.js';
import {gameScoreboard} from './scoreboard.js';

function boardOf(state: AppState, {isPaused, showsOdds}: PlayScreen, {game, cursor}: GamePlay): BoardView {
	// After a loss, the odds are of the board as it stood before the blast.
	const board = showsOdds && isOver(game) ? beforeBlast(game.board) : game.board;
	const end =
		game.status === 'won' ? 'won' : isOver(game) && game.seed === undefined && !showsOdds ? 'lost' : undefined;
	const field = {...fieldView(board, cursor, end), hasCursor: !isOver(game) && !isPaused};
	if (isPaused) return {...field, tileAt: () => plainTile('veiled')};
	return withHint(withOdds(field, game.board, oddsShown(state)), state);
}

function spokenTitle({setup, daily, practice, status, seed, firstCover}: Game): string {
	const tags = [...variantsOf(setup), practice && 'practice'].filter(Boolean);
	const size = `${setup.height} rows by ${setup.width} columns`;
	const title = `${[daily ? 'Daily board' : layoutTitle(setup), size, ...tags].join(', ')}.`;
	if (status !== 'ready' || firstCover) return title;
	return `${title} ${seed === undefined && !setup.judged ? 'These mines are fixed: the first dig can lose.' : 'The first dig is safe.'}`;
}

function tellingOf(state: AppState, {ending}: PlayScreen, game: Game): Telling {
	return {
		place: game.id,
		turn: 0,
		isCleared: false,
		isOver: isOver(game),
		title: spokenTitle(game),
		gauges: gameGauges(game),
		status: [],
		ending: ending.map(({text}) => text),
		facts: factNames(game.setup, state),
		onward: isOver(game) ? ['Type new, restart, review, replay, copy, export, menu or quit.'] : [],
		help: gameHelp,
	};
}

export function gamePresenter(state: AppState, screen: PlayScreen, play: GamePlay): PlayPresenter {
	return {
		view: () => gameView(state, screen, play.game),
		board: () => boardOf(state, screen, play),
		scoreboard: () => gameScoreboard(state, play.game),
		record: () => ({
			status: play.game.status === 'won' ? 'won' : isOver(play.game) ? 'lost' : 'playing',
			boards: [sumsRecord(fieldView(play.game.board, 0, undefined), play.game.setup.mines)],
		}),
		telling: () => tellingOf(state, screen, play.game),
	};
}
