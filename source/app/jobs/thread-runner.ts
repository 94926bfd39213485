import type {Worker} from 'node:worker_threads';
import {loadedModes} from '../registry.js';
import {resultOf} from './inline-runner.js';
import type {Job, JobResult, JobRunner, PostedJob} from './job.js';

type Task = {readonly id: number; readonly job: Job; readonly onResult: (result: JobResult) => void};

/** Milliseconds that a cancelled job has to end by itself: about what starting another thread would cost. */
const grace = 60;

function posted(job: Job): PostedJob {
	const owners = loadedModes().filter(mode => [mode, ...(mode.uses ?? [])].some(({jobs}) => jobs?.[job.name]));
	return {...job, modes: owners.map(({id}) => id)};
}

/**
 * Runs jobs one at a time on a thread, which is started for the first of them and never keeps the process alive.
 * Where threads fail, jobs run on the main one, so a fault in a job shows there as it would with the inline runner.
 * None begins before `ready`, since a thread that is starting would take the processor from the launch.
 */
export function threadRunner(startThread: () => Worker, ready?: Promise<void>): JobRunner {
	let isReady = !ready;
	let waiting: Task[] = [];
	let running: Task | 'cancelled' | undefined;
	let thread: Worker | undefined;
	let canUseThreads = true;
	let stopping: NodeJS.Timeout | undefined;

	/** Returns the task that was running, if it is still wanted. */
	function takeRunning(): Task | undefined {
		const task = running;
		running = undefined;
		clearTimeout(stopping);
		return task === 'cancelled' ? undefined : task;
	}

	function finish(result: JobResult): void {
		takeRunning()?.onResult(result);
		runNext();
	}

	function replaceThread(): void {
		void thread?.terminate();
		thread = undefined;
		const task = takeRunning();
		if (task) waiting.unshift(task);
		runNext();
	}

	function giveUpThreads(): void {
		canUseThreads = false;
		replaceThread();
	}

	function listenedThread(): Worker {
		const started = startThread();
		started.on('message', (result: JobResult) => started === thread && finish(result));
		for (const end of ['error', 'exit']) started.on(end, () => started === thread && giveUpThreads());
		started.unref();
		return started;
	}

	function runNext(): void {
		const task = running || !isReady ? undefined : waiting.shift();
		if (!task) return;
		running = task;
		try {
			if (canUseThreads) thread ??= listenedThread();
		} catch {
			canUseThreads = false;
		}
		if (thread) thread.postMessage(posted(task.job));
		else finish(resultOf(task.job));
	}

	void ready?.then(() => {
		isReady = true;
		runNext();
	});

	return {
		start(id, job, onResult) {
			waiting.push({id, job, onResult});
			runNext();
		},
		cancel(id) {
			waiting = waiting.filter(task => task.id !== id);
			if (running === 'cancelled' || running?.id !== id) return;
			running = 'cancelled';
			stopping = setTimeout(replaceThread, grace).unref();
		},
	};
}
