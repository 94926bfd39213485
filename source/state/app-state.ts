import type {Board} from '../board/board.js';
import type {Cell, Size} from '../board/grid.js';
import type {Replay} from '../classic/replay.js';
import type {Hint} from '../solver/explain/hint.js';
import type {Play} from '../storage/session.js';
import type {Settings} from '../storage/settings.js';
import type {Stored} from '../storage/storage.js';
import type {Capabilities} from '../terminal/capabilities.js';
import type {Action, AppEvent, ConcernAction} from './actions.js';
import type {Span, Tone} from './words.js';

type ReaderScreen = 'help' | 'statistics' | 'legend' | 'log' | 'summary';
export type FormScreen = 'custom' | 'delve';
export type Screen = 'splash' | 'menu' | 'settings' | 'play' | 'map' | 'replay' | FormScreen | ReaderScreen;

export type Entry = {
	readonly label: string;
	readonly action: Action;
	/** A word or two after the label, such as a setting's value. */
	readonly value?: string | undefined;
	/** Stands in for the value in a plain list, which has room for more. */
	readonly aside?: string | undefined;
	/** A sentence, shown while the entry is highlighted. */
	readonly detail?: string | undefined;
	/** Picks the entry at once, in a dialog. */
	readonly key?: string | undefined;
	readonly tone?: Tone | undefined;
};

export type Dialog = {
	readonly title: string;
	/** Rows of ASCII art, shown where there is room to spare. */
	readonly picture?: readonly string[];
	readonly text: readonly Span[];
	readonly entries: readonly Entry[];
};
export type Prompt = {readonly purpose: 'command' | 'seed'; readonly text: string};

export type Viewer = {
	readonly replay: Replay;
	/** The board at every so many moves, so that going back never replays the whole game. */
	readonly checkpoints: readonly Board[];
	/** Indexes of the moves that were needless guesses, among the first `examined`. */
	readonly guesses: readonly number[];
	readonly examined: number;
	/** How many moves have been made on `board`. */
	readonly step: number;
	readonly board: Board;
	readonly cursor: Cell;
	readonly time: number;
	readonly speed: number;
	readonly isPlaying: boolean;
};

/** When an action happens. `now` is a monotonic clock, so that setting the system's clock changes no game's time. */
export type Moment = {readonly now: number; readonly today: string};

export type AppState = Moment &
	Stored & {
		readonly terminal: Size;
		readonly capabilities: Capabilities;
		readonly settings: Settings;
		/** Random for each launch. With `launched`, a count, it gives every new game its id and its seed. */
		readonly entropy: string;
		readonly launched: number;
		/** For the next game only. */
		readonly seed?: string | undefined;

		readonly screen: Screen;
		/** The screens to go back to, the last one first. */
		readonly trail: readonly Screen[];
		readonly dialog?: Dialog | undefined;
		readonly prompt?: Prompt | undefined;
		readonly messages: readonly Span[];
		/** Stays through a few seconds of play, whatever else is said. */
		readonly notice?: {readonly text: string; readonly since: number} | undefined;
		readonly pressed?: {readonly id: string; readonly at: number} | undefined;
		readonly isSuspended?: boolean;
		/** Set for the very first showing of the menu. */
		readonly offersLessons?: boolean;

		readonly play?: Play | undefined;
		/** How the play ended. It stays on the screen, above any message. */
		readonly ending: readonly Span[];
		readonly isPaused?: boolean;
		/** Marks on the board: the clues of a proof, and its cell too once that is told. */
		readonly hint?: (Hint & {readonly isTold: boolean}) | undefined;
		readonly showsOdds?: boolean;
		readonly ripple?: {readonly cell: Cell; readonly at: number; readonly isWin: boolean} | undefined;
		/** A grid has been pressed since the launch, so this is no player by keys alone. */
		readonly hasPointed: boolean;
		/** A press put the cursor where it is, and no key has moved it since. */
		readonly isSteeredByPointer: boolean;
		/** What a tap does in one-tap mode; with a mouse, what the next click does. */
		readonly tapVerb: 'reveal' | 'mark';
		readonly aim?: {readonly slot: number; readonly line: 'row' | 'column'} | undefined;
		/** The play's revision when an aim was refused. Until the next move, a dig may be meant as its confirmation. */
		readonly aimRefusedAt?: number | undefined;
		readonly mapCursor: Cell;
		/** Set while the play is a lesson, which is never saved or counted. */
		readonly lesson?: number | undefined;
		readonly viewer?: Viewer | undefined;

		readonly form: {readonly field: number; readonly typed?: string | undefined};
		readonly reader: {readonly page: number; readonly top: number};

		/** What the latest action asks of the world. */
		readonly events: readonly AppEvent[];
	};

/** One concern's part of the reducer. A handler may throw an InputError, which becomes a message and changes nothing. */
export type Handlers = {
	readonly [Type in ConcernAction['type']]: (state: AppState, action: ConcernAction & {type: Type}) => AppState;
};

export type Launch = Pick<AppState, 'terminal' | 'capabilities' | 'settings' | 'entropy' | 'seed'> & Moment & Stored;

export function initialState(launch: Launch): AppState {
	return {
		...launch,
		launched: 0,
		screen: 'splash',
		trail: [],
		messages: [],
		ending: [],
		hasPointed: false,
		isSteeredByPointer: false,
		tapVerb: 'reveal',
		mapCursor: 0,
		form: {field: 0},
		reader: {page: 0, top: 0},
		events: [],
	};
}

export function emit(state: AppState, ...events: AppEvent[]): AppState {
	return {...state, events: [...state.events, ...events]};
}

export function say(state: AppState, text: string, tone?: Tone): AppState {
	return {...state, messages: [{text, tone}]};
}
