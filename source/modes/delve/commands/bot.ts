import {seedAt} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {startProgress} from '../../../cli/progress.js';
import {InputError} from '../../../text/input-error.js';
import {counted, listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {type BotOptions, type DelveBot, playedOut} from '../bots/bot.js';
import {careless} from '../bots/careless.js';
import {clever} from '../bots/clever.js';
import {type DelveOptions, ruleset, startDelve} from '../rules/index.js';

export type BotDelveOptions = DelveOptions &
	BotOptions & {
		readonly style: string | undefined;
		/** The last floor played; by default the amulet's. */
		readonly depth: number | undefined;
		readonly count: number;
		readonly json: boolean;
	};

function botMaker(style: string): (options: BotOptions) => DelveBot {
	const styles = new Map(Object.entries({careless, clever}));
	const make = styles.get(style.toLowerCase());
	if (!make) throw new InputError(`--style must be ${listed([...styles.keys()], 'or')}, not ${quoted(style, 24)}.`);
	return make;
}

export function runBotDelve(options: BotDelveOptions): void {
	const {amuletDepth} = ruleset.numbers;
	const {seed, count, json, clues, style = 'clever', depth = amuletDepth} = options;
	const makeBot = botMaker(style);
	if (makeBot === careless && clues !== undefined) console.error('--clues has no effect on the careless bot.');
	const progress = startProgress(count, 'runs');
	const sums = {rooms: 0, deaths: 0, guesses: 0, amulets: 0, crowns: 0, gold: 0, fights: 0, moves: 0, traps: 0};
	const digs = {plain: 0, leap: 0, deep: 0};
	const depths: number[] = [];
	for (let index = 0; index < count; index++) {
		progress.update(index, counted(sums.amulets, 'amulet'));
		const start = startDelve({...options, seed: seedAt(seed, index)});
		const {status, hasAmulet, shards, tally, ...run} = playedOut(start, makeBot(options), depth);
		const deaths = Number(status === 'dead');
		const own = {
			...{...tally, deaths, rooms: tally.fights - deaths, gold: tally.earned},
			...{amulets: Number(hasAmulet), crowns: Number(hasAmulet && shards >= amuletDepth)},
		};
		for (const key of Object.keys(sums) as (keyof typeof sums)[]) sums[key] += own[key];
		for (const [over, blows] of tally.lengths.entries()) digs[over === 0 ? 'leap' : 'deep'] += blows;
		depths.push(run.depth);
	}
	progress.finish();

	const {rooms, deaths, guesses, amulets, crowns, gold, moves} = sums;
	const deepest = depths.reduce((most, each) => Math.max(most, each));
	const lines = [
		`The bot cleared ${counted(rooms, 'room')} in ${counted(count, 'run')} to floor ${depth}, with ${counted(deaths, 'death')} and ${counted(guesses, 'guess', 'guesses')}.`,
		`It won ${counted(amulets, 'amulet')} and ${counted(crowns, 'crown')}, earned ${gold} gold, and came as deep as floor ${deepest}.`,
		`In ${counted(moves, 'move')} it struck ${counted(digs.leap, 'blow')} by two clues, and ${digs.deep} by more.`,
	];
	printLine(json ? JSON.stringify({runs: count, ...sums, digs, depths}) : lines.join('\n'));
}
