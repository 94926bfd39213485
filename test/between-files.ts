import chalk from 'chalk';
import {afterAll, vi} from 'vitest';
import {launches} from './support/launches.js';

const {level} = chalk;

// The quick tests share a process, where one file's fake timers, stubs or colours would reach the next.
afterAll(() => {
	vi.useRealTimers();
	vi.unstubAllEnvs();
	vi.unstubAllGlobals();
	chalk.level = level;
});

// A module that was loaded beside a mock keeps it, and no later file can undo that.
for (const name of ['mock', 'doMock', 'resetModules']) {
	vi[name] = () => {
		throw new Error(`vi.${name} would reach the other quick tests, which share their modules.`);
	};
}

launches.count = 0;
