import {levels} from '../game/setup.js';
import {gradeRange} from '../room/grades.js';
import {depthRange, floorSizeRange, trapsRange} from '../run/settings.js';
import {InputError, listed, quoted, type Range} from '../text/text.js';
import {suggestionFor} from './misspelling.js';

const switches = ['noGuess', 'touch', 'ascii', 'plain', 'json', 'csv', 'help', 'version'] as const;
const texts = ['seed', 'start', 'first', 'hero', 'pact', 'style'] as const;
const numbers = ['timeLimit', 'floorSize', 'traps', 'count', 'depth', 'grade', 'rank', 'level'] as const;

const ranges: Record<(typeof numbers)[number], Range> = {
	timeLimit: {least: 1, most: Number.POSITIVE_INFINITY},
	floorSize: floorSizeRange,
	traps: trapsRange,
	count: {least: 1, most: 1_000_000_000},
	depth: depthRange,
	grade: gradeRange,
	level: {least: 1, most: levels.length},
	rank: {least: 0, most: 10},
};

export type Flags = Partial<
	Record<(typeof switches)[number], boolean> &
		Record<(typeof texts)[number], string> &
		Record<(typeof numbers)[number], number>
>;
export type FlagKey = keyof Flags;
export type Arguments = {readonly words: readonly string[]; readonly flags: Flags};

function flagName(key: string): string {
	return `--${key.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
}

export function wholeNumberIn(text: string, name: string, {least, most}: Range): number {
	const isWhole = /^[+-]?\d+$/.test(text);
	const value = Number(text);
	// A range with no top still has to give a number that can be saved exactly.
	if (isWhole && value >= least && value <= most) return Math.min(value, Number.MAX_SAFE_INTEGER);
	const range = `from ${least} ${Number.isFinite(most) ? `to ${most}` : 'up'}`;
	const given = isWhole && text.length <= 24 ? text : quoted(text, 24);
	throw new InputError(`${name} must be a whole number ${range}, not ${given}.`);
}

/** Refuses a flag of another command. Those that only say how to show things go with every command. */
export function allowOnly(flags: Flags, command: string, allowed: readonly FlagKey[]): void {
	const known: readonly string[] = [...allowed, 'ascii', 'plain', 'touch'];
	const stray = Object.keys(flags).find(key => !known.includes(key));
	if (stray === undefined) return;
	const takes = listed([...allowed, 'ascii'].map(flagName));
	throw new InputError(`${flagName(stray)} does not go with ${command}, which takes ${takes}.`);
}

/** A sentence on the flags that are accepted here but change nothing, so that nobody relies on them. */
export function idleFlagsNotice(flags: Flags, idle: readonly FlagKey[], subject: string): string | undefined {
	const names = idle.filter(key => flags[key] !== undefined).map(flagName);
	if (names.length === 0) return undefined;
	return `${listed(names)} ${names.length > 1 ? 'have' : 'has'} no effect on ${subject}.`;
}

export function refuseMore([extra]: readonly string[], command: string): void {
	if (extra !== undefined) throw new InputError(`${quoted(extra, 30)} is one word too many for ${command}.`);
}

const examples: Record<string, string> = {
	'--seed': 'TEXT',
	'--start': 'A1',
	'--first': 'safe',
	'--hero': 'rogue',
	'--pact': 'ID,ID',
	'--style': 'clever',
	'--grade': '3',
	'--level': '2',
};

function isFlag(argument: string): boolean {
	return /^-[^\d]/.test(argument);
}

/**
 * meow lets unknown flags through, reads "-5" as a flag and takes a missing value for an empty one. So each flag is
 * checked here and joined to its value, and the words are kept apart.
 */
function separate(argv: readonly string[]): {words: string[]; options: string[]} {
	const valued = [...texts, ...numbers].map(flagName);
	const bare = [...switches.map(flagName), '--no-touch', '-h'];
	const words: string[] = [];
	const options = new Map<string, string>();
	const rest = [...argv];
	for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
		const [name = '', joined] = argument.split(/=(.*)/s);
		if (argument === '--') words.push(...rest.splice(0));
		else if (!isFlag(argument)) words.push(argument);
		else if (bare.includes(name)) {
			if (joined !== undefined) throw new InputError(`${name} takes no value.`);
			options.set(name.replace('no-touch', 'touch'), name);
		} else if (valued.includes(name)) {
			const value = joined ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
			if (!value) throw new InputError(`${name} needs a value, as in ${name}=${examples[name] ?? 10}.`);
			// meow strips one pair of quotes, which must not be a seed's own.
			options.set(name, `${name}="${value}"`);
		} else {
			const advice = suggestionFor(name.replace(/^-+/, '--'), [...valued, ...bare]) ?? '--help lists them.';
			throw new InputError(`There is no flag ${quoted(name, 30)}; ${advice}`);
		}
	}
	return {words, options: [...options.values()]};
}

export async function parseArguments(argv: readonly string[]): Promise<Arguments> {
	const {words, options} = separate(argv);
	// Loading meow is a noticeable part of a launch, and most launches have no flags.
	if (options.length === 0) return {words, flags: {}};
	const {default: meow} = await import('meow');
	const {flags} = meow({
		importMeta: import.meta,
		pkg: {name: 'minedelve'},
		argv: options,
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		flags: {
			...Object.fromEntries([...switches, 'guess'].map(key => [key, {type: 'boolean'}])),
			...Object.fromEntries([...texts, ...numbers].map(key => [key, {type: 'string'}])),
			help: {type: 'boolean', shortFlag: 'h'},
		},
	});
	// meow reads --no-guess as the denial of a flag named "guess".
	const {guess, ...given} = flags as Record<string, string | boolean | undefined>;
	const parsed = {...given, noGuess: guess === false || undefined} as Record<string, unknown>;
	for (const key of numbers) {
		if (given[key] !== undefined) parsed[key] = wholeNumberIn(String(given[key]), flagName(key), ranges[key]);
	}
	return {words, flags: Object.fromEntries(Object.entries(parsed).filter(([, value]) => value !== undefined))};
}
