import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {outlookOf} from '../../source/modes/delve/rules/bots/bot.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import {delveStart} from '../../source/modes/delve/rules/index.js';
import {playRun, startRun} from '../../source/run/runs.js';
import {Storage} from '../../source/storage/storage.js';
import {figure, median, millisecondsOf, percentile, printTable} from '../measure.js';

const fiveRelics = ['whetstone', 'plumb-line', 'dowsing-rod', 'prism', 'snare'];
const lastDepth = 5;

type Samples = Record<'entering' | 'digging' | 'plain', number[]> & {readonly saves: Map<number, number[]>};

function timeRun(seed: string, storage: Storage, samples: Samples): void {
	const start = delveStart({seed});
	let run = startRun({...start, held: [...(start.held ?? []), ...fiveRelics]});
	const bot = clever();
	for (let revision = 0; run.depth <= lastDepth; revision++) {
		const move = bot(outlookOf(run));
		const before = run;
		const time = millisecondsOf(() => {
			run = playRun(before, move).run;
		});
		if (move.type === 'dig') samples.digging.push(time);
		const isNewRoom = run.depth > before.depth || (move.type === 'go' && before.exploration[move.room] === '.');
		if (isNewRoom && outlookOf(run).sight.room.grade > 0) samples.entering.push(time);
		if (move.type === 'act' && move.verb === 'tidy') samples.plain.push(time);
		const play = {kind: 'run', run, cursor: 0, revision: revision + 1, log: []} as const;
		const saves = samples.saves.get(before.depth) ?? [];
		samples.saves.set(before.depth, [...saves, millisecondsOf(() => storage.keep(play, revision, '2030-01-01'))]);
	}
}

export async function run(): Promise<void> {
	const samples: Samples = {entering: [], digging: [], plain: [], saves: new Map()};
	for (let index = 0; index < 6; index++) {
		const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-bench-'));
		timeRun(`speed-${index}`, new Storage(folder), samples);
		rmSync(folder, {recursive: true});
	}
	const row = (name: string, times: readonly number[] = []): string[] => [
		name,
		String(times.length),
		...[median(times), percentile(times, 0.99)].map(figure),
	];
	printTable(
		'A move in the delve, with five relics',
		['Move', 'Samples', 'Median, ms', '99th percentile, ms'],
		[
			row('Entering a new room with a board', samples.entering),
			row('A dig', samples.digging),
			row('Tidy', samples.plain),
			row('A save on floor 1', samples.saves.get(1)),
			row(`A save on floor ${lastDepth}`, samples.saves.get(lastDepth)),
		],
	);
}
