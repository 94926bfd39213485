import {effectsOn, type Outlets} from '../app/effects.js';
import {inlineRunner} from '../app/jobs/inline-runner.js';
import type {JobRunner} from '../app/jobs/job.js';
import type {Opening} from '../app/mode.js';
import {holdingJob} from '../app/pending.js';
import {initialState} from '../app/reducer.js';
import {topScreen} from '../app/stack.js';
import {createStore, presentMoment, type Store} from '../app/store.js';
import type {Size} from '../board/grid.js';
import {randomWord, secretSeed} from '../cli/chance.js';
import type {Storage} from '../storage/storage.js';
import {capabilitiesOf} from '../terminal/capabilities.js';
import {InputError} from '../text/input-error.js';

/** What the command line asks of a front end. */
export type PlayRequest = Opening & {readonly seed?: string | undefined; readonly asksFirst?: boolean};

/** The store of a launch, with its opening action made. Throws an InputError before anything has been shown. */
export function launchStore(
	{opening, notice, seed, asksFirst, overrides}: PlayRequest,
	storage: Storage,
	outlets: Outlets,
	terminal: Size,
	runner: JobRunner = inlineRunner,
): Store {
	const moment = presentMoment();
	const settings = {...storage.settings(), ...overrides};
	const stored = storage.load(moment.today);
	const launch = {
		...moment,
		...stored,
		terminal,
		settings,
		seed,
		asksFirst,
		epoch: Date.now() - moment.now,
		entropy: randomWord(),
		drawSeed: secretSeed,
	};
	// Until there is a screen no key can wait, and a board is dealt sooner here than by a thread that has yet to start.
	let isOpening = true;
	const start: JobRunner['start'] = (...call) =>
		(isOpening && holdingJob(store.getState()) ? inlineRunner : runner).start(...call);
	const store: Store = createStore(
		initialState({...launch, capabilities: capabilitiesOf(process.env)}),
		effectsOn(storage, outlets, {...runner, start}),
	);
	for (const each of storage.takeNotices()) store.dispatch({type: 'notice', ...each});
	if (notice) store.dispatch({type: 'notice', text: notice});
	if (opening) store.dispatch(opening);
	isOpening = false;
	const state = store.getState();
	if (opening && topScreen(state).kind === 'splash') throw new InputError(state.messages[0]?.text);
	return store;
}
