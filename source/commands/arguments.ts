import {InputError, quoted} from '../board/text.js';

const switches = ['noGuess', 'touch', 'ascii', 'plain', 'json', 'help', 'version'] as const;
const texts = ['seed', 'start', 'first'] as const;
const numbers = ['timeLimit', 'floorSize', 'traps', 'count', 'depth'] as const;

export type Flags = Partial<
	Record<(typeof switches)[number], boolean> &
		Record<(typeof texts)[number], string> &
		Record<(typeof numbers)[number], number>
>;
export type Arguments = {readonly words: readonly string[]; readonly flags: Flags};

export function flagName(key: string): string {
	return `--${key.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
}

export function wholeNumberIn(text: string, name: string): number {
	if (!/^[+-]?\d{1,15}$/.test(text)) throw new InputError(`${name} must be a whole number, not ${quoted(text, 24)}.`);
	return Number(text);
}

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
			if (!value) throw new InputError(`${name} needs a value.`);
			options.set(name, `${name}=${value}`);
		} else throw new InputError(`There is no flag ${quoted(name, 30)}; --help lists them.`);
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
		if (given[key] !== undefined) parsed[key] = wholeNumberIn(String(given[key]), flagName(key));
	}
	return {words, flags: Object.fromEntries(Object.entries(parsed).filter(([, value]) => value !== undefined))};
}
