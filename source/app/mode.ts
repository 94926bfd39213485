import type {ComponentType} from 'react';
import type {FlagKey, Flags} from '../cli/arguments.js';
import type {AnyReplay} from '../formats/index.js';
import type {Replay} from '../game/replay.js';
import type {DailyRecord} from '../storage/daily-record.js';
import type {PlayKind} from '../storage/kinds/kind.js';
import type {Records, RecordsSections} from '../storage/records.js';
import type {Play} from '../storage/session.js';
import type {Settings} from '../storage/settings.js';
import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import type {Feature, PlayController} from './feature.js';
import type {PlayScreen} from './play/screen.js';
import type {CodexSection} from './reader/codex.js';
import type {HelpSection} from './reader/help.js';
import type {Statistics} from './reader/statistics.js';
import type {Transcript} from './replay/views/run-transcript.js';
import type {MenuItem} from './views/menu.js';
import type {PlayPresenter} from './views/play/presenter.js';
import type {Exhibit} from './views/previews/preview.js';

// The tables to which a mode adds its own, in one `declare module` block beside its descriptor.
export type {Records} from '../storage/records.js';
export type {Plays} from '../storage/session.js';
export type {Actions, Requests} from './actions.js';
export type {AppState, Past, Screens} from './app-state.js';
export type {Jobs} from './jobs/job.js';
export type {Contexts} from './keys/binding.js';
export type {PlayScreen} from './play/screen.js';

/** How the command line begins a session of play. */
export type Opening = {
	/** What to do at once, in place of the splash. */
	readonly opening?: Action | undefined;
	/** Something to tell the player about the command line. */
	readonly notice?: string | undefined;
	/** For this launch only. */
	readonly overrides?: Partial<Settings>;
};

/** It prints and ends, or it opens play. Other flags, and words that it does not take, are refused before it runs. */
export type Command = {
	readonly flags: readonly FlagKey[];
	/** Whether words may follow its name. */
	readonly takesWords?: boolean;
	/** What a refusal calls it, where that is not its name. */
	readonly title?: string;
	/** Its line in --help. */
	readonly usage?: readonly [syntax: string, meaning: string];
} & (
	| {readonly print: (flags: Flags, words: readonly string[]) => Promise<void>}
	| {readonly open: (flags: Flags, words: readonly string[]) => Opening | Promise<Opening>}
);

/** What is played in a mode: how it is stored, how it answers the player, and how it is shown. */
export type Playable<Own extends Play = Play> = {
	readonly stored: PlayKind<Own>;
	readonly controller: PlayController<Own>;
	present(state: AppState, screen: PlayScreen, play: Own): PlayPresenter;
};

export type Daily = {
	/** As in "Daily board". */
	readonly name: string;
	readonly record: (records: Records) => DailyRecord | undefined;
	/** Begins today's, which is practice once the ranked try is spent. */
	readonly begin: (state: AppState, isPractice: boolean) => AppState;
	/** For the menu, until it is begun. */
	readonly exhibits: (today: string) => readonly Exhibit[];
};

/** What other modes may know of a mode's records. Only a mode of runs has a `deepest` floor. */
export type Totals = {readonly played: number; readonly won: number; readonly deepest?: number};

export type InLineMode = {
	/** How to start it. */
	readonly help: readonly string[];
	/** A classic game told move by move, and its review. */
	readonly transcript?: (replay: Replay) => Transcript;
	readonly review?: (replay: Replay) => string[];
	readonly speed?: (replay: Replay, records: Records, stored: (id: string) => AnyReplay) => string[];
};

/** All that a mode brings to the game. Its modes/NAME/mode.ts exports one as `mode`, and modes/list.ts has a line for it. */
export type Mode = Feature & {
	readonly id: string;
	/** The features that it shares with other modes, such as the front end of a room with rules. */
	readonly uses?: readonly Feature[];
	readonly play?: Playable;
	readonly records?: Partial<RecordsSections>;
	readonly totals?: (records: Records) => Totals;
	readonly hasWonUnder?: (records: Records, rule: string) => boolean;
	/** The id of the replay that is meant when none is named. */
	readonly latestReplay?: (records: Records) => string | undefined;
	/** By name, of one word or two. */
	readonly commands?: Readonly<Record<string, Command>>;
	readonly menu?: (state: AppState) => readonly MenuItem[];
	readonly daily?: Daily;
	readonly statistics?: Statistics;
	readonly help?: readonly HelpSection[];
	readonly codex?: readonly CodexSection[];
	readonly lines?: InLineMode;
	/** Ink components of its own, by the `layout` of a screen or a dialog. A command that prints never loads them. */
	readonly components?: () => Promise<Readonly<Record<string, ComponentType>>>;
};
