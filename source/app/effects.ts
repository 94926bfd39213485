import {playerFileWriter} from '../storage/player-files.js';
import {idOf, isFinished, type Play} from '../storage/session.js';
import type {Overtaken, Storage} from '../storage/storage.js';
import type {Copied} from '../terminal/clipboard.js';
import {InputError} from '../text/input-error.js';
import type {Action, AppEvent} from './actions.js';
import type {AppState} from './app-state.js';
import type {JobRunner} from './jobs/job.js';
import {playOf} from './play/screen.js';
import type {Effects, Store} from './store.js';

/** What a front end must be able to do. */
export type Outlets = {
	readonly ring: () => void;
	readonly vibrate: (milliseconds: number) => void;
	readonly copy: (text: string, tell: (copied: Copied) => void) => void;
	readonly quit: () => void;
};

const vibrations = {flag: 20, win: 120, loss: 400} as const;
const copyNews: Readonly<Record<Copied, string>> = {
	asked: 'The terminal was asked to copy it.',
	'too-long': 'It is too long to copy.',
	clipboard: 'It is copied too.',
	tmux: "It is in tmux's buffer too.",
};

/** Any other may tell of a play, and so is dropped once it is known that the play has gone on elsewhere. */
const alwaysDone: readonly AppEvent['type'][] = ['forget', 'reload', 'settings', 'quit', 'start-job', 'cancel-job'];

/** The one place in which the game touches the disk, the bell, the clipboard and the runner of jobs. */
export function effectsOn(storage: Storage, outlets: Outlets, runner: JobRunner): Effects {
	const writeFile = playerFileWriter();
	const reloaded = (today: string): Action => ({type: 'loaded', stored: storage.load(today)});
	/** The state whose play another copy was found to have overtaken. */
	let stale: AppState | undefined;
	let toldUnsaved: string | undefined;

	const keepSecret = (play: Play | undefined): void => {
		if (storage.unsaved) storage.retry();
		const {unsaved} = storage;
		if (play && unsaved?.atStake.includes(idOf(play)))
			throw new InputError(`Not until this game is saved, which it cannot be while ${unsaved.cause}.`);
	};

	const perform = (event: AppEvent, state: AppState, dispatch: Store['dispatch']): Action | undefined => {
		const {settings, today} = state;
		const play = playOf(state);
		const giveWay = (overtaken: Overtaken): Action => {
			stale = state;
			return {type: 'overtaken', overtaken};
		};
		if (state === stale && !alwaysDone.includes(event.type)) return undefined;
		if (event.type === 'copy' || event.type === 'write-file') keepSecret(play);
		switch (event.type) {
			case 'keep': {
				const {overtaken, amended} = storage.keep(event.play, event.fromRevision, today);
				const isInHand = play !== undefined && idOf(play) === idOf(event.play);
				if (overtaken && (isInHand || (event.isForRestart && overtaken.latest))) return giveWay(overtaken);
				if (amended) dispatch({type: 'amended', play: amended});
				return isFinished(event.play) ? reloaded(today) : undefined;
			}
			case 'forget': {
				const {overtaken} = storage.forget(event.id, event.revision);
				return event.isForRestart && overtaken?.latest ? giveWay(overtaken) : undefined;
			}
			case 'reload':
				return reloaded(today);
			case 'settings':
				return void storage.changeSettings(event.patch);
			case 'signal':
				// Termux's bell is a vibration.
				if (settings.sound && event.signal !== 'flag' && (settings.vibration || !state.capabilities.termux))
					outlets.ring();
				if (settings.vibration) outlets.vibrate(vibrations[event.signal]);
				return undefined;
			case 'copy':
				return void outlets.copy(event.text, copied =>
					dispatch({type: 'say', text: `${event.said} ${copyNews[copied]}`, tone: 'cyan'}),
				);
			case 'quit':
				return void outlets.quit();
			case 'start-job':
				return void runner.start(event.id, event.job, result => dispatch({type: 'answer', id: event.id, result}));
			case 'cancel-job':
				return void runner.cancel(event.id);
			case 'write-file': {
				const {name, content, overwrite, retry} = event;
				const result = writeFile(name, play ? idOf(play) : '', content, overwrite);
				if (typeof result === 'object') throw new InputError(`Cannot write ${name}, as ${result.cause}.`);
				return result === 'exists' ? {type: 'ask-overwrite', name, retry} : {type: 'written', name};
			}
			default:
				return void state.parts.effects[event.type]?.(event as never, {storage, dispatch});
		}
	};

	return (event, state, dispatch) => {
		try {
			const action = perform(event, state, dispatch);
			if (action) dispatch(action);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			dispatch({type: 'refuse', text: error.message});
		}
		for (const each of storage.takeNotices()) dispatch({type: 'notice', ...each});
		const {unsaved} = storage;
		if (JSON.stringify(unsaved) === toldUnsaved) return;
		toldUnsaved = JSON.stringify(unsaved);
		dispatch({type: 'unsaved', unsaved});
		// The records that were read meanwhile may have had seeds withheld.
		if (!unsaved) dispatch(reloaded(state.today));
	};
}
