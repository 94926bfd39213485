import {suggestionFor} from '../../cli/misspelling.js';
import {quoted} from '../../text/printable.js';
import type {Action} from '../actions.js';
import type {ScreenKind} from '../app-state.js';
import {latinKey} from './layouts.js';

/** What settings.json can move: by name, the usual keys and the types of action, or screens, that they must stand for. */
// biome-ignore format: it reads best in groups.
export const namedActions = {
	up: ['k', 'step'], down: ['j', 'step'], left: ['h', 'step'], right: ['l', 'step'],
	next: ['tab', 'jump'], previous: ['shift+tab', 'jump'],
	reveal: ['space enter', 'act'], flag: ['f', 'act'], chord: ['c', 'act'], around: ['a', 'act'],
	command: [':', 'prompt'], 'type-dig': ['d D', 'prompt'], 'type-flag': ['F', 'prompt'],
	hint: ['i', 'hint'], odds: ['o', 'odds'], pause: ['p', 'pause'], save: ['s', 'save'], restart: ['r', 'restart'],
	new: ['n', 'new', 'path-next'], 'new-at-once': ['f2', 'renew'], copy: ['y', 'copy', 'copy-command'],
	watch: ['w v r', 'watch'], review: ['x', 'review'], try: ['t', 'play-from'], export: ['e', 'exports'],
	speed: ['s', 'review-speed'], report: ['b', 'report'], drill: ['m', 'drill-mistakes'], mistake: ['g', 'viewer-mistake'],
	pattern: ['p', 'drill-patterns'], details: ['/', 'details'], help: ['?', 'help', 'rules'], menu: ['q', 'menu'],
	tidy: ['t', 'room-move'], why: ['w', 'why'], 'why-back': ['W', 'why'], lessons: ['T', 'rule-lessons'],
	pencil: ['P', 'pencil'], safe: ['s', 'room-mark'], trap: ['x', 'room-mark'], suspect: ['u', 'room-mark'],
	yellow: ['%', 'room-mark'], cyan: ['&', 'room-mark'], magenta: ['=', 'room-mark'],
	wipe: ['z', 'room-move'], cipher: ['e', 'room-key'],
	map: ['m', 'map', 'path-map'], descend: ['>', 'descend'], log: ['L', 'log'], build: ['b', 'build'],
	trade: ['g', 'delve-offer'], head: ['v', 'next-head'],
} as const satisfies Record<string, readonly [keys: string, ...types: (Action['type'] | ScreenKind)[]]>;

export type ActionName = keyof typeof namedActions;
export const actionNames = Object.keys(namedActions) as ActionName[];

/** The keys that take the place of an action's usual ones. */
export type OwnKeys = {readonly [Name in ActionName]?: readonly string[]};

export function usualKeys(name: ActionName): string[] {
	return namedActions[name][0].split(' ');
}

const labels = 'Space Enter Tab Shift+Tab Backspace Delete Up Down Left Right Home End PgUp PgDn F2 Esc'.split(' ');

const otherWords = new Map(
	Object.entries({
		...{pgup: 'pageup', pgdn: 'pagedown', esc: 'escape', spacebar: 'space', return: 'enter', del: 'delete'},
		...{shifttab: 'shift+tab', dig: 'reveal', flagaround: 'around', replay: 'watch', newgame: 'new'},
	}),
);

/** Case, and the marks between words, do not matter. */
function wordIn(text: string): string {
	const word = text.toLowerCase().replace(/[\s_+-]|arrow/g, '');
	return otherWords.get(word) ?? word;
}

export function labelOf(key: string): string {
	return labels.find(label => wordIn(label) === key) ?? key;
}

/** The key as the terminal's decoder names it, from a character or a name. */
export function keyIn(typed: string): string | undefined {
	const text = typed === ' ' ? 'space' : typed.trim().normalize();
	const [, shift, character] = /^(shift ?[+-] ?(?=\p{L}))?([^\p{C}\p{M}])$/iu.exec(text) ?? [];
	if (character) return latinKey(shift ? character.toUpperCase() : character);
	return labels.map(wordIn).find(key => key === wordIn(text));
}

/** One key, or several: in a list, or parted by commas or spaces. */
function keysIn(value: unknown): string[] | undefined {
	const texts = [value].flat().map(item => (typeof item === 'string' || typeof item === 'number' ? String(item) : ''));
	const keys = texts.flatMap(
		text =>
			keyIn(text) ??
			text
				.trim()
				.split(/[,\s]+/)
				.map(keyIn),
	);
	return keys.length > 0 && keys.every(key => key !== undefined) ? [...new Set(keys)] : undefined;
}

/** Reads `keys` of the settings, with a sentence for each entry that cannot be used. */
export function readKeys(written: Readonly<Record<string, unknown>>): {own: OwnKeys; faults: string[]} {
	const own: Record<string, string[]> = {};
	const faults: string[] = [];
	for (const [word, value] of Object.entries(written)) {
		const name = actionNames.find(each => wordIn(each) === wordIn(word));
		const keys = keysIn(value);
		if (!name) {
			const advice = suggestionFor(word, actionNames) ?? 'minedelve keys lists them.';
			faults.push(`There is no action ${quoted(word, 20)}; ${advice}`);
		} else if (keys) own[name] = keys;
		else {
			const given = quoted(typeof value === 'string' ? value : JSON.stringify(value), 20);
			faults.push(`${given} is no key that the game hears, so ${name} keeps its own.`);
		}
	}
	return {own, faults};
}
