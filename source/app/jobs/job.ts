import type * as jobs from './list.js';

/** A job is a pure function of one argument. Both that and its result are plain data, which can cross to a thread. */
export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export type Job<Name extends JobName = JobName> = {
	[Each in Name]: {readonly name: Each; readonly input: JobInput<Each>};
}[Name];

/** A refusal is the sentence of an InputError. */
export type JobResult<Name extends JobName = JobName> =
	| {[Each in Name]: {readonly name: Each; readonly output: JobOutput<Each>}}[Name]
	| {readonly name: Name; readonly refusal: string};

export type JobRunner = {
	/** Jobs are answered once each, in order, and perhaps before this returns. The id is the caller's to choose. */
	readonly start: (id: number, job: Job, onResult: (result: JobResult) => void) => void;
	/** The job is never answered. One that is unknown, or answered already, is passed over. */
	readonly cancel: (id: number) => void;
};
