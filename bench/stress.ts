// npm run stress [-- WORD...]: test/faults and the properties at full size, and the long sweeps, or the files named by a word.
import {readdirSync, readFileSync} from 'node:fs';
import {startVitest} from 'vitest/node';
import {figure, printTable} from './measure.js';

process.env.MINEDELVE_STRESS = '1';
const withProperties = readdirSync('test', {recursive: true, encoding: 'utf8'})
	.map(name => `test/${name.replaceAll('\\', '/')}`)
	.filter(file => file.endsWith('.test.ts') && /\b(repeats|forAll)\(/.test(readFileSync(file, 'utf8')));
const words = process.argv.slice(2);
const vitest = await startVitest('test', words, {
	run: true,
	config: false,
	include: ['test/faults/*.test.ts', 'test/**/*.stress.ts', ...withProperties],
	testTimeout: 3_600_000,
	fileParallelism: false,
});
const rows = vitest.state
	.getTestModules()
	.flatMap(module => [...module.children.allTests()])
	.map(trial => [trial.name, trial.result().state, figure((trial.diagnostic()?.duration ?? 0) / 1000)]);
await vitest.close();
printTable(`Faults, on Node ${process.version}`, ['Trial', 'Result', 'Seconds'], rows);
