import type {Action} from '../../../app/actions.js';
import type {AppState, Dialog, Entry} from '../../../app/app-state.js';
import {hushed} from '../../../app/app-state.js';
import {toMenu} from '../../../app/navigation.js';
import {usesFingers} from '../../../app/queries.js';
import {backEntry, showDialog, shownScreen} from '../../../app/stack.js';
import type {Span} from '../../../app/words.js';
import {clamp} from '../../../board/grid.js';
import {floorSizeRange} from '../../../run/settings.js';
import {counted, listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {firstBoards, ruleset} from '../rules/index.js';
import type {Hero} from '../rules/ruleset.js';
import {allDelves} from '../tallies.js';
import type {Departure} from './starting.js';
import {planWith} from './starting.js';

export type PlanStep = 'heroes' | 'hero' | 'options' | 'rank' | 'pacts' | 'floor';

function to(step: PlanStep, wish: Departure): Action {
	return {type: 'plan-delve', step, wish};
}

function done(plan: Departure): Entry {
	return {label: 'DONE', key: 'd', action: to('options', plan)};
}

const {heroes, pacts, ranks} = ruleset;
export const beginnersHero = heroes.find(({id}) => id === 'squire') as Hero;

function heroSpans({text, power, powerText}: Hero): Span[] {
	return [
		{text, tone: 'green'},
		{text: `${power.name}, ${counted(power.uses, 'use')} a floor: ${powerText}`, tone: 'cyan'},
	];
}

function isNewcomer({records: {duels}}: AppState): boolean {
	return allDelves(duels).runs === 0;
}

function heroesDialog(state: AppState, plan: Departure): Dialog {
	const isNew = isNewcomer(state);
	const entries = heroes.map(
		(hero, index): Entry => ({
			label: hero.name,
			key: String(index + 1),
			detail: heroSpans(hero)
				.map(({text}) => text)
				.join('\n'),
			card: {
				picture: hero.id,
				icon: `face:${hero.id}`,
				choosing: 'asks',
				text: heroSpans(hero),
			},
			action: to('hero', {...plan, hero: hero.id}),
		}),
	);
	const advice = `New here? Take the ${beginnersHero.name}.`;
	return {
		title: 'Choose your hero',
		text: isNew ? [{text: 'Each leap of logic hurts a foe.'}, {text: advice, tone: 'yellow'}] : [],
		first: heroes.findIndex(({id}) => id === plan.hero),
		entries: [...entries, backEntry],
	};
}

const optionsGloss =
	'Each RANK adds a hardship. PACTS are handicaps that pay. FLOOR is the size of the map. A SEED deals the same run again.';

function optionsDialog(state: AppState, plan: Departure): Dialog {
	const {seed} = state;
	const hero = heroes.find(({id}) => id === plan.hero) ?? beginnersHero;
	const sworn = pacts.filter(({id}) => plan.pacts.includes(id)).map(({name}) => name);
	const setting = (label: string, value: string, step: PlanStep, detail: string): Entry => ({
		...{label, value, detail},
		key: label.charAt(0).toLowerCase(),
		action: to(step, plan),
	});
	const standing = seed === undefined ? 'Five floors.' : `Practice, from the seed ${quoted(seed, 20)}.`;
	return {
		title: hero.name,
		pictureId: hero.id,
		rays: 'yellow',
		text: isNewcomer(state) && state.asksFirst ? [{text: optionsGloss}] : heroSpans(hero),
		back: to('heroes', plan),
		entries: [
			{label: 'START', tone: 'green', detail: `${standing} Death is final.`, action: {type: 'begin-delve', plan}},
			setting('RANK', String(plan.rank), 'rank', 'Each rank adds one hardship.'),
			setting('PACTS', String(sworn.length), 'pacts', `${listed(sworn) || 'Handicaps, each with a reward'}.`),
			setting('FLOOR', `${plan.floorSize}x${plan.floorSize}`, 'floor', 'Rooms a side.'),
			{
				...setting('SEED', seed === undefined ? 'none' : 'set', 'options', 'A run from a chosen seed is practice.'),
				action: {
					type: 'seed-pad',
					isTyped: state.asksFirst === true && !usesFingers(state),
					after: to('options', plan),
				},
			},
			{label: 'BACK', action: to('heroes', plan)},
		],
	};
}

/** A newcomer who has asked for nothing is shown no word that must wait for a run to mean anything. */
function heroDialog(state: AppState, plan: Departure): Dialog {
	const full = optionsDialog(state, plan);
	const hasAsked = plan.rank > 0 || plan.pacts.length > 0 || state.seed !== undefined;
	if (!isNewcomer(state) || !state.asksFirst || hasAsked) return full;
	const options: Entry = {label: 'OPTIONS', key: 'o', detail: 'Ways to make it harder.', action: to('options', plan)};
	const hero = heroes.find(({id}) => id === plan.hero) ?? beginnersHero;
	return {
		...full,
		text: heroSpans(hero).slice(0, 1),
		entries: full.entries.toSpliced(1, full.entries.length - 2, options),
	};
}

function rankDialog(_: AppState, plan: Departure): Dialog {
	const entries = ['No hardship.', ...ranks.map(({text}) => text)].map(
		(detail, rank): Entry => ({
			label: `Rank ${rank}`,
			key: String(rank),
			detail,
			card: {
				isNumbered: true,
				isOn: rank === 0 ? plan.rank === 0 : rank <= plan.rank,
				choosing: 'turns',
				tag: rank === plan.rank ? 'chosen' : undefined,
			},
			action: to('rank', {...plan, rank}),
			...(rank === plan.rank && {value: 'chosen'}),
		}),
	);
	return {
		title: 'Each rank adds a hardship',
		text: [],
		first: plan.rank,
		entries: [...entries, done(plan)],
		back: to('options', plan),
	};
}

function pactsDialog(_: AppState, plan: Departure): Dialog {
	const entries = pacts.map(({id, name, text}): Entry => {
		const isSworn = plan.pacts.includes(id);
		const changed = isSworn ? plan.pacts.filter(other => other !== id) : [...plan.pacts, id];
		const action = to('pacts', {...plan, pacts: changed});
		const value = isSworn ? 'sworn' : undefined;
		return {
			label: name,
			value,
			detail: text,
			action,
			card: {picture: `pact:${id}`, glow: 'magenta', isOn: isSworn, tag: value, choosing: 'turns'},
		};
	});
	return {title: 'Pacts', text: [], entries: [...entries, done(plan)], back: to('options', plan)};
}

function floorDialog(_: AppState, plan: Departure): Dialog {
	const {floorSize} = plan;
	const by = (label: string, key: string, more: number): Entry => ({
		...{label, key},
		action: to('floor', {...plan, floorSize: clamp(floorSize + more, floorSizeRange.least, floorSizeRange.most)}),
	});
	return {
		title: 'Floor size',
		pictureId: 'relic:compass',
		text: [{text: `${floorSize}x${floorSize}: up to ${floorSize ** 2} rooms a floor. The torch lasts no longer.`}],
		entries: [by('SMALLER', '-', -1), by('LARGER', '+', 1), done(plan)],
		back: to('options', plan),
	};
}

const dialogs = {
	heroes: heroesDialog,
	hero: heroDialog,
	options: optionsDialog,
	rank: rankDialog,
	pacts: pactsDialog,
	floor: floorDialog,
};

/** The hero and the rank of the last ranked run, or for a newcomer the gentlest. */
function habitOf(state: AppState): Partial<Departure> {
	const [last] = state.records.duels.graveyard;
	if (isNewcomer(state)) return {hero: beginnersHero.id};
	return last && heroes.some(({id}) => id === last.hero)
		? {hero: last.hero, rank: Math.min(last.rank, ranks.length)}
		: {};
}

export function planDelve(
	before: AppState,
	{step = 'heroes', wish = {}}: {step?: PlanStep; wish?: Partial<Departure>},
): AppState {
	const plan = planWith({...habitOf(before), ...wish});
	// Refuses an unknown pact before anything is shown.
	firstBoards({...plan, seed: ''});
	const state = hushed(shownScreen(before).kind === 'splash' ? toMenu(before) : before);
	return showDialog(state, dialogs[step](state, plan));
}
