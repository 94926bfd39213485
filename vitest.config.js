import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

export default defineConfig({
	// The tests lie outside tsconfig.json, from which the source gets this.
	oxc: {jsx: {runtime: 'automatic'}},
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		testTimeout: 60_000,
		// Many tests wait on a terminal, so even two cores have room for two at once.
		maxWorkers: Math.max(2, availableParallelism() - 1),
	},
});
