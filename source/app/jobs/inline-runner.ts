import {InputError} from '../../text/input-error.js';
import {loadedFeatures} from '../registry.js';
import type {Job, JobResult, JobRunner} from './job.js';

export function resultOf({name, input}: Job): JobResult {
	const work = loadedFeatures().find(({jobs}) => jobs?.[name])?.jobs?.[name] as (input: never) => unknown;
	try {
		return {name, output: work(input as never)} as JobResult;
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
