import type {Cell} from '../board/grid.js';
import type {Action} from './actions.js';
import {type AppState, emit} from './app-state.js';
import type {Job as JobCall, JobInput, JobName, JobOutput} from './jobs/job.js';
import {gridOf, usesFingers} from './queries.js';

/** Long work that the reducer asks for. A feature's `jobs` are the functions that do it. */
export type JobRequest<Name extends JobName = JobName> = {
	readonly name: Name;
	readonly input: JobInput<Name>;
	/** For the sign of progress, as in "Dealing the room". A job without one gives no sign. */
	readonly label?: string;
	/**
	 * Set where the answer changes what keys mean: they are kept until it comes. Presses are kept too if the board will
	 * be the same one, and are otherwise dropped, as they were aimed at what will be gone.
	 */
	readonly holds?: 'for-this-board' | 'for-another-board' | undefined;
	/** Asked after every action. Once it is not, the job is cancelled, and any answer is dropped. */
	readonly isWanted?: (state: AppState) => boolean;
	/** Takes the state as it stands when the answer comes. */
	onAnswer(state: AppState, output: JobOutput<Name>): AppState;
};

export type PendingJob = Omit<JobRequest, 'input'> & {
	readonly id: number;
	readonly since: number;
	/** What the player has done since it began to hold, and where the cursor was then. */
	readonly held: readonly Action[];
	readonly cursor?: Cell | undefined;
};

const patience = 200;
const spinnerFrameTime = 200;
const spinner = '|/-\\';

export function startJob<Name extends JobName>(state: AppState, {input, ...job}: JobRequest<Name>): AppState {
	const id = state.jobsStarted;
	const pending = {...job, id, since: state.now, held: [], cursor: gridOf(state)?.cursor} as PendingJob;
	const started = {...state, jobs: [...state.jobs, pending], jobsStarted: id + 1};
	return emit(started, {type: 'start-job', id, job: {name: job.name, input} as JobCall});
}

export function pendingJob({jobs}: AppState, name: JobName): PendingJob | undefined {
	return jobs.find(job => job.name === name);
}

export function holdingJob({jobs}: AppState): PendingJob | undefined {
	return jobs.find(({holds}) => holds !== undefined);
}

export function changeJob(state: AppState, job: PendingJob, patch: Partial<PendingJob>): AppState {
	return {...state, jobs: state.jobs.map(other => (other.id === job.id ? {...other, ...patch} : other))};
}

/** Puts an action off until a job has answered, and with it all that the player does next. */
export function holdFor(state: AppState, job: PendingJob, action: Action): AppState {
	return changeJob(state, job, {holds: 'for-this-board', held: [action], cursor: gridOf(state)?.cursor});
}

export function withoutJob(state: AppState, {id}: PendingJob): AppState {
	return {...state, jobs: state.jobs.filter(job => job.id !== id)};
}

export function cancelJob(state: AppState, job: PendingJob): AppState {
	return emit(withoutJob(state, job), {type: 'cancel-job', id: job.id});
}

export function cancelUnwanted(state: AppState): AppState {
	return state.jobs.filter(({isWanted}) => isWanted && !isWanted(state)).reduce(cancelJob, state);
}

export function isOverdue({now}: AppState, {since}: PendingJob): boolean {
	return now - since >= patience;
}

/** The sign of progress, for work that has gone on long enough to be noticed. */
export function waitingText(state: AppState): string | undefined {
	const overdue = state.jobs.filter(job => job.label !== undefined && isOverdue(state, job));
	const job = overdue.find(({holds}) => holds) ?? overdue[0];
	if (!job) return undefined;
	const frame = spinner[Math.floor((state.now - job.since) / spinnerFrameTime) % spinner.length];
	return `${job.label} ${frame}${job.holds && !usesFingers(state) ? ' Esc cancels.' : ''}`;
}

export function nextProgressIn({jobs, now}: AppState): number | undefined {
	const waits = jobs.flatMap(({label, since}) =>
		label ? [spinnerFrameTime - ((now - since) % spinnerFrameTime)] : [],
	);
	return waits.length > 0 ? Math.min(...waits) : undefined;
}
