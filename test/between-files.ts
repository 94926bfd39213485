import chalk from 'chalk';
import {afterAll, vi} from 'vitest';

const {level} = chalk;

// The quick tests share a process, where one file's fake timers or colours would reach the next.
afterAll(() => {
	vi.useRealTimers();
	chalk.level = level;
});
