import {readdirSync, readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

const files = readdirSync('test', {recursive: true, encoding: 'utf8'})
	.filter(name => /\.test\.tsx?$/.test(name))
	.map(name => `test/${name.replaceAll('\\', '/')}`);

/** A test that starts a process or a thread, or that needs the build, shows it in one of these ways. */
const signsOfProcesses =
	/'node:(child_process|worker_threads)'|new Terminal\(|\/trials\.js'|'minedelve\/engine'|'dist\//;
const withProcesses = files.filter(file => signsOfProcesses.test(readFileSync(file, 'utf8')));

export default defineConfig({
	// The tests lie outside tsconfig.json, from which the source gets this.
	oxc: {jsx: {runtime: 'automatic'}},
	test: {
		testTimeout: 60_000,
		// Many tests wait on a terminal, so even two cores have room for two at once.
		maxWorkers: Math.max(2, availableParallelism() - 1),
		projects: [
			{
				extends: true,
				test: {
					name: 'quick',
					include: files.filter(file => !withProcesses.includes(file)),
					// Importing the source afresh for each file would take longer than the tests.
					isolate: false,
					restoreMocks: true,
					setupFiles: 'test/real-timers.ts',
				},
			},
			// These come second, so that they do not wait for a core behind the others.
			{extends: true, test: {name: 'processes', include: withProcesses, sequence: {groupOrder: 1}}},
		],
	},
});
