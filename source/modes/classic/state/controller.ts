import {type AppState, refuse, say} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {perform} from '../../../app/perform.js';
import {togglePause} from '../../../app/play/clock.js';
import {diggingVerb} from '../../../app/play/digging.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {contextOf, gamePlayOf} from '../../../app/queries.js';
import {dialogOf} from '../../../app/stack.js';
import {isOver} from '../../../game/game.js';
import {layoutTitle} from '../../../game/setup.js';
import {nextDailyText} from '../../../storage/daily-record.js';
import type {GamePlay} from '../../../storage/session.js';
import {clockText} from '../../../text/time.js';
import {giveHint, toggleOdds} from './help.js';
import {saveGame} from './sharing.js';
import {beginGame, restartGame} from './starting.js';
import {gameClock, makeGameMove} from './turn.js';

const rankedTry = "This is today's one ranked try, and the clock runs.";
const practiceTry = "You have had today's ranked try: this one is practice.";

/** A daily has a slot of its own, so no question is asked, and it would seem to have been lost. */
function beginAnother(state: AppState): AppState {
	const {game} = gamePlayOf(state);
	const begun = beginGame(state, game.setup);
	const isKept = game.daily !== undefined && !isOver(game) && !dialogOf(begun);
	return isKept ? say(begun, 'The daily is kept: Daily, in the menu, takes it up again.') : begun;
}

export const gameController: PlayController<GamePlay> = {
	noun: 'game',
	title: ({game: {daily, setup, elapsed}}) =>
		`${daily ? 'Daily' : layoutTitle(setup)} ${clockText(Math.floor(elapsed / 1000))}`,
	shortTitle: ({game: {daily, setup}}) => (daily ? 'Daily' : layoutTitle(setup)),
	slot: ({game}) => (game.daily === undefined ? 'game' : 'daily game'),
	// A hint on a daily board must be remembered, though it is no move.
	isWorthKeeping: ({game, revision}) =>
		game.status === 'playing' || (revision > 0 && (isOver(game) || game.daily !== undefined)),
	isUnderWay: ({game}) => game.status === 'playing',
	abandoned: play => ({...play, game: {...play.game, status: 'abandoned'}}),
	costOfAbandoning: ({game: {practice, assisted, daily}}) =>
		`It counts as a loss${practice ? ' in practice' : assisted ? ' with hints' : daily ? ', and ends the ranked try' : ''}.`,
	greeting: ({game: {daily, practice}}, isNew) =>
		isNew && daily !== undefined
			? [{text: `${practice ? practiceTry : rankedTry} Daily: ${nextDailyText(daily)}.`}]
			: [],
	context: (state, {game}) => (isOver(game) ? 'ended' : playScreenOf(state)?.isPaused ? 'paused' : 'game'),
	costOf({game}, {type}) {
		if (game.practice || isOver(game)) return undefined;
		if (type === 'save') return 'save';
		// Before the first dig there is no help to give.
		return (type === 'hint' || type === 'odds') && !game.assisted && game.seed === undefined ? 'help' : undefined;
	},
	more: (_state, {game: {setup}}) => ({
		keyed: [
			{label: !setup.standard && 'PAUSE', action: {type: 'pause'}},
			{label: !setup.standard && !setup.noFlags && 'FLAG AROUND', action: {type: 'act', verb: 'flag-around'}},
		],
	}),
	clock: gameClock,
	grid: {
		verbOfPress(state, press) {
			// The first dig is safe on either side of a seam.
			const isOnSeam = press.isOnSeam && gamePlayOf(state).game.seed === undefined;
			return contextOf(state) === 'game' ? diggingVerb(state, {...press, isOnSeam}) : undefined;
		},
	},
	handlers: {
		move: (state, {move}) => makeGameMove(state, move),
		new: beginAnother,
		restart: restartGame,
		hint: giveHint,
		odds: toggleOdds,
		copy: state => perform(state, {type: 'copy-game-id'}),
		save: (state, {overwrite}) => saveGame(state, overwrite),
		pause: state =>
			gamePlayOf(state).game.setup.standard ? refuse(state, 'A standard game has no pause.') : togglePause(state),
	},
};
