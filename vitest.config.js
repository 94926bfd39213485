import {defineConfig} from 'vitest/config';

export default defineConfig({
	// The tests lie outside tsconfig.json, from which the source gets this.
	oxc: {jsx: {runtime: 'automatic'}},
	test: {include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000},
});
