import {InputError} from '../../text/input-error.js';
import type {Job, JobName, JobResult, JobRunner} from './job.js';
import * as list from './list.js';

const jobs: Readonly<Record<JobName, (input: never) => unknown>> = list;

export function resultOf({name, input}: Job): JobResult {
	try {
		return {name, output: jobs[name](input as never)} as JobResult;
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return {name, refusal: error.message};
	}
}

/** Answers before `start` returns, which leaves nothing to cancel. */
export const inlineRunner: JobRunner = {
	start: (_id, job, onResult) => onResult(resultOf(job)),
	cancel() {},
};
