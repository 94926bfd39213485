// The entry of the thread that app/jobs/thread-runner.ts starts.
import {parentPort} from 'node:worker_threads';
import {resultOf} from './app/jobs/inline-runner.js';
import type {PostedJob} from './app/jobs/job.js';
import {loadModes} from './modes/list.js';

parentPort?.on('message', async (job: PostedJob) => {
	await loadModes(job.modes);
	parentPort?.postMessage(resultOf(job));
});
