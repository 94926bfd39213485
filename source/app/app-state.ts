import type {Cell, Size} from '../board/grid.js';
import type {Notice} from '../storage/disk.js';
import type {Folder} from '../storage/outside-files.js';
import type {Records} from '../storage/records.js';
import type {Settings} from '../storage/settings.js';
import type {Stored} from '../storage/storage.js';
import type {Unsaved} from '../storage/unsaved.js';
import type {Capabilities} from '../terminal/capabilities.js';
import type {Action, AppEvent, Bare} from './actions.js';
import type {Animation} from './animations.js';
import type {HeldCell} from './cursor.js';
import type {Parts} from './feature.js';
import type {MenuSection} from './navigation.js';
import type {PendingJob} from './pending.js';
import type {PlayScreen} from './play/screen.js';
import type {ReaderPosition} from './reader/position.js';
import type {RunViewer} from './replay/state/run-viewer.js';
import type {Place} from './views/play/play-view.js';
import type {Line, Span, Tone} from './words.js';

/** A hero, a relic, a ware or a door, to be compared with others. The entry's label and detail are its name and text. */
export type EntryCard = {
	/** Stand in on the screen for the entry's label and detail, which the line mode reads out. */
	readonly name?: string | undefined;
	readonly text?: readonly Span[] | undefined;
	/** The id of a picture, and of a smaller one for where that does not fit. */
	readonly picture?: string | undefined;
	readonly icon?: string | undefined;
	/** What the picture stands in: the stone of a biome, or else a glow of this tone. */
	readonly biome?: Pick<Place, 'palette'> | undefined;
	readonly glow?: Tone | undefined;
	/** A price or a reward, such as "12 gold". It is gold, unless it has a tone. */
	readonly price?: string | undefined;
	readonly priceTone?: Tone | undefined;
	/** For where the price does not fit, such as "12g". */
	readonly briefPrice?: string | undefined;
	/** A quiet word, such as a relic's family. */
	readonly tag?: string | undefined;
	/** How hard it is, from 1 to 5. */
	readonly grade?: number | undefined;
	/** Why it cannot be had. It is dimmed, and its action is still sent, to be refused. */
	readonly obstacle?: string | undefined;
	/** Its name says its key, as "Rank 2" does. */
	readonly isNumbered?: true;
	/** It is in force, as a pact that is sworn. */
	readonly isOn?: boolean | undefined;
	/** A finger picks a card up before it chooses it, unless that costs nothing: it `asks` or shows more, or `turns` a switch. */
	readonly choosing?: 'asks' | 'turns' | undefined;
};

/** What the hero carries, to judge an offer by. */
export type Holding = {
	readonly title: string;
	readonly slots: number;
	readonly items: readonly {readonly name: string; readonly picture: string}[];
};

export type Entry = {
	/** Tells it from the others, to find its preview by. */
	readonly id?: string | undefined;
	readonly label: string;
	readonly action: Action;
	/** A word or two after the label, such as a setting's value. */
	readonly value?: string | undefined;
	/** Stands in for the value in a plain list, which has room for more. */
	readonly aside?: string | undefined;
	/** Up to 17 columns under the label, since a finger cannot highlight an entry to read its detail. */
	readonly gist?: string | undefined;
	/** A sentence, shown while the entry is highlighted. */
	readonly detail?: string | undefined;
	/** Picks the entry at once, in a dialog. */
	readonly key?: string | undefined;
	/** Picks it too, and is not shown. */
	readonly otherKey?: string | undefined;
	readonly tone?: Tone | undefined;
	/** Where a dialog has cards, its other entries are buttons beneath them. */
	readonly card?: EntryCard | undefined;
};

export type Dialog = {
	readonly title: string;
	/** The id of a picture, shown where there is room to spare. */
	readonly pictureId?: string | undefined;
	/** Rays of this tone shine out from behind the picture. */
	readonly rays?: Tone | undefined;
	readonly holding?: Holding | undefined;
	/** At the right of the title, such as the purse in a shop. */
	readonly status?: Line | undefined;
	/** The Ink component that draws it, if it has its own. The entries of a 'keypad' are keys, which run along rows. */
	readonly layout?: string;
	/** What Esc does, where that is more than closing it. */
	readonly back?: Action | undefined;
	/** It holds facts of the board, so the clock runs under it. */
	readonly tellsOfBoard?: true;
	/** The entry that is highlighted at first. */
	readonly first?: number | undefined;
	readonly text: readonly Span[];
	/** What the line mode says after the text, and the screen has on its cards. */
	readonly recital?: readonly string[] | undefined;
	readonly entries: readonly Entry[];
};
export type Prompt = {readonly purpose: 'command' | 'seed'; readonly text: string};

/** Each kind of screen, and the state that it keeps. A mode adds its own in its mode.ts. */
export interface Screens {
	dialog: {dialog: Dialog};
	prompt: {prompt: Prompt};
	/** `opened` is the path of the entry that was picked last, to which the highlight returns. */
	files: {folder: Folder; page: number; opened?: string | undefined};
	splash: Bare;
	/** The highlight returns to the entry for what was `opened`. */
	menu: {section?: MenuSection; opened?: MenuSection | ScreenKind | undefined};
	settings: Bare;
	/** `said` is what the screen beneath was saying, and says again afterwards. */
	details: ReaderPosition & {said: readonly Span[]};
	play: PlayScreen;
	statistics: ReaderPosition;
	help: ReaderPosition;
	codex: ReaderPosition;
	rules: ReaderPosition;
	'run-replay': RunViewer;
	legend: ReaderPosition;
	log: ReaderPosition;
	summary: ReaderPosition;
	map: {cursor: Cell};
}

export type ScreenKind = keyof Screens;
export type ScreenOf<Kind extends ScreenKind> = {readonly kind: Kind} & Readonly<Screens[Kind]>;
export type Screen = {[Kind in ScreenKind]: ScreenOf<Kind>}[ScreenKind];

/** When an action happens. `now` is a monotonic clock, so that setting the system's clock changes no game's time. */
export type Instant = {readonly now: number; readonly today: string};

/** What a launch finds around it. */
export interface Launch extends Instant, Stored {
	readonly terminal: Size;
	readonly capabilities: Capabilities;
	readonly settings: Settings;
	/** Random for each launch. With `launched`, a count, it gives every new game its id and its seed. */
	readonly entropy: string;
	/** The system's time when `now` was 0. */
	readonly epoch: number;
	/** For the next game only. */
	readonly seed?: string | undefined;
	/** A key or a tap can be a slip. A typed line is not, and a script cannot answer. */
	readonly asksFirst?: boolean | undefined;
	/** Gives a seed that nobody can foresee. It is the one thing in the state that does not answer alike each time. */
	readonly drawSeed: () => string;
}

/** All that the statistics are made from. */
export interface Past {
	readonly records: Records;
	readonly today: string;
}

export interface AppState extends Launch, Past {
	readonly launched: number;
	readonly isSuspended?: boolean;
	/** What steers the cursor: nothing but keys since the launch, a press, or a key after a press. */
	readonly steering: 'keys-alone' | 'pointer' | 'keys';

	/** Never empty. The last is on top. */
	readonly stack: readonly Screen[];
	readonly messages: readonly Span[];
	/** Stays through a few seconds of play, whatever else is said. */
	readonly notice?: {readonly parts: readonly Notice[]; readonly since: number} | undefined;
	/** Stands for as long as the disk lacks something. */
	readonly unsaved?: Unsaved | undefined;
	readonly pressed?: {readonly id: string; readonly at: number} | undefined;

	/** What the latest action asks of the world. */
	readonly events: readonly AppEvent[];
	readonly animations?: readonly Animation[] | undefined;
	readonly parts: Parts;
	readonly lastFolder?: string;
	readonly held?: HeldCell | undefined;
	readonly jobs: readonly PendingJob[];
	readonly jobsStarted: number;
	/** The play whose taps were left switched to FLAG. On a return to it, a tap that was meant to flag must not dig. */
	readonly flaggingIn?: string | undefined;
	/** What follows once the prompt for a seed has closed. */
	readonly afterSeed?: Action | undefined;
}

export function emit(state: AppState, ...events: AppEvent[]): AppState {
	return {...state, events: [...state.events, ...events]};
}

export function say(state: AppState, text: string, tone?: Tone): AppState {
	return {...state, messages: [{text, tone}]};
}

/** Says why an action was not made. */
export function refuse(state: AppState, text: string): AppState {
	return {...state, messages: [{text, tone: 'yellow', kind: 'refusal'}]};
}

export function advise(state: AppState, text: string): AppState {
	return {...state, messages: [{text, tone: 'cyan', kind: 'hint'}]};
}

export function hushed(state: AppState): AppState {
	return {...state, messages: []};
}
