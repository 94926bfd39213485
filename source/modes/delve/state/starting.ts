import {animate} from '../../../app/animations.js';
import type {AppState} from '../../../app/app-state.js';
import type {RunOrigin} from '../../../app/run/state/starting.js';
import {beginRun, dailyOrigin, freshOrigin, resumeRun} from '../../../app/run/state/starting.js';
import {dialogOf} from '../../../app/stack.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {messagesOf, ruleset} from '../rules/index.js';
import type {Delve} from '../rules/state.js';
import type {DelvePlay} from '../stored.js';
import {openAhead} from './ahead.js';
import {happeningsOf} from './playback.js';
import {delveSeen, footholdIn} from './sight.js';
import {meet} from './turn.js';
/** What is chosen before a run. Its seed, if it has one, waits in the state as any game's does. */
export type Departure = Pick<Delve, 'hero' | 'rank' | 'floorSize'> & {readonly pacts: readonly string[]};

export function planWith(wish: Partial<Departure>): Departure {
	const {hero = ruleset.heroes[0]?.id ?? '', rank = 0, pacts = [], floorSize = defaultDungeonSettings.floorSize} = wish;
	return {hero, rank, pacts, floorSize};
}

/** How a run began, without the pacts that it has sworn since. */
export function planOf({run: {hero, rank, floorSize}, firstPacts = []}: DelvePlay): Departure {
	return {hero, rank, floorSize, pacts: firstPacts};
}

function open(state: AppState, {isPractice, ...origin}: RunOrigin, plan: Partial<Departure>): AppState {
	const turn = openAhead({...plan, ...origin, practice: isPractice, byHand: state.settings.plainDigs});
	const {run, events} = turn;
	const cursor = footholdIn(delveSeen(run));
	const begun = beginRun(state, {
		kind: 'delve',
		run,
		cursor,
		revision: 0,
		log: messagesOf(turn),
		firstPacts: run.pacts,
	});
	return dialogOf(begun) ? begun : meet(animate(begun, ...happeningsOf(events, cursor)), true);
}

export function beginDelve(state: AppState, plan: Departure): AppState {
	return open(state, freshOrigin(state), plan);
}

/** Continues the living delve or begins one; gives nothing where a hero has first to be chosen. */
export function enterDelve(state: AppState, wish: Partial<Departure>, isAtOnce = false): AppState | undefined {
	const words = ({hero, rank, pacts, floorSize}: Departure): string =>
		[hero, rank, floorSize, ...pacts.toSorted()].join().toLowerCase();
	const isWanted = (play: DelvePlay): boolean => {
		const {hero, rank, pacts, floorSize} = planOf(play);
		const wished = {
			hero: wish.hero ?? hero,
			rank: wish.rank ?? rank,
			pacts: wish.pacts ?? pacts,
			floorSize: wish.floorSize ?? floorSize,
		};
		return words(wished) === words(planOf(play));
	};
	return (
		resumeRun(state, 'delve', isWanted) ??
		(isAtOnce || wish.hero !== undefined ? beginDelve(state, planWith(wish)) : undefined)
	);
}

export function beginDailyDelve(state: AppState, isPractice: boolean): AppState {
	return open(state, dailyOrigin(state, isPractice), {});
}
