// The entry of the thread that thread-runner.ts starts.
import {parentPort} from 'node:worker_threads';
import {resultOf} from './inline-runner.js';
import type {Job} from './job.js';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(resultOf(job)));
