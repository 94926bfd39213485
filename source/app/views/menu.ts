import {nextDailyText} from '../../storage/daily-record.js';
import {idOf, type Play} from '../../storage/session.js';
import {listed} from '../../text/phrases.js';
import type {Action} from '../actions.js';
import type {AppState, Entry, ScreenKind} from '../app-state.js';
import {openFileEntry} from '../files/feature.js';
import type {MenuSection} from '../navigation.js';
import {controllerOf, keptPlays, playTitle} from '../play/plays.js';
import {codexSections} from '../reader/codex.js';
import {allTotals, loadedModes} from '../registry.js';
import {rememberLast} from '../remember-last.js';
import {screenOf} from '../stack.js';
import {fromRows} from './breakpoints.js';
import {type DailyView, dailiesOf} from './dailies.js';
import {fileKinds} from './files.js';
import {keptPreview} from './previews/kept.js';
import {earned, type Preview} from './previews/preview.js';
import {themeExhibits} from './previews/samples.js';

/**
 * An entry, and where it stands. The section 'front' is the menu itself, whose first entry is the first of 'suggested'
 * unless a play is kept, and 'lines' is the line mode's menu.
 */
export type MenuItem = Entry & {
	readonly section: MenuSection;
	readonly order: number;
	/** What it leads to. Its detail comes before the preview's own text. */
	readonly preview?: () => Partial<Preview>;
};

const doorway: Partial<Preview> = {exhibits: [{scene: 'title'}]};

function continuing(state: AppState, play: Play): Entry {
	const controller = controllerOf(state, play);
	return {
		label: 'Continue',
		value: controller.shortTitle?.(play) ?? controller.title(play),
		aside: controller.title(play),
		detail: `Take up your ${controller.noun} where you left it.`,
		action: {type: 'continue', id: idOf(play)},
	};
}

function dailyItem(state: AppState, daily: DailyView, order: number): MenuItem {
	const {mode, name, status, result, kept, streak, longestStreak} = daily;
	const tone = status === 'done' ? 'green' : undefined;
	return {
		section: 'daily',
		order,
		label: `Daily ${name}`,
		value: [status !== 'open' && status, streak > 0 && `streak ${streak}`].filter(Boolean).join(', ') || undefined,
		tone,
		detail: `${result ?? 'The same for everyone today. One ranked try'}; ${nextDailyText(state.today)}.`,
		action: {type: 'start-daily', mode},
		preview: () => ({
			exhibits: kept ? keptPreview(kept, state).exhibits : daily.exhibits(state.today),
			facts: [{label: 'Today', value: status, tone}, earned('Streak', streak), earned('Longest', longestStreak)],
		}),
	};
}

function keptItem(state: AppState, play: Play, order: number): MenuItem {
	return {
		...continuing(state, play),
		section: 'kept',
		order,
		label: playTitle(state, play),
		value: undefined,
		aside: undefined,
		preview: () => keptPreview(play, state),
	};
}

function statisticsPreview({records, terminal}: AppState): Partial<Preview> {
	const sum = (key: 'played' | 'won', ofRuns: boolean): number =>
		allTotals(records).reduce((all, totals) => all + ((totals.deepest !== undefined) === ofRuns ? totals[key] : 0), 0);
	return {
		exhibits: [{picture: terminal.height < fromRows.usual ? 'ware:gold' : 'triumph'}],
		facts: [
			earned('Games', sum('played', false)),
			earned('Won', sum('won', false)),
			earned('Runs', sum('played', true)),
		],
	};
}

function ownItems(state: AppState): MenuItem[] {
	const [dailies, kept] = [dailiesOf(state), keptPlays(state)];
	const streak = Math.max(0, ...dailies.map(daily => daily.streak));
	const to = (section: MenuSection): Action => ({type: 'section', section});
	const open = (screen: ScreenKind): Action => ({type: 'open', screen});
	const today = `A ${listed(dailies.map(({name}, index) => (index > 0 ? `a ${name}` : name)))}, the same for everyone today.`;
	// biome-ignore format: a table reads best with an entry to a line.
	return [
		{section: 'front', order: 40, label: 'Daily', gist: streak > 0 ? `streak ${streak}` : 'new every day', detail: today, action: to('daily')},
		{section: 'front', order: 60, label: 'More', gist: 'help, settings', detail: 'Drills, help, statistics, settings, and the way out.', action: to('more')},
		{section: 'more', order: 5, label: 'Learn', detail: 'Drills, the codex and help.', action: to('learn'), preview: () => ({exhibits: [{picture: 'scholar'}]})},
		{section: 'learn', order: 80, label: 'Codex', detail: 'Every rule, with an example and a lesson.', action: open('codex'), preview: () => codexSections().find(({preview}) => preview)?.preview?.() ?? doorway},
		{section: 'learn', order: 90, label: 'Help', detail: 'The rules and every key.', action: open('help'), preview: () => ({exhibits: [{picture: 'scholar'}]})},
		{section: 'more', order: 10, label: 'Statistics', detail: 'Best times, streaks, replays and the graveyard.', action: open('statistics'), preview: () => statisticsPreview(state)},
		{section: 'more', order: 20, label: 'Settings', detail: 'Theme, touch or click, sound and rules.', action: open('settings'), preview: () => ({exhibits: themeExhibits(state.terminal)})},
		{section: 'more', order: 70, ...openFileEntry, preview: () => ({exhibits: [{picture: 'room:chest'}], text: [{text: fileKinds, tone: 'grey'}]})},
		{section: 'more', order: 80, label: 'Kept games', detail: 'Everything that is under way.', action: to('kept'), preview: () => (kept[0] ? keptPreview(kept[0], state) : doorway)},
		{section: 'more', order: 90, label: 'Quit', detail: 'Games under way are kept.', action: {type: 'quit'}},
		...dailies.map((daily, order) => dailyItem(state, daily, order)),
		...kept.map((play, order) => keptItem(state, play, order)),
	];
}

const itemsOf = rememberLast((state: AppState): MenuItem[] =>
	[...ownItems(state), ...loadedModes().flatMap(({menu}) => menu?.(state) ?? [])]
		.sort((a, b) => a.order - b.order)
		.map(item => ({...item, id: `${item.section} ${item.order}`})),
);

/** As plain data, which a screen can compare. */
export function entriesIn(state: AppState, wanted: MenuSection): Entry[] {
	return itemsOf(state).flatMap(({section, order, preview, ...entry}) => (section === wanted ? entry : []));
}

/** What an entry of the menu leads to. */
export function entryPreview(state: AppState, {id, detail}: Entry): Preview {
	const {
		exhibits = [],
		facts = [],
		text = [],
	} = itemsOf(state)
		.find(item => item.id === id)
		?.preview?.() ?? doorway;
	return {exhibits, facts, text: [...(detail ? [{text: detail}] : []), ...text]};
}

/** What is kept, or else the next step. */
function firstEntry(state: AppState): Entry {
	const [latest] = keptPlays(state);
	if (!latest) return entriesIn(state, 'suggested')[0] as Entry;
	const gauges = keptPreview(latest, state).facts.map(({label, value}) => `${label} ${value}`);
	return {...continuing(state, latest), detail: `As you left it: ${gauges.join(', ')}.`};
}

/** Always as many, so that none of them moves. */
export function menuEntries(state: AppState): Entry[] {
	return [firstEntry(state), ...entriesIn(state, 'front')];
}

/** The entry that led to the screen which has just been left, or else the first. */
export function firstHighlighted(state: AppState, entries: readonly Entry[]): number {
	const opened = screenOf(state, 'menu')?.opened;
	const leadsThere = ({action}: Entry): boolean =>
		action.type === 'open'
			? action.screen === opened
			: action.type === 'section'
				? action.section === opened
				: action.type === 'browse' && opened === 'files';
	return Math.max(0, entries.findIndex(leadsThere));
}

export function sectionView(
	state: AppState,
	section: MenuSection,
): {readonly title: string; readonly entries: Entry[]} {
	const entries = entriesIn(state, section);
	const opener = itemsOf(state).find(({action}) => action.type === 'section' && action.section === section);
	const detail = entries.length === 0 ? 'Nothing is under way.' : undefined;
	return {title: opener?.label ?? '', entries: [...entries, {label: 'Back', detail, action: {type: 'back'}}]};
}
