import type {Layout} from '../../../board/lay.js';
import {randomFrom} from '../../../board/random.js';
import type {Batch} from '../../../cli/batch.js';
import {startProgress} from '../../../cli/progress.js';
import {Bot, type FirstDig} from '../../../solver/sums/guess/bot.js';
import {counted} from '../../../text/phrases.js';

type Options = Batch & {readonly layout: Layout; readonly first: FirstDig};

export function runBot({layout, count, seed, first, json}: Options): void {
	const startedAt = performance.now();
	const progress = startProgress(count, 'games');
	const bot = new Bot(layout, first);
	let wins = 0;
	for (let game = 0; game < count; game++) {
		if (bot.wins(randomFrom(seed, game))) wins++;
		progress.update(game + 1, `${wins} won`);
	}
	progress.finish();

	const seconds = Math.ceil(performance.now() - startedAt) / 1000;
	const share = ((100 * wins) / count).toFixed(1);
	console.log(
		json
			? JSON.stringify({games: count, wins, seconds})
			: `The bot won ${wins} of ${counted(count, 'game')} (${share}%) in ${seconds.toFixed(2)} seconds.`,
	);
}
