import type {Size} from '../board/grid.js';
import {InputError} from '../board/text.js';
import {launchStore, type PlayRequest} from '../commands/launch.js';
import {abilitiesOf} from '../content/runs.js';
import type {Action} from '../state/actions.js';
import type {AppState} from '../state/app-state.js';
import {oddsShown} from '../state/odds.js';
import {keptPlays} from '../state/play/plays.js';
import {playOf, playScreenOf} from '../state/play/screen.js';
import {runOf} from '../state/queries.js';
import {backEntry, dialogOf, screenOf} from '../state/stack.js';
import type {Store} from '../state/store.js';
import type {Play} from '../storage/session.js';
import type {Storage} from '../storage/storage.js';
import type {Paper} from './excerpt.js';
import {oddsLines} from './game-lines.js';
import {welcomeLines} from './instructions.js';
import {actionFor} from './line-command.js';
import {narration} from './narration.js';
import {menuOf, questionLines} from './questions.js';
import {boardReading, readingFor} from './readings.js';
import {replayLines} from './replay-lines.js';
import {howToUse} from './room-lines.js';

export type Listener = {
	/** Somebody is at a terminal, so the welcome waits for Enter and there is a menu. */
	readonly isTerminal: boolean;
	/** The width of the output, where it has one. */
	readonly columns: () => number | undefined;
};

/** Lines fit any terminal, so the reducer is told of one that is never too small. */
const roomyTerminal: Size = {width: 80, height: 24};
const pipePaper: Paper = {columns: 200, rows: 64};
const mostTerminalRows = 32;

/** The line mode, without its input and output: a line goes in, and the lines of the answer come out. */
export class Dialogue {
	isOver = false;
	readonly #store: Store;
	readonly #listener: Listener;
	#isWelcoming = false;
	#isQuiet = false;
	#copied: string | undefined;
	#toldPlay: Play | undefined;
	#toldNotice = '';

	constructor(request: PlayRequest, storage: Storage, listener: Listener) {
		const opening = request.opening ?? (listener.isTerminal ? undefined : {type: 'start-preset', name: 'beginner'});
		const outlets = {
			ring() {},
			vibrate() {},
			copy: (text: string): void => {
				this.#copied = text;
			},
			quit: (): void => {
				this.isOver = true;
			},
		};
		this.#listener = listener;
		this.#store = launchStore({...request, opening}, storage, outlets, roomyTerminal);
	}

	get state(): AppState {
		return this.#store.getState();
	}

	get #paper(): Paper {
		const columns = this.#listener.columns();
		return columns === undefined ? pipePaper : {columns, rows: mostTerminalRows};
	}

	open(): string[] {
		const [viewer, play, dialog] = [screenOf(this.state, 'replay'), playOf(this.state), dialogOf(this.state)];
		const {isTerminal} = this.#listener;
		this.isOver = viewer !== undefined;
		if (viewer) return [...this.#notices(), ...this.#replay()];
		const welcome = [...welcomeLines(isTerminal), ...this.#notices()];
		if (!isTerminal || !(play || dialog)) return [...welcome, '', ...this.#news()];
		this.#isWelcoming = true;
		this.suspend();
		return [...welcome, 'Press Enter to begin.'];
	}

	answer(line: string): string[] {
		const text = line.trim().replace(/\s+/g, ' ').toLowerCase();
		const wasWelcoming = this.#isWelcoming;
		this.#isWelcoming = false;
		if (wasWelcoming) this.resume();
		const passed = wasWelcoming ? this.#news() : this.wait();
		// What was typed before a question was shown cannot be its answer.
		if (wasWelcoming && (text === '' || (dialogOf(this.state) && text !== 'quit'))) return passed;
		try {
			return [...passed, ...this.#respond(text)];
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			return [...passed, error.message, ...this.#question()];
		}
	}

	/** Lets time pass, and tells of a game that it has ended. */
	wait(): string[] {
		this.#store.dispatch({type: 'hush'});
		return this.#events();
	}

	quit(): string[] {
		const passed = this.#isWelcoming ? [] : this.wait();
		return [...passed, ...this.#perform({type: 'quit'})];
	}

	/** Keeps the game, and stops its clock. */
	suspend(): void {
		if (!this.isOver) this.#store.dispatch({type: 'suspend'});
	}

	resume(): void {
		if (!this.#isWelcoming) this.#store.dispatch({type: 'resize', size: roomyTerminal});
	}

	#respond(text: string): string[] {
		const {isPaused, play} = playScreenOf(this.state) ?? {};
		if (isPaused && text !== 'quit') this.#store.dispatch({type: 'pause'});
		if (isPaused && play && ['', 'pause', 'resume'].includes(text)) return boardReading(play, this.#paper);
		if (text === 'quiet') {
			this.#isQuiet = !this.#isQuiet;
			return [`The board is ${this.#isQuiet ? 'now printed only when you type board' : 'printed after each move'}.`];
		}
		const reading = readingFor(this.state, text, this.#paper);
		return reading ? [...reading, ...this.#question()] : this.#perform(actionFor(this.state, text));
	}

	/** Makes an action. Where the full screen would show something and wait, this prints it and goes back to the board. */
	#perform(action: Action): string[] {
		this.#copied = undefined;
		this.#store.dispatch({type: 'press', action});
		const {state} = this;
		const {play, aim, isPaused} = playScreenOf(state) ?? {};
		if (this.isOver) {
			const isKept = this.#listener.isTerminal && keptPlays(state).length > 0;
			return [...this.#notices(), isKept ? 'Your game is kept. Goodbye.' : 'Goodbye.'];
		}
		if (this.#copied !== undefined) return [this.#copied];
		if (screenOf(state, 'replay')) return [...this.#replay(), ...this.#question()];
		if (action.type === 'pause')
			return [isPaused ? 'Paused, with the clock stopped. Enter goes on.' : 'No clock is running.'];
		if (action.type === 'select' && play) return boardReading(play, this.#paper);
		const odds = oddsShown(state);
		if (odds && play?.kind === 'game') {
			this.#store.dispatch({type: 'odds'});
			return [...this.#notices(), ...oddsLines(play, odds, this.#paper)];
		}
		const aimed = aim && play?.kind === 'run' ? abilitiesOf(play.run)[aim.slot] : undefined;
		if (aimed) {
			this.#store.dispatch({type: 'cancel-aim'});
			return [`${aimed.name} needs a target. ${howToUse(aimed)}`];
		}
		const news = this.#news();
		return news.length > 0 ? news : ['You are back at the board.'];
	}

	#replay(): string[] {
		this.#store.dispatch({type: 'viewer-seek', share: 1});
		const viewer = screenOf(this.state, 'replay');
		if (!this.isOver) this.#store.dispatch({type: 'back'});
		return viewer ? replayLines(viewer) : [];
	}

	/** The state gathers notices into one text for a few seconds, so only its new end is told. */
	#notices(): string[] {
		const text = this.state.notice?.text ?? '';
		const fresh = (text.startsWith(this.#toldNotice) ? text.slice(this.#toldNotice.length) : text).trim();
		this.#toldNotice = text;
		return fresh === '' ? [] : [fresh];
	}

	#events(): string[] {
		const lines = narration(this.#toldPlay, this.state, this.#isQuiet ? undefined : this.#paper);
		this.#toldPlay = playOf(this.state);
		return [...this.#notices(), ...lines];
	}

	#question(): string[] {
		const isGiftWaiting = runOf(this.state)?.choice !== undefined;
		if (isGiftWaiting && !dialogOf(this.state)) this.#store.dispatch({type: 'doors'});
		const [dialog, play] = [dialogOf(this.state), playOf(this.state)];
		if (!dialog) return play ? [] : questionLines(menuOf(this.state));
		// The board and the map can be read under a question, so there is no need to put a gift off.
		const entries = dialog.entries.filter(entry => !isGiftWaiting || entry !== backEntry);
		return questionLines({...dialog, entries});
	}

	#news(): string[] {
		return [...this.#events(), ...this.#question()];
	}
}
