// npm run stress [-- WORD...]: test/faults at full size and the long sweeps, or the files named by a word.
import {startVitest} from 'vitest/node';
import {figure, printTable} from './measure.js';

process.env.MINEDELVE_STRESS = '1';
const words = process.argv.slice(2);
const vitest = await startVitest('test', words, {
	run: true,
	config: false,
	include: ['test/faults/*.test.ts', 'test/**/*.stress.ts'],
	testTimeout: 3_600_000,
	fileParallelism: false,
});
const rows = vitest.state
	.getTestModules()
	.flatMap(module => [...module.children.allTests()])
	.map(trial => [trial.name, trial.result().state, figure((trial.diagnostic()?.duration ?? 0) / 1000)]);
await vitest.close();
printTable(`Faults, on Node ${process.version}`, ['Trial', 'Result', 'Seconds'], rows);
