import {createRequire} from 'node:module';
import type {Worker} from 'node:worker_threads';

/** Starts the thread that the build puts beside the program. Node's support for threads is loaded only now. */
export function startThread(): Worker {
	const {Worker}: typeof import('node:worker_threads') = createRequire(import.meta.url)('node:worker_threads');
	return new Worker(new URL('worker.js', import.meta.url), {resourceLimits: {maxYoungGenerationSizeMb: 4}});
}
