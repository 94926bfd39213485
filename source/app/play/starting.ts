import {reconciled} from '../../storage/copies.js';
import {isRankedTrySpent} from '../../storage/daily-record.js';
import {idOf, modeIdOf, type Play, subjectOf} from '../../storage/session.js';
import {type AppState, type Entry, emit, say} from '../app-state.js';
import type {Feature} from '../feature.js';
import {toMenu} from '../navigation.js';
import {modeNamed} from '../registry.js';
import {backTo, screenOf, showDialog} from '../stack.js';
import {controllerOf, dropPlay, keepPlay, keptPlays, slotOf, takeUp} from './plays.js';
import {changePlayScreen, playOf, playScreenOf} from './screen.js';

export function freshId({entropy, launched}: AppState): string {
	return `${entropy}${launched}`;
}

/** The seed of a new play of any mode: the player's own, which makes it practice, or else a secret one. */
export function freshSeed(state: AppState): string {
	return state.seed ?? state.drawSeed();
}

function launch(state: AppState, play: Play): AppState {
	// A daily has a seed of its own, so the player's seed waits for the next game.
	const seed = subjectOf(play).daily ? state.seed : undefined;
	const launched = keepPlay(takeUp({...state, launched: state.launched + 1, seed}, play));
	return {...launched, messages: controllerOf(state, play).greeting(play, true)};
}

function giveUp(state: AppState, old: Play, isForRestart?: boolean): AppState {
	const controller = controllerOf(state, old);
	const without = {
		...(old === playOf(state) ? dropPlay(state) : state),
		shelf: state.shelf.filter(play => idOf(play) !== idOf(old)),
	};
	if (!controller.isUnderWay(old))
		return emit(without, {type: 'forget', id: idOf(old), revision: old.revision, isForRestart});
	const play = {...controller.abandoned(old), revision: old.revision + 1};
	return emit(without, {type: 'keep', play, fromRevision: old.revision, isForRestart});
}

/** The kept play whose place a new one would take. One that another copy of the game is playing is left to it. */
function rivalOf(state: AppState, play: Play): Play | undefined {
	const isRival = (other: Play): boolean => slotOf(state, other) === slotOf(state, play);
	const candidates = keptPlays(state).filter(other => isRival(other) && other.holder === undefined);
	const present = playOf(state);
	return present && isRival(present) ? candidates.find(other => other === present) : candidates[0];
}

/** Starts a new play, after asking about any that it would end. */
export function begin(state: AppState, play: Play, isForRestart?: boolean): AppState {
	const rival = rivalOf(state, play);
	if (!rival) return launch(state, play);
	const controller = controllerOf(state, rival);
	const isForfeited = rival === playOf(state) && playScreenOf(state)?.forfeitedAt === rival.revision;
	if (isForfeited || !controller.isUnderWay(rival)) return launch(giveUp(state, rival, isForRestart), play);
	const id = idOf(rival);
	// Whoever restarts in haste is not held up by a summary, but it is there for the asking.
	const hasSummary = state.asksFirst && rival === playOf(state) && controller.front && screenOf(state, 'play');
	const ending: Entry = {
		label: 'End it, and see its summary',
		key: 's',
		action: {type: 'abandon'},
	};
	return showDialog(state, {
		title: `Abandon your ${controller.noun}?`,
		text: [{text: `${controller.title(rival)} is under way. ${controller.costOfAbandoning(rival)}`}],
		entries: [
			{label: 'No, continue it', key: 'n', action: {type: 'continue', id}},
			{label: 'Yes, abandon it', key: 'y', tone: 'red', action: {type: 'replace', play, id, isForRestart}},
			...(hasSummary ? [ending] : []),
		],
	});
}

export function resume(state: AppState, play: Play): AppState {
	return play === playOf(state) ? backTo(state, 'play') : takeUp(state, play);
}

/** Takes today's daily up again, or else begins it. */
function enterDaily(state: AppState, mode: string): AppState {
	const {today, records} = state;
	const {daily} = modeNamed(mode) ?? {};
	const kept = keptPlays(state).find(play => modeIdOf(play) === mode && subjectOf(play).daily === today);
	if (kept) return resume(state, kept);
	return daily?.begin(state, isRankedTrySpent(daily.record(records), today, today)) ?? state;
}

function keptWith(state: AppState, id: string): Play | undefined {
	return keptPlays(state).find(play => idOf(play) === id);
}

export const startingFeature: Feature = {
	bindings: [
		{
			contexts: ['renewing'],
			name: 'n',
			isBasic: true,
			help: 'Start a new game with the same settings.',
			keys: {n: {type: 'new'}},
		},
		{
			contexts: ['copying'],
			name: 'y',
			hint: 'y copy',
			help: "Copy a finished game's ID, a run's seed or a daily's result.",
			keys: {y: {type: 'copy'}},
		},
	],
	words: {new: {type: 'new'}},
	handlers: {
		new: toMenu,
		'start-daily': (state, {mode}) => enterDaily(state, mode),

		continue: (state, {id}) => {
			const play = keptWith(state, id);
			// The menu may be stale. Keeping the play at once finds out whether another copy has gone on with it.
			return play ? keepPlay(resume(state, play)) : toMenu(state);
		},

		replace: (state, {play, id, isForRestart}) => {
			const old = keptWith(state, id);
			return launch(old ? giveUp(state, old, isForRestart) : state, play);
		},

		amended: (state, {play}) => {
			const own = playOf(state);
			return own && idOf(own) === idOf(play) ? changePlayScreen(state, {play: reconciled(own, play)}) : state;
		},

		overtaken: (state, {overtaken: {latest}}) => {
			const behind = dropPlay(state);
			if (!latest) return say(toMenu(behind), 'That game has ended in another window.', 'yellow');
			return say(takeUp(behind, latest), 'This game went on in another window; here it is as it stands.', 'yellow');
		},
	},
};
