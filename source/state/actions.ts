import type {Size} from '../board/grid.js';
import type {Move} from '../board/moves.js';
import type {Game} from '../classic/game.js';
import type {Replay} from '../classic/replay.js';
import type {PresetName, Setup} from '../classic/setup.js';
import type {RunMove} from '../content/runs.js';
import type {Play} from '../storage/session.js';
import type {Settings} from '../storage/settings.js';
import type {Overtaken, Stored} from '../storage/storage.js';
import type {PointerButton} from '../terminal/input-decoder.js';
import type {Prompt, Screen} from './app-state.js';
import type {Tone} from './words.js';

/** What can be done at the cursor. On an open number, "reveal" chords and "mark" flags all round it. */
export type Verb = 'reveal' | 'mark' | 'flag' | 'chord' | 'flag-around';

type NavigationAction =
	| {type: 'tick' | 'back' | 'menu' | 'quit' | 'suspend' | 'dismiss' | 'hush' | 'more' | 'ask-pointer'}
	| {type: 'open'; screen: Screen}
	| {type: 'resize'; size: Size}
	| {type: 'say'; text: string; tone?: Tone}
	| {type: 'notice'; text: string}
	| {type: 'prompt'; prompt: Prompt}
	| {type: 'set'; patch: Partial<Settings>}
	| {type: 'loaded'; stored: Stored};

type StartAction =
	| {type: 'start-preset'; name: PresetName}
	| {type: 'start-game'; setup: Setup}
	| {type: 'start-given'; game: Game}
	/** Continues the living run, unless a seed or a setting asks for another. */
	/** Continues the living run, unless a seed or a setting asks for another. */
	| {type: 'start-run'; floorSize?: number | undefined; traps?: number | undefined}
	| {type: 'start-daily'; kind: Play['kind']}
	| {type: 'continue'; id: string}
	/** Takes up a play, and gives up the one with this id. */
	| {type: 'replace'; play: Play; id: string}
	| {type: 'overtaken'; overtaken: Overtaken}
	| {type: 'new' | 'restart'};

type CursorAction =
	| {type: 'step'; dx: number; dy: number}
	| {type: 'jump'; to: 'left' | 'right' | 'up' | 'down' | 'next' | 'previous'}
	| {type: 'select'; x: number; y: number}
	| {type: 'point'; x: number; y: number; button: PointerButton; isOnSeam?: boolean}
	| {type: 'act'; verb: Verb}
	| {type: 'move'; move: Move}
	| {type: 'tap-mode'; verb: 'reveal' | 'mark'};

type GameAction =
	| {type: 'pause' | 'hint' | 'odds' | 'copy' | 'exports'}
	| {type: 'save'; overwrite?: boolean}
	| {type: 'export'; extension: string; overwrite?: boolean}
	| {type: 'written'; name: string}
	| {type: 'ask-overwrite'; name: string; retry: Action};

type RunAction =
	| {type: 'run-move'; move: RunMove}
	| {type: 'ability'; slot: number}
	| {type: 'gift'; offer: number}
	| {type: 'doors' | 'map' | 'turn-aim' | 'cancel-aim'};

type FormAction =
	| {type: 'focus'; by: number}
	| {type: 'adjust'; field?: number; by: number; big?: boolean}
	| {type: 'digit'; digit: string}
	| {type: 'erase' | 'submit-form'};

type ReaderAction =
	{type: 'scroll'; lines: number} | {type: 'turn-page'; by: number} | {type: 'replays'; from?: number};

type ViewerAction =
	/** The stored replay with this id; without one, the game that has just ended. */
	| {type: 'watch'; id?: string}
	| {type: 'view'; replay: Replay}
	| {type: 'viewer-step'; by: number}
	| {type: 'viewer-seek'; share: number}
	| {type: 'viewer-speed'; by: number}
	| {type: 'viewer-play' | 'viewer-guess'};

export type ConcernAction = Readonly<
	| NavigationAction
	| StartAction
	| CursorAction
	| GameAction
	| RunAction
	| FormAction
	| ReaderAction
	| ViewerAction
	| {type: 'lesson'; index: number}
	/** The same lesson again, if it was failed. */
	| {type: 'next-lesson'}
>;

export type Action =
	| ConcernAction
	/** A button or an entry of a menu: closes any dialog, lights the button, and does its action. */
	| {readonly type: 'press'; readonly id?: string; readonly action: Action}
	/** What was typed at the prompt, or on a line in line mode. */
	| {readonly type: 'submit'; readonly text: string};

/** What the reducer asks of the world. */
export type AppEvent = Readonly<
	| {type: 'keep'; play: Play; fromRevision: number}
	| {type: 'forget'; id: string; revision: number}
	| {type: 'reload' | 'quit'}
	| {type: 'settings'; patch: Partial<Settings>}
	| {type: 'signal'; signal: 'win' | 'loss' | 'flag'}
	| {type: 'copy'; text: string}
	| {type: 'write-file'; name: string; content: string | Uint8Array; overwrite: boolean; retry: Action}
	| {type: 'load-replay'; id: string}
>;
