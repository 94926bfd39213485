import {createRequire} from 'node:module';
import type {Worker} from 'node:worker_threads';

/** V8 lets a heap grow in proportion to its limit. This is several times what the largest board needs. */
const resourceLimits = {maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256};

/** Starts the thread that the build puts beside the program. Node's support for threads is loaded only now. */
export function startThread(): Worker {
	const {Worker}: typeof import('node:worker_threads') = createRequire(import.meta.url)('node:worker_threads');
	return new Worker(new URL('worker.js', import.meta.url), {resourceLimits});
}
