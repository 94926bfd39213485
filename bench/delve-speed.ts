/** With nothing dealt ahead, and no position met before. */
import {botTurns} from '../source/modes/delve/bots/bot.js';
import {clever} from '../source/modes/delve/bots/clever.js';
import {delveSightOf, type Ruleset, ruleset, startDelve} from '../source/modes/delve/rules/index.js';
import {figure, median, percentile, printTable, timed} from './measure.js';

const sum = (times: readonly number[]): number => times.reduce((total, time) => total + time, 0);

export async function run(full: boolean): Promise<void> {
	const [digs, entries, deals, wholes]: [number[], number[], number[], number[]] = [[], [], [], []];
	const rules: Ruleset = {...ruleset, deal: key => timed(() => ruleset.deal(key), deals)};
	for (let index = 0; index < (full ? 40 : 10); index++) {
		const [steps, thoughts]: [number[], number[]] = [[], []];
		const bot = clever({clues: 4});
		const start = timed(() => startDelve({seed: `speed/${index}`}, rules), steps);
		const turns = botTurns(start, sight => timed(() => bot(sight), thoughts), rules.numbers.amuletDepth, rules);
		for (;;) {
			const dealt = deals.length;
			// A turn works out the sight before its move, which stands in for the one after it.
			const {value: turn} = timed(() => turns.next(), steps);
			if (!turn) break;
			const time = (steps.at(-1) ?? 0) - (thoughts.at(-1) ?? 0) - sum(deals.slice(dealt));
			const has = (type: string): boolean => turn.events.some(event => event.type === type);
			if (has('blow')) digs.push(time);
			else if (has('entered') && delveSightOf(turn.run).fight) entries.push(time);
		}
		wholes.push(sum(steps));
	}
	const times = {
		'From a dig to the next position, with its offers': digs,
		'Entering a room whose board was dealt ahead': entries,
		'Dealing a board': deals,
		'A run of clever --clues 4, dealing included': wholes,
	};
	const rows = Object.entries(times).map(([name, own]) => [
		...[name, String(own.length)],
		...[median(own), percentile(own, 0.99)].map(figure),
	]);
	printTable('The speed of the delve', ['', 'Samples', 'Median, ms', '99th percentile, ms'], rows);
}
