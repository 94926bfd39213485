import {centreOf} from '../board/grid.js';
import {clockText, counted, InputError} from '../board/text.js';
import {dailyGame} from '../classic/daily.js';
import {type Game, newGame, restarted} from '../classic/game.js';
import {layoutTitle, presets, type Setup} from '../classic/setup.js';
import {arrivalIn, openingMessages, playRun, type RunStart, startRun} from '../content/runs.js';
import {defaultDungeonSettings} from '../dungeon/settings.js';
import {isRankedTrySpent} from '../storage/daily-record.js';
import {dailyKey} from '../storage/records.js';
import {idOf, type Play, subjectOf} from '../storage/session.js';
import {type AppState, emit, type Handlers, say} from './app-state.js';
import {lessonHandlers} from './lessons.js';
import {toMenu} from './navigation.js';
import {isOfSlot, isUnderWay, keepPlay, keptPlays, takeUp} from './plays.js';
import {gameOf, runOf} from './queries.js';
import type {Tone} from './words.js';

/** A run opens with its goal, its first ability and its first room, which may have to share one paragraph. */
const openingTones: readonly Tone[] = ['yellow', 'magenta'];

function freshId({entropy, launched}: AppState): string {
	return `${entropy}${launched}`;
}

function gamePlay(game: Game): Play {
	return {kind: 'game', game, cursor: game.start ?? centreOf(game.setup), revision: 0};
}

function runPlay(start: RunStart): Play {
	const run = startRun(start);
	return {kind: 'run', run, cursor: arrivalIn(run.room), revision: 0, log: openingMessages(run)};
}

/** A few words that tell one kept play from another. */
export function playTitle(play: Play): string {
	if (play.kind === 'run') return `${play.run.daily ? 'Daily floor' : 'Floor'} ${play.run.depth}`;
	const {daily, setup, elapsed} = play.game;
	return `${daily ? 'Daily' : layoutTitle(setup)} ${clockText(Math.floor(elapsed / 1000))}`;
}

function launch(state: AppState, play: Play): AppState {
	// A daily has a seed of its own, so the player's seed waits for the next game.
	const seed = subjectOf(play).daily ? state.seed : undefined;
	const launched = keepPlay(takeUp({...state, launched: state.launched + 1, seed}, play));
	if (play.kind === 'run')
		return {...launched, messages: play.log.map((text, index) => ({text, tone: openingTones[index]}))};
	const isSecondTry = play.game.daily !== undefined && play.game.practice;
	return isSecondTry ? say(launched, "You have had today's ranked try: this one is practice.") : launched;
}

function giveUp(state: AppState, old: Play): AppState {
	const isOnScreen = state.play !== undefined && idOf(state.play) === idOf(old);
	const without = {
		...state,
		play: isOnScreen ? undefined : state.play,
		shelf: state.shelf.filter(play => idOf(play) !== idOf(old)),
	};
	if (!isUnderWay(old)) return emit(without, {type: 'forget', id: idOf(old), revision: old.revision});
	const ended: Play =
		old.kind === 'game'
			? {...old, game: {...old.game, status: 'abandoned'}}
			: {...old, run: playRun(old.run, {type: 'abandon'}).run};
	return emit(without, {type: 'keep', play: {...ended, revision: old.revision + 1}, fromRevision: old.revision});
}

/** The kept play whose place a new one would take. One that another copy of the game is playing is left to it. */
function rivalOf(state: AppState, play: Play): Play | undefined {
	const isRival = (other: Play): boolean => isOfSlot(other, play.kind, subjectOf(play).daily !== undefined);
	const candidates = keptPlays(state).filter(other => isRival(other) && other.holder === undefined);
	const isReplacingScreen = state.play !== undefined && state.lesson === undefined && isRival(state.play);
	return isReplacingScreen ? candidates.find(other => other === state.play) : candidates[0];
}

function costOfAbandoning(play: Play): string {
	if (play.kind === 'run') return `It ends for good, with ${counted(play.run.score, 'point')}.`;
	const {practice, assisted} = play.game;
	return `It counts as a loss${practice ? ' in practice' : assisted ? ' with hints' : ''}.`;
}

function begin(state: AppState, play: Play): AppState {
	const rival = rivalOf(state, play);
	if (!rival) return launch(state, play);
	if (!isUnderWay(rival)) return launch(giveUp(state, rival), play);
	const id = idOf(rival);
	const entries = [
		{label: 'No, continue it', key: 'n', action: {type: 'continue', id}},
		{label: 'Yes, abandon it', key: 'y', tone: 'red', action: {type: 'replace', play, id}},
	] as const;
	const text = [{text: `${playTitle(rival)} is under way. ${costOfAbandoning(rival)}`}];
	return {...state, dialog: {title: `Abandon your ${rival.kind}?`, text, entries}};
}

export function beginGame(state: AppState, setup: Setup): AppState {
	const game = newGame(setup, state.seed ?? freshId(state), freshId(state));
	return begin(state, gamePlay({...game, practice: state.seed !== undefined}));
}

export function beginRun(state: AppState, floorSize: number, traps: number): AppState {
	return begin(state, runPlay({id: freshId(state), seed: state.seed ?? freshId(state), floorSize, traps}));
}

function resume(state: AppState, play: Play): AppState {
	return play === state.play ? {...state, screen: 'play', trail: []} : takeUp(state, play);
}

export const startingHandlers = {
	'start-game': (state, {setup}) => beginGame(state, setup),

	'start-preset': (state, {name}) => {
		const {noGuess, presetTimeLimit} = state.settings;
		return beginGame(state, {...presets[name], noGuess, timeLimit: presetTimeLimit || undefined});
	},

	'start-given': (state, {game}) => {
		const isSame = (play: Play): boolean =>
			play.kind === 'game' &&
			play.game.log === game.log &&
			JSON.stringify(play.game.board) === JSON.stringify(game.board);
		const same = keptPlays(state).find(play => isSame(play) && play.holder === undefined);
		return same ? resume(state, same) : begin(state, gamePlay({...game, id: freshId(state)}));
	},

	'start-run': (state, {floorSize, traps}) => {
		const living = keptPlays(state).find(play => isOfSlot(play, 'run', false));
		const run = living?.kind === 'run' ? living.run : undefined;
		const isWanted =
			run &&
			(state.seed ?? run.seed) === run.seed &&
			(floorSize ?? run.floorSize) === run.floorSize &&
			(traps ?? run.traps) === run.traps;
		if (living && isWanted) return resume({...state, seed: undefined}, living);
		return beginRun(state, floorSize ?? state.settings.floorSize, traps ?? state.settings.traps);
	},

	'start-daily': (state, {kind}) => {
		const {today} = state;
		const kept = keptPlays(state).find(play => play.kind === kind && subjectOf(play).daily === today);
		if (kept) return resume(state, kept);
		const id = freshId(state);
		const isTried = isRankedTrySpent(state.records[dailyKey(kind)], today, today);
		if (kind === 'game') return begin(state, gamePlay({...dailyGame(today, id), practice: isTried}));
		const play = runPlay({...defaultDungeonSettings, id, seed: `daily-${today}`, daily: today});
		const begun = begin(state, play);
		return isTried && !begun.dialog
			? say(begun, "You have had today's ranked try: this run is for fun, and your streak stays.")
			: begun;
	},

	continue: (state, {id}) => {
		const play = keptPlays(state).find(kept => idOf(kept) === id);
		// The menu may be stale. Keeping the play at once finds out whether another copy has gone on with it.
		return play ? keepPlay(resume(state, play)) : toMenu(state);
	},

	replace: (state, {play, id}) => {
		const old = keptPlays(state).find(kept => idOf(kept) === id);
		return launch(old ? giveUp(state, old) : state, play);
	},

	overtaken: (state, {overtaken: {latest}}) => {
		const behind = {...state, play: undefined};
		if (!latest) return say(toMenu(behind), 'That game has ended in another window.', 'yellow');
		return say(takeUp(behind, latest), 'This game went on in another window; here it is as it stands.', 'yellow');
	},

	new: state => {
		if (state.lesson !== undefined) return lessonHandlers['next-lesson'](state);
		const [game, run] = [gameOf(state), runOf(state)];
		if (run) return beginRun(state, run.floorSize, run.traps);
		return game ? beginGame(state, game.setup) : toMenu(state);
	},

	restart: state => {
		if (state.lesson !== undefined) return lessonHandlers.lesson(state, {type: 'lesson', index: state.lesson});
		const game = gameOf(state);
		if (!game) throw new InputError('A run has no restart: death is final.');
		return begin(state, gamePlay({...restarted(game, freshId(state)), daily: game.daily}));
	},
} satisfies Partial<Handlers>;
