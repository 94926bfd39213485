import {type AppState, say} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {perform} from '../../../app/perform.js';
import {keptPlays, slotOf} from '../../../app/play/plays.js';
import {begin, freshId, freshSeed, keptDaily, resume} from '../../../app/play/starting.js';
import {dialogOf} from '../../../app/stack.js';
import {openingMessages, type Run} from '../../../run/runs.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {isRankedTrySpent} from '../../../storage/daily-record.js';
import {landsOnOffer} from '../rules/biomes.js';
import {buildSightOf, type DelveOptions, defaultHero, delveStart} from '../rules/index.js';
import {allDelves} from '../rules/records.js';
import {footholdIn} from './answer.js';
import {delveSeen} from './sight.js';

/** What is chosen before a run. Its seed, if it has one, waits in the state as any game's does. */
export type Plan = {
	readonly hero: string;
	readonly rank: number;
	readonly pacts: readonly string[];
	readonly floorSize: number;
};

export function planWith(wish: Partial<Plan>): Plan {
	const {hero = defaultHero.id, rank = 0, pacts = [], floorSize = defaultDungeonSettings.floorSize} = wish;
	return {hero, rank, pacts, floorSize};
}

/** How a run began, without the pacts that it has sworn since. */
export function planOf({origin, floorSize}: Run): Plan {
	const {hero, rank, pacts} = buildSightOf(origin ?? {});
	return {hero: hero.id, rank, pacts: pacts.map(({id}) => id), floorSize};
}

function deal(state: AppState, options: DelveOptions, then: (begun: AppState) => AppState): AppState {
	return startJob(state, {
		name: 'firstFloor',
		input: delveStart(options),
		label: 'Laying the floor',
		holds: 'for-another-board',
		onAnswer(later, run) {
			const begun = begin(later, {
				kind: 'run',
				run,
				cursor: footholdIn(run),
				revision: 0,
				...(options.practice && {practice: true}),
				log: openingMessages(run),
			});
			return dialogOf(begun) ? begun : then(begun);
		},
	});
}

const mostDraws = 60;

/** A first delve of all opens among plain halls, where the lessons are enough to go on. */
function seedFor(state: AppState): string {
	let seed = freshSeed(state);
	const opensPlainly = (): boolean => landsOnOffer(seed, 1).some(({biome}) => biome.rules.includes('plain'));
	if (state.seed !== undefined || allDelves(state.records.delve).runs > 0) return seed;
	for (let draws = 0; draws < mostDraws && !opensPlainly(); draws++) seed = freshSeed(state);
	return seed;
}

/** A run that is named on the command line opens on its board; any other goes straight on to its first relic. */
export function beginDelve(state: AppState, plan: Plan, offersRelics = false): AppState {
	const options = {...plan, id: freshId(state), seed: seedFor(state), practice: state.seed !== undefined};
	return deal(state, options, begun => (offersRelics ? perform(begun, {type: 'delve-choice'}) : begun));
}

/** A ranked run answers to no seed: whoever can name one can print its floors. */
function isAsWished(run: Run, wish: Partial<Plan>, seed: string | undefined): boolean {
	if (seed !== undefined && (seed !== run.seed || !delveSeen(run).isPractice)) return false;
	const own = planOf(run);
	const {hero = own.hero, rank = own.rank, pacts = own.pacts, floorSize = own.floorSize} = wish;
	const {held} = delveStart({seed: run.seed, hero, rank, pacts});
	return floorSize === run.floorSize && String(held) === String(run.origin?.held);
}

/** Continues the living delve or begins one; gives nothing where a hero has first to be chosen. */
export function enterDelve(state: AppState, wish: Partial<Plan>, isAtOnce = false): AppState | undefined {
	const living = keptPlays(state).find(play => slotOf(state, play) === 'delve');
	if (living?.kind === 'run' && isAsWished(living.run, wish, state.seed))
		return resume({...state, seed: undefined}, living);
	return isAtOnce || wish.hero !== undefined ? beginDelve(state, planWith(wish)) : undefined;
}

export function beginDailyDelve(state: AppState): AppState {
	const {today, records} = state;
	const kept = keptDaily(state, 'daily delve');
	if (kept) return resume(state, kept);
	const practice = isRankedTrySpent(records.dailyDelve, today, today);
	const remark = "You have had today's ranked try: this run is practice, and your streak stays.";
	return deal(state, {id: freshId(state), seed: `daily-${today}`, daily: today, practice}, begun =>
		practice ? say(begun, remark) : begun,
	);
}
