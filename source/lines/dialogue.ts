import type {Action} from '../app/actions.js';
import type {AppState} from '../app/app-state.js';
import type {Outlets} from '../app/effects.js';
import {openCommand} from '../app/files/open-command.js';
import {clockRunsOn} from '../app/play/clock.js';
import {keptPlays} from '../app/play/plays.js';
import {playOf, playScreenOf} from '../app/play/screen.js';
import {latestReplayId} from '../app/registry.js';
import {anyFinishedReplay, finishedReplay} from '../app/replay/state/feature.js';
import {promptOf, screenOf} from '../app/stack.js';
import type {Store} from '../app/store.js';
import {plainCommand} from '../app/typed/command.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {unsavedText} from '../app/views/speech.js';
import type {Size} from '../board/grid.js';
import type {AnyReplay} from '../formats/index.js';
import type {Replay} from '../game/replay.js';
import {InputError} from '../text/input-error.js';
import {oddsLines} from './board-lines.js';
import type {PrintLimits} from './excerpt.js';
import {folderLines} from './folder-lines.js';
import {welcomeLines} from './instructions.js';
import {actionFor} from './line-command.js';
import {narration, type Told, toldOf} from './narration.js';
import {pendingQuestion, questionLines} from './questions.js';
import {boardReading, readingFor} from './readings.js';
import {classicReplayWords, replayLines} from './replay-lines.js';

export type Listener = {
	/** Somebody is at a terminal, so the welcome waits for Enter and there is a menu. */
	readonly isTerminal: boolean;
	/** A program, which is given the board and the question as data, and needs no welcome. */
	readonly isProgram?: boolean;
	/** The width of the output, where it has one. */
	readonly columns: () => number | undefined;
};

/** What the command that starts a dialogue gives it. */
export type Host = {
	readonly opening: Action | undefined;
	readonly launch: (opening: Action | undefined, outlets: Outlets, terminal: Size) => Store;
	readonly storedReplay: (id: string) => AnyReplay;
};

/** Lines fit any terminal, so the reducer is told of one that is never too small. */
const roomyTerminal: Size = {width: 80, height: 24};
const pipeLimits: PrintLimits = {columns: 200, rows: 64};
const mostTerminalRows = 32;

/** The line mode, without its input and output: a line goes in, and the lines of the answer come out. */
export class Dialogue {
	isOver = false;
	readonly #host: Host;
	readonly #store: Store;
	readonly #listener: Listener;
	#isWelcoming = false;
	#isQuiet: boolean;
	#copied: string | undefined;
	#told: Told | undefined;
	#toldNotices: readonly object[] = [];
	/** The game that was last replayed or reviewed, which can be taken up at any move. */
	#studied: Replay | undefined;

	constructor(host: Host, listener: Listener) {
		const opening = host.opening ?? (listener.isTerminal ? undefined : {type: 'start-preset', name: 'beginner'});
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
		this.#host = host;
		this.#listener = listener;
		this.#isQuiet = listener.isProgram ?? false;
		this.#store = host.launch(opening?.type === 'view' ? undefined : opening, outlets, roomyTerminal);
	}

	get state(): AppState {
		return this.#store.getState();
	}

	get #limits(): PrintLimits {
		const columns = this.#listener.columns();
		return columns === undefined ? pipeLimits : {columns, rows: mostTerminalRows};
	}

	open(): string[] {
		const {opening} = this.#host;
		const {isTerminal, isProgram} = this.#listener;
		this.isOver = opening?.type === 'view';
		if (opening?.type === 'view') return [...this.#notices(), ...replayLines(opening.replay)];
		if (isProgram) return this.#news();
		const welcome = [...welcomeLines(isTerminal), ...this.#notices()];
		if (!isTerminal || !(playPresenterOf(this.state) || pendingQuestion(this.state)))
			return [...welcome, '', ...this.#news()];
		this.#isWelcoming = true;
		this.suspend();
		return [...welcome, 'Press Enter to begin.'];
	}

	answer(line: string): string[] {
		const text = plainCommand(line);
		const wasWelcoming = this.#isWelcoming;
		this.#isWelcoming = false;
		if (wasWelcoming) this.resume();
		const passed = wasWelcoming ? this.#news() : this.wait();
		// What was typed before a question was shown cannot be its answer.
		if (wasWelcoming && (text === '' || (pendingQuestion(this.state) && text !== 'quit'))) return passed;
		const lines = [...passed, ...this.#reply(line, text)];
		const {unsaved} = this.state;
		return unsaved && !this.isOver ? [unsavedText(unsaved), ...lines] : lines;
	}

	#reply(line: string, text: string): readonly string[] {
		try {
			return promptOf(this.state) ? this.#submit(line) : this.#respond(text, openCommand(line));
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			return [error.message, ...this.#question()];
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

	/** Keeps the game, and stops its clock if that can stop. */
	suspend(): void {
		if (!this.isOver) this.#store.dispatch({type: 'suspend'});
	}

	resume(): void {
		if (!this.#isWelcoming) this.#store.dispatch({type: 'resize', size: roomyTerminal});
	}

	/** A seed keeps its letter case. */
	#submit(text: string): string[] {
		this.#store.dispatch({type: 'submit', text});
		return this.#news();
	}

	#respond(text: string, opening: Action | undefined): readonly string[] {
		const wasPaused = playScreenOf(this.state)?.isPaused;
		if (wasPaused && text !== 'quit') this.#store.dispatch({type: 'pause'});
		if (text === 'stats' || text === 'statistics') this.#store.dispatch({type: 'recall'});
		const {state} = this;
		const presenter = playPresenterOf(state);
		if (wasPaused && presenter && ['', 'pause', 'resume'].includes(text)) return boardReading(presenter, this.#limits);
		if (text === 'quiet') {
			this.#isQuiet = !this.#isQuiet;
			return [`The board is ${this.#isQuiet ? 'now printed only when you type board' : 'printed after each move'}.`];
		}
		const reading = readingFor(state, text, this.#limits);
		if (reading) return [...reading, ...this.#question()];
		const action = opening ?? actionFor(state, text);
		if (action.type === 'view') {
			this.#studied = 'frames' in action.replay ? undefined : action.replay;
			this.#store.dispatch({type: 'dismiss'});
			return [...replayLines(action.replay), ...this.#question()];
		}
		if (action.type === 'watch' || action.type === 'review') {
			const id = action.type === 'watch' ? action.id : presenter ? undefined : latestReplayId(state.records);
			const ofLast = action.type === 'watch' ? anyFinishedReplay : finishedReplay;
			const studied = action.type === 'review' && !presenter ? this.#studied : undefined;
			const replay = studied ?? (id === undefined ? ofLast(state) : this.#host.storedReplay(id));
			this.#studied = 'frames' in replay ? undefined : replay;
			if (!this.#studied || action.type === 'watch') return [...replayLines(replay), ...this.#question()];
			const {review, speed} = classicReplayWords();
			const lines = action.isSpeed
				? speed(this.#studied, state.records, this.#host.storedReplay)
				: review(this.#studied);
			return [...lines, ...this.#question()];
		}
		if (action.type === 'play-from' && this.#studied && !presenter?.telling().isOver)
			return this.#perform({...action, replay: this.#studied});
		const lack = presenter?.lacks?.(action);
		return lack === undefined ? this.#perform(action) : [lack];
	}

	#perform(action: Action): string[] {
		this.#copied = undefined;
		const wasPrinted = playOf(this.state)?.printedAt !== undefined;
		this.#store.dispatch({type: 'typed', action});
		const {state} = this;
		const presenter = playPresenterOf(state);
		if (this.isOver) {
			const kept = this.#listener.isTerminal && !state.unsaved ? keptPlays(state) : [];
			const running = kept.some(({printedAt}) => printedAt !== undefined) ? [clockRunsOn] : [];
			return [...this.#notices(), ...running, kept.length > 0 ? 'Your game is kept. Goodbye.' : 'Goodbye.'];
		}
		if (this.#copied !== undefined) return [this.#copied];
		const folder = screenOf(state, 'files')?.folder;
		if (folder) {
			this.#store.dispatch({type: 'back'});
			return folderLines(folder);
		}
		if (action.type === 'pause' && playOf(state)?.printedAt === undefined && state.messages.length === 0)
			return [
				playScreenOf(state)?.isPaused ? 'Paused, with the clock stopped. Enter goes on.' : 'No clock is running.',
			];
		if (action.type === 'select' && presenter) return boardReading(presenter, this.#limits);
		if (presenter && playScreenOf(state)?.showsOdds) {
			// They are read out once, and do not stay on the board.
			this.#store.dispatch({type: 'odds'});
			return [...this.#notices(), ...oddsLines(presenter.board(), this.#limits)];
		}
		const news = this.#news();
		if (action.type === 'menu' && wasPrinted) return [clockRunsOn, ...news];
		return news.length > 0 ? news : ['You are back at the board.'];
	}

	/** The state gathers notices for a few seconds, so only the new ones are told. */
	#notices(): string[] {
		const parts = this.state.notice?.parts ?? [];
		const fresh = parts.filter(part => !this.#toldNotices.includes(part)).map(({text}) => text);
		this.#toldNotices = parts;
		return fresh.length > 0 ? [fresh.join(' ')] : [];
	}

	#events(): string[] {
		this.#store.dispatch({type: 'printed'});
		const lines = narration(this.#told, this.state, this.#isQuiet ? undefined : this.#limits);
		this.#told = toldOf(this.state);
		return [...this.#notices(), ...lines];
	}

	#question(): string[] {
		return this.#listener.isProgram ? [] : questionLines(this.state);
	}

	#news(): string[] {
		return [...this.#events(), ...this.#question()];
	}
}
