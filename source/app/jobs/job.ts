import type {withLogPlayed} from '../../storage/migrations/old-replays.js';

/**
 * A job is a pure function of one argument. Both that and its result are plain data, which can cross to a thread. A mode
 * adds its own in its mode.ts.
 */
export interface Jobs {
	oldReplay: typeof withLogPlayed;
}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<Jobs[Name]>;

/** As a thread is given it: with the modes that it must load first. */
export type PostedJob = Job & {readonly modes: readonly string[]};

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
