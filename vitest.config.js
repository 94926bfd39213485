import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {compiledSource} from './test/compiled-source.js';

const files = readdirSync('test', {recursive: true, encoding: 'utf8'})
	.filter(name => /\.test\.tsx?$/.test(name))
	.map(name => `test/${name.replaceAll('\\', '/')}`);

/** A test that starts a process or a thread, or that needs the build, shows it in one of these ways. */
const signsOfProcesses =
	/'node:(child_process|worker_threads)'|new Terminal\(|\/trials\.js'|'minedelve\/engine'|'dist\//;
/** A sweep draws every screen, which is as slow. */
const withProcesses = files.filter(
	file => file.includes('.sweep.') || signsOfProcesses.test(readFileSync(file, 'utf8')),
);

/**
 * Tests run much code a few times each, so optimising it costs more than it gains. A Node that lacks one of these would
 * refuse to start.
 */
const knownOptions = execFileSync(process.execPath, ['--v8-options'], {encoding: 'utf8'});
const execArgv = [
	'--always-sparkplug',
	'--no-turbo-inlining',
	'--interrupt-budget=600000',
	'--single-threaded-gc',
	'--min-semi-space-size=64',
	'--max-semi-space-size=64',
].filter(option => knownOptions.includes(`  ${option.replace('--no-', '--').split('=')[0]} (`));

const project = test => ({
	plugins: [compiledSource],
	// The tests lie outside tsconfig.json, from which the source gets this.
	oxc: {jsx: {runtime: 'automatic', development: false}},
	// React's checks for developers would take longer than the screens that it draws.
	test: {testTimeout: 60_000, env: {NODE_ENV: 'production'}, ...test},
});

/** Vitest only counts the tests that it skips. */
const skippedByName = {
	onTestCaseResult(test) {
		const {state, note} = test.result();
		if (state === 'skipped' && note)
			console.log(`Skipped, as ${note}: ${test.module.relativeModuleId} > ${test.fullName}`);
	},
};

export default defineConfig({
	test: {
		reporters: ['default', skippedByName],
		// Many tests wait on a terminal, so even two cores have room for two at once.
		maxWorkers: Math.max(2, availableParallelism() - 1),
		projects: [
			project({
				name: 'quick',
				include: files.filter(file => !withProcesses.includes(file)),
				// Importing the source afresh for each file would take longer than the tests.
				isolate: false,
				execArgv,
				restoreMocks: true,
				setupFiles: ['test/between-files.ts', 'test/support/modes.ts'],
			}),
			// These come second, so that they do not wait for a core behind the others.
			project({
				name: 'processes',
				include: withProcesses,
				sequence: {groupOrder: 1},
				setupFiles: ['test/skip-without-terminal.ts', 'test/support/modes.ts'],
			}),
		],
	},
});
