import type {Cell, Size} from '../board/grid.js';
import type {Move} from '../board/moves.js';
import type {AnyReplay} from '../formats/index.js';
import type {PencilColour} from '../room/play.js';
import type {RoomMove} from '../room/turn.js';
import type {AbilityTarget} from '../run/aim.js';
import type {Notice} from '../storage/disk.js';
import type {Found} from '../storage/outside-files.js';
import type {Play} from '../storage/session.js';
import type {Cost, Settings} from '../storage/settings.js';
import type {Overtaken, Stored} from '../storage/storage.js';
import type {AppState, Entry, Prompt, ScreenKind} from './app-state.js';
import type {HeldCell} from './cursor.js';
import type {Press, Verb} from './feature.js';
import type {Job, JobResult} from './jobs/job.js';
import type {MenuSection} from './navigation.js';
import type {PlayScreen} from './play/screen.js';
import type {Tone} from './words.js';

/** For an action or a screen that is no more than its name. */
export type Bare = object;

/** Each action's type, and what it carries. A mode adds its own in its mode.ts. */
export interface Actions {
	/** A button or an entry of a menu: closes any dialog, lights the button, and does its action. */
	press: {id?: string; action: Action};
	/** A command of the line mode: a press, except that if it is refused an open question stays open. */
	typed: {action: Action};
	/** What was typed at the prompt, or on a line in line mode. */
	submit: {text: string};
	/** The modes that the launch did not wait for have been loaded. */
	'modes-loaded': Bare;

	step: {dx: number; dy: number};
	jump: {to: 'left' | 'right' | 'up' | 'down' | 'next' | 'previous'};
	select: {x: number; y: number};
	point: Press;
	/** Does something at the cursor; the screen or the mode says what. */
	act: {verb: Verb};

	/** Opens a file or a folder; with no path, the folder that was last shown. */
	browse: {path?: string};
	found: {found: Found};
	'leave-folder': Bare;

	focus: {by: number};
	adjust: {field?: number; by: number; big?: boolean};
	digit: {digit: string};
	erase: Bare;
	'submit-form': Bare;

	hold: {held: HeldCell | undefined};
	/** A new game with no question. A living run still asks. */
	renew: Bare;
	/** A new game, if this one is over and its verdict has had time to be seen. */
	again: Bare;
	'close-proof': Bare;

	tick: Bare;
	open: {screen: ScreenKind};
	back: Bare;
	menu: Bare;
	section: {section: MenuSection};
	quit: Bare;
	suspend: Bare;
	resize: {size: Size};
	'found-wide': Bare;
	say: {text: string; tone?: Tone};
	refuse: {text: string};
	hush: Bare;
	notice: Notice;
	set: {patch: Partial<Settings>};
	loaded: {stored: Stored};
	unsaved: {unsaved: AppState['unsaved']};

	/** Shows or hides them. */
	odds: Bare;

	dismiss: Bare;
	prompt: {prompt: Prompt};
	'ask-pointer': Bare;

	answer: {id: number; result: JobResult};

	/** Makes an action whose cost the player has agreed to. */
	pay: {cost: Cost; action: Action};

	move: {move: Move};
	hint: Bare;
	pause: Bare;
	copy: Bare;
	restart: Bare;
	save: {overwrite?: boolean};

	/** It leaves out what the buttons that are `shown` on the screen do. */
	more: {shown?: readonly Action[]};
	printed: Bare;
	details: Bare;
	'tap-mode': {verb: PlayScreen['tapVerb']};

	/** Another play like the present one; each mode says what that is. */
	new: Bare;
	'start-daily': {mode: string};
	continue: {id: string};
	/** Takes up a play, and gives up the one with this id. */
	replace: {play: Play; id: string; isForRestart?: boolean | undefined};
	overtaken: {overtaken: Overtaken};
	amended: {play: Play};

	replays: {from?: number};
	'turn-to': {page: number};
	'turn-chapter': {by?: number; index?: number};
	index: {stretch?: {first: number; count: number}};
	/** The buttons that a narrow page has no room for. */
	'other-buttons': {entries: readonly Entry[]};

	scroll: {lines: number};
	'turn-page': {by: number};

	/** The stored replay with this id; without one, the play that has just ended. */
	watch: {id?: string};
	/** With an id, it is the stored one. */
	view: {replay: AnyReplay; id?: string};
	'viewer-room': {by: number};
	'viewer-step': {by: number};
	'viewer-seek': {share: number};
	'viewer-speed': {by: number};
	'viewer-play': Bare;

	/** Each of these four is also the move that it asks for. */
	go: {room: Cell};
	descend: Bare;
	use: {slot: number; target?: AbilityTarget};
	abandon: Bare;
	/** Uses an ability, or starts to aim it. */
	ability: {slot: number};

	doors: Bare;
	map: Bare;
	'turn-aim': Bare;
	'cancel-aim': Bare;

	/** Asks for the next play's seed, by taps or by keys. `after` brings back a dialog that it took the place of. */
	'seed-pad': {seed?: string; isTyped?: boolean; after?: Action | undefined};
	'set-seed': {seed: string};

	/** A key whose meaning must wait for the answer of a job. */
	key: {key: string};

	/** Each mode with a ruled room makes the move in its own way. */
	'room-move': {move: RoomMove};
	'room-mark': {mark: 'safe?' | 'trap?' | 'pencil' | 'suspect' | PencilColour; cells?: readonly Cell[]};
	'room-key': {letter?: number};
	'room-note': {number: number};
	pencil: Bare;
	'copy-game-id': Bare;
	exports: Bare;
	export: {extension: string; overwrite?: boolean};
	'pencil-colour': {colour: PencilColour};
	why: {by: number};
	'why-cell': {cell: Cell};

	'ask-overwrite': {name: string; retry: Action};
	written: {name: string};
}

export type ActionOf<Type extends keyof Actions> = {readonly type: Type} & Readonly<Actions[Type]>;
export type Action = {[Type in keyof Actions]: ActionOf<Type>}[keyof Actions];

/** What the reducer can ask of the world. effects.ts does each. */
export interface Requests {
	/** With `isForRestart` the same board follows as practice, which must not be if another copy has it ranked. */
	keep: {play: Play; fromRevision: number; isForRestart?: boolean | undefined};
	forget: {id: string; revision: number; isForRestart?: boolean | undefined};
	reload: Bare;
	quit: Bare;
	settings: {patch: Partial<Settings>};
	signal: {signal: 'win' | 'loss' | 'flag'};
	copy: {text: string; said: string};
	'write-file': {name: string; content: string | Uint8Array; overwrite: boolean; retry: Action};
	'load-replay': {id: string};
	'look-up': {path: string; from: string | undefined};
	'start-job': {id: number; job: Job};
	'cancel-job': {id: number};
	'replace-replay': {id: string; text: string};
}

export type AppEvent = {[Type in keyof Requests]: {readonly type: Type} & Readonly<Requests[Type]>}[keyof Requests];
