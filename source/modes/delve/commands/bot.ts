import {printLine} from '../../../cli/output.js';
import {startProgress} from '../../../cli/progress.js';
import {InputError} from '../../../text/input-error.js';
import {counted, listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {type DelveBot, playDelve} from '../rules/bots/bot.js';
import {careless} from '../rules/bots/careless.js';
import {clever} from '../rules/bots/clever.js';
import {type DelveOptions, delve, delveSummaryOf, startDelve} from '../rules/index.js';

export type BotDelveOptions = DelveOptions & {
	readonly style: string | undefined;
	/** The last floor played; by default the amulet's. */
	readonly depth: number | undefined;
	readonly count: number;
	readonly json: boolean;
};

function botMaker(style: string): () => DelveBot {
	const styles = new Map(Object.entries({careless, clever}));
	const make = styles.get(style.toLowerCase());
	if (!make) throw new InputError(`--style must be ${listed([...styles.keys()], 'or')}, not ${quoted(style, 24)}.`);
	return make;
}

export function runBotDelve(options: BotDelveOptions): void {
	const {seed, count, json, style = 'clever', depth = delve.numbers.amuletDepth} = options;
	const makeBot = botMaker(style);
	const progress = startProgress(count, 'runs');
	const tally = {runs: count, rooms: 0, deaths: 0, guesses: 0, amulets: 0, crowns: 0, gold: 0};
	const digs = {plain: 0, leap: 0, deep: 0};
	for (let index = 0; index < count; index++) {
		// The first run is the one that play deals from this seed.
		const start = startDelve({...options, seed: index === 0 ? seed : `${seed}/${index + 1}`});
		progress.update(index, counted(tally.crowns, 'crown'));
		const run = playDelve(start, makeBot(), depth);
		const summary = delveSummaryOf(run);
		tally.rooms += summary.rooms;
		tally.deaths += Number(run.status === 'dead');
		tally.guesses += summary.digs.guess;
		tally.amulets += Number(summary.outcome !== 'none');
		tally.crowns += Number(summary.outcome === 'crown');
		tally.gold += summary.earned;
		for (const grade of ['plain', 'leap', 'deep'] as const) digs[grade] += summary.digs[grade];
	}
	progress.finish();

	const {rooms, deaths, guesses, amulets, crowns, gold} = tally;
	const lines = [
		`The bot cleared ${counted(rooms, 'room')} in ${counted(count, 'run')} to floor ${depth}, with ${counted(deaths, 'death')} and ${counted(guesses, 'guess', 'guesses')}.`,
		`It won ${counted(amulets, 'amulet')} and ${counted(crowns, 'crown')}, and earned ${gold} gold.`,
		`Its digs by hand: ${digs.plain} plain, ${counted(digs.leap, 'leap')} and ${digs.deep} deep.`,
	];
	printLine(json ? JSON.stringify({...tally, digs}) : lines.join('\n'));
}
