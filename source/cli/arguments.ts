import {levels} from '../game/setup.js';
import {gradeRange} from '../room/grades.js';
import {depthRange, floorSizeRange, trapsRange} from '../run/settings.js';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {quoted} from '../text/printable.js';
import type {Range} from '../text/range.js';
import {suggestionFor} from './misspelling.js';

const switches = [
	'noGuess',
	'judged',
	'standard',
	'noFlags',
	'noRelics',
	'touch',
	'ascii',
	'plain',
	'json',
	'csv',
	'help',
	'version',
] as const;
const texts = ['seed', 'start', 'first', 'hero', 'pact', 'style', 'bbbv'] as const;
const numbers = ['timeLimit', 'floorSize', 'traps', 'count', 'depth', 'grade', 'rank', 'clues', 'level'] as const;

const ranges: Partial<Record<FlagKey, Range>> = {
	timeLimit: {least: 1, most: Number.POSITIVE_INFINITY},
	floorSize: floorSizeRange,
	traps: trapsRange,
	count: {least: 1, most: 1_000_000_000},
	depth: depthRange,
	grade: gradeRange,
	level: {least: 1, most: levels.length},
	clues: {least: 2, most: Number.POSITIVE_INFINITY},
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
	return `--${key.replace('bbbv', '3bv').replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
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
	'--clues': '4',
	'--grade': '3',
	'--level': '2',
	'--3bv': '30-50',
};

const valued: readonly FlagKey[] = [...texts, ...numbers];
const valuedNames = valued.map(flagName);
const switchNames = [...switches.map(flagName), '--no-touch'];

/**
 * meow would take "-abc" for three flags and "true" for a switch's value, and would strip a seed's quotes. It leaves alone
 * whatever begins with this character, which no argument can hold.
 */
const shield = '\0';
const shielded = (argument: string): string => argument.replace(/^--[^=]*=|^(?!--)/, `$&${shield}`);
const unshielded = (text: string): string => text.replace(shield, '');

function unknownFlag(name: string): InputError {
	const advice = suggestionFor(name.replace(/^-+/, '--'), [...valuedNames, ...switchNames]) ?? '--help lists them.';
	return new InputError(`There is no flag ${quoted(name, 30)}; ${advice}`);
}

/** meow lets any flag through, and takes any value for a switch. */
function checkedName(flag: string): string {
	const [name = ''] = flag.split('=');
	if (switchNames.includes(name) && name !== flag) throw new InputError(`${name} takes no value.`);
	if (!switchNames.includes(name) && !valuedNames.includes(name)) throw unknownFlag(name);
	return name;
}

export async function parseArguments(argv: readonly string[]): Promise<Arguments> {
	// Loading meow takes a third as long as starting Node, and most launches have no flags.
	if (argv.length === 1 && argv[0] === '--version') return {words: [], flags: {version: true}};
	if (!argv.some(argument => argument.startsWith('-'))) return {words: argv, flags: {}};
	const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
	const options = argv.slice(0, end);
	const names = options.filter(argument => argument.startsWith('--')).map(checkedName);

	const {default: meow} = await import('meow');
	const parsed = meow({
		importMeta: import.meta,
		pkg: {name: 'minedelve'},
		argv: options.map(option => shielded(option.replace(/^--3bv/, '--bbbv'))),
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		flags: Object.fromEntries([
			// To meow, --no-guess denies a flag named "guess".
			...[...switches, 'guess', 'flags', 'relics'].map(key => [key, {type: 'boolean'}]),
			...valued.map(key => [key, {type: 'string', isMultiple: true}]),
		]),
	});

	const flags: Record<string, unknown> = {};
	for (const key of switches) if (parsed.flags[key] !== undefined) flags[key] = parsed.flags[key];
	if (parsed.flags.guess === false) flags.noGuess = true;
	if (parsed.flags.flags === false) flags.noFlags = true;
	if (parsed.flags.relics === false) flags.noRelics = true;
	for (const key of valued) {
		const name = flagName(key);
		const values = (parsed.flags[key] as string[]).map(unshielded).filter(Boolean);
		if (values.length < names.filter(given => given === name).length)
			throw new InputError(`${name} needs a value, as in ${name}=${examples[name] ?? 10}.`);
		const last = values.at(-1);
		const range = ranges[key];
		if (last !== undefined) flags[key] = range ? wholeNumberIn(last, name, range) : last;
	}

	const words = parsed.input.map(unshielded);
	const stray = words.find(word => /^-\D/.test(word) && word !== '-h');
	if (stray !== undefined) throw unknownFlag(stray.replace(/=.*/s, ''));
	if (words.includes('-h')) flags.help = true;
	return {words: [...words.filter(word => word !== '-h'), ...argv.slice(end + 1)], flags};
}
