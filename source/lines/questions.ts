import type {AppState, Dialog, Entry} from '../app/app-state.js';
import {keptPlays, playTitle} from '../app/play/plays.js';
import {backEntry, dialogOf, promptOf} from '../app/stack.js';
import {entriesIn} from '../app/views/menu.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {switchEntry} from '../app/views/switches.js';
import {idOf} from '../storage/session.js';

const switches = ['questionMarks', 'winByFlags', 'judged', 'tidy', 'leapMarks'] as const;

export function gameEntries(state: AppState): Entry[] {
	return [
		...keptPlays(state).map(
			(play): Entry => ({label: 'Continue', value: playTitle(state, play), action: {type: 'continue', id: idOf(play)}}),
		),
		...entriesIn(state, 'lines'),
	];
}

export function menuOf(state: AppState): Dialog {
	const settings = switches.map(id => ({...switchEntry(state.settings, id), detail: undefined}));
	const text = [{text: 'Type a number or a name, or custom ROWS COLUMNS MINES. Enter alone takes 1.'}];
	return {
		title: 'Menu',
		text,
		entries: [...gameEntries(state), ...settings, {label: 'Quit', action: {type: 'quit'}}],
	};
}

/** What to type for each entry: its own key, or else the next number. */
function keysOf(entries: readonly Entry[]): string[] {
	let last = 0;
	return entries.map(({key = String(last + 1)}) => {
		last = Number(key) || last;
		return key;
	});
}

/** A screen reader may spell out a word in capitals. */
function spoken(label: string): string {
	return /^[A-Z ]+$/.test(label) ? label.charAt(0) + label.slice(1).toLowerCase() : label;
}

/** What the play waits to be told, if anything. */
export function pendingQuestion(state: AppState): Dialog | undefined {
	return dialogOf(state) ?? playPresenterOf(state)?.question?.();
}

type Asked = {readonly lines: readonly string[]; readonly answers: readonly {key: string; text: string}[]};

/** The question that is open, or with no play the menu. */
export function askedQuestion(state: AppState): Asked | undefined {
	if (promptOf(state)) return {lines: ['Type the seed, or an empty line for none.'], answers: []};
	const presenter = playPresenterOf(state);
	const question = pendingQuestion(state) ?? (presenter ? undefined : menuOf(state));
	if (!question) return undefined;
	const {title, text, recital = []} = question;
	// The board and the map can be read under a question, so there is no need to put off one that has to be answered.
	const entries = presenter?.question?.() ? question.entries.filter(entry => entry !== backEntry) : question.entries;
	const keys = keysOf(entries);
	const answers = entries.map(({label, card, value = card?.price, detail}, index) => {
		const about = [card?.grade && `Grade ${card.grade}.`, detail?.replaceAll('\n', ' '), card?.obstacle]
			.filter(Boolean)
			.join(' ');
		return {key: keys[index] as string, text: `${spoken(label)}${value ? ` (${value})` : ''}${about && `. ${about}`}`};
	});
	return {lines: [title, ...text.map(span => span.text), ...recital], answers};
}

export function questionLines(state: AppState): string[] {
	const {lines = [], answers = []} = askedQuestion(state) ?? {};
	return [...lines, ...answers.map(({key, text}) => `${key}: ${text}`)];
}

/** The entry that an answer picks: by its key, its label, the label's first word, or a file's extension. */
export function entryFor({entries}: Dialog, answer: string): Entry | undefined {
	const keys = keysOf(entries);
	const namesOf = ({label, value}: Entry): string[] =>
		[label, label.split(/[ ,]/)[0] ?? '', ...(value?.startsWith('.') ? [value, value.slice(1)] : [])].map(name =>
			name.toLowerCase(),
		);
	return entries[keys.indexOf(answer)] ?? entries.find(entry => namesOf(entry).includes(answer));
}

/** A question whose answer may cost a game or a file is not passed over by another command. */
export function needsAnswer({entries}: Dialog): boolean {
	return entries.some(({key}) => key === 'y');
}
