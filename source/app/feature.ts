import type {Board} from '../board/board.js';
import type {Cell, Size} from '../board/grid.js';
import type {RoomPlayView} from '../room/view.js';
import type {Play} from '../storage/session.js';
import type {Cost, Settings} from '../storage/settings.js';
import type {Storage} from '../storage/storage.js';
import type {PointerButton} from '../terminal/input-decoder.js';
import type {Action, ActionOf, Actions, Requests} from './actions.js';
import type {AppState, Entry, ScreenKind, Screens} from './app-state.js';
import type {Form} from './forms.js';
import type {Jobs} from './jobs/job.js';
import type {Binding, Bindings, Context, KeyGroup} from './keys/binding.js';
import {type KeyTable, keyTable} from './keys/own.js';
import type {KeyedEntry} from './play/more.js';
import type {PlayScreen} from './play/screen.js';
import type {Chapter} from './reader/contents.js';
import type {RunFront} from './run/front.js';
import type {Page} from './views/pages/page.js';
import type {Place} from './views/play/play-view.js';
import type {BoardPresenter, PlayPresenter} from './views/play/presenter.js';
import type {Exhibit} from './views/previews/preview.js';
import type {Span} from './words.js';

/** A handler may throw an InputError, which becomes a message and changes nothing. */
export type Handlers = {readonly [Type in keyof Actions]?: (state: AppState, action: ActionOf<Type>) => AppState};

/** What can be done at the cursor. On an open number, "reveal" chords and "mark" flags all round it. */
export type Verb = 'reveal' | 'mark' | 'flag' | 'chord' | 'flag-around';

export type Press = {
	readonly x: number;
	readonly y: number;
	readonly button: PointerButton;
	readonly isOnSeam?: boolean;
	/** It began on another cell. */
	readonly isSlide?: boolean;
};

/** The grid on a screen, be it a board, a map or a replay, with the cursor on it. */
export type Grid = {
	readonly size: Size;
	readonly cursor: Cell;
	readonly board?: Board;
	readonly select: (state: AppState, cursor: Cell) => AppState;
	/** What a press on a cell does besides selecting it. */
	readonly verbOfPress?: (state: AppState, press: Press, cell: Cell) => Verb | undefined;
	/** What a step or a press just beyond the edge does. */
	readonly beyond?: (state: AppState, x: number, y: number) => Action | undefined;
};

/** Something on a screen that changes by itself. */
export type Clock = {
	readonly pass: (state: AppState, milliseconds: number) => AppState;
	/** How long until it shows a change; nothing while it stands still. */
	readonly nextIn: (state: AppState) => number | undefined;
};

export type ScreenRules<Own = object> = {
	readonly context: Context | ((state: AppState) => Context);
	/** Its first state, for a screen that the action "open" leads to. */
	readonly fresh?: Own;
	readonly grid?: (state: AppState) => Grid | undefined;
	readonly clock?: Clock;
	/** While it is shown, these come before the mode's and the features'. */
	readonly handlers?: Handlers;
	/** The Ink component that draws it: one of ui/screens/layouts.tsx, or a mode's own. By default, that named as the screen is. */
	readonly layout?: string | ((state: AppState) => string);
	/** For a reader: a page, and the chapters if there is more than one page. */
	readonly page?: (state: AppState, room: Size, index: number) => Page;
	readonly chapters?: (state: AppState) => Chapter[];
	readonly form?: Form;
	/** For a replay, which is drawn as a play is. */
	readonly present?: (state: AppState) => BoardPresenter;
	/** Takes every typed line that no feature does. */
	readonly command?: (text: string) => Action;
	/** The page at which the help opens from here. */
	readonly helpTopic?: string;
};

/** One kind of play. All that differs between a game and a run is asked of this. */
export interface PlayController<Own extends Play = Play> {
	/** As in "Abandon your game?" */
	readonly noun: string;
	/** A few words that tell one kept play from another. */
	title(play: Own): string;
	shortTitle?(play: Own): string;
	/** One play of each slot is kept: a new one takes the place of the old. */
	slot(play: Own): string;
	isWorthKeeping(play: Own): boolean;
	/** Until then it can be replaced without asking, and counts for nothing. */
	isUnderWay(play: Own): boolean;
	abandoned(play: Own): Own;
	costOfAbandoning(play: Own): string;
	/** What is said when it is begun, or taken up again. */
	greeting(play: Own, isNew: boolean): readonly Span[];
	context(state: AppState, play: Own): Context;
	/** Its own typed commands, which come before those that name a cell. The text is in lower case. */
	command?(state: AppState, play: Own, text: string): Action | undefined;
	/** Its own entries behind MORE, and what it adds to or changes among those for keys. */
	more?(state: AppState, play: Own): {entries?: readonly Entry[]; keyed: readonly KeyedEntry[]};
	readonly grid?: Pick<Grid, 'verbOfPress' | 'beyond'>;
	readonly clock?: Clock;
	/** While it is played, these come before the features'. */
	readonly handlers: Handlers & Required<Pick<Handlers, 'move' | 'new'>>;
	/** The room with rules that is being played, if any. A mode that has one also answers "room-move". */
	ruledRoom?(play: Own): RoomPlayView | undefined;
	/** A room costs something to enter, so on the map a first press only selects it. */
	readonly looksBeforeGoing?: boolean;
	/** What an action would cost a play that can still set a record. */
	costOf?(play: Own, action: Action): Cost | undefined;
	/** What the wall around its dialogs and pages is built of. */
	place?(play: Own): Place;
	/** In place of its mode's, for a drill. */
	present?(state: AppState, screen: PlayScreen, play: Own): PlayPresenter;
	readonly helpTopic?: string;
	/** A run has one. It is long and has no clock, so no slip of the finger may end it, and the menu may show its clues. */
	readonly front?: RunFront;
	/** A new one is another and not the same again, so no stray press may start it. */
	readonly leadsOn?: true;
	readonly hasNoReplay?: true;
}

/** What an effect may touch. */
type World = {readonly storage: Storage; readonly dispatch: (action: Action) => void};

/** One part of the reducer, with its screens, keys and jobs. The app's own are in features.ts, and each mode is one. */
export type Feature = {
	readonly handlers?: Handlers;
	readonly screens?: {readonly [Kind in ScreenKind]?: ScreenRules<Screens[Kind]>};
	readonly contexts?: {readonly [Name in Context]?: readonly KeyGroup[]};
	readonly bindings?: Bindings;
	/** What the footer tells a player who uses fingers, where the context's groups of keys do not say. */
	readonly fingerHints?: {readonly [Name in Context]?: string};
	/** Typed commands of one word. */
	readonly words?: Readonly<Record<string, Action>>;
	/** Typed commands of several words, which need no play in hand. The text is in lower case. */
	readonly phrase?: (text: string, state: AppState) => Action | undefined;
	readonly jobs?: Partial<Jobs>;
	/** Each does what an event of its own asks. */
	readonly effects?: {readonly [Type in keyof Requests]?: (request: Requests[Type], world: World) => void};
	/** Runs after each handler, even among actions that were held for a job. */
	readonly afterHandler?: (state: AppState) => AppState;
	/** Runs after every action, to start a job that the state has come to need. */
	readonly settle?: (state: AppState) => AppState;
	/** The board of a panel's `example`. The panel asks for it here, so that a classic launch loads no rule. */
	readonly exampleOf?: (id: string) => Exhibit;
};

type Table = 'handlers' | 'screens' | 'contexts' | 'words' | 'fingerHints' | 'effects';

/** All the features together. They are handed to the state, so that a feature can reach another without importing it. */
export type Parts = Required<Pick<Feature, Table | 'phrase' | 'afterHandler' | 'settle'>> & KeyTable;

export function assemble(features: readonly Feature[], ownKeys: Settings['keys']): Parts {
	const merged = <Key extends Table>(key: Key): NonNullable<Feature[Key]> =>
		Object.assign({}, ...features.map(feature => feature[key]));
	const inTurn = (key: 'afterHandler' | 'settle') => (state: AppState) =>
		features.reduce((changed, feature) => feature[key]?.(changed) ?? changed, state);
	const contexts = Object.entries(merged('contexts')) as [Context, readonly string[]][];
	const within = (place: string): Context[] =>
		contexts.filter(([name, groups]) => name === place || groups.includes(place)).map(([name]) => name);
	const rankOf = ({leads, trails}: Binding): number => (leads ? -1 : trails ? 1 : 0);
	const bindings = features
		.flatMap(({bindings = []}) => bindings)
		.map(binding => ({...binding, contexts: binding.contexts.flatMap(within)}))
		.sort((a, b) => rankOf(a) - rankOf(b));
	return {
		handlers: merged('handlers'),
		screens: merged('screens'),
		contexts: merged('contexts'),
		words: merged('words'),
		fingerHints: merged('fingerHints'),
		effects: merged('effects'),
		...keyTable(bindings, ownKeys),
		phrase: (text, state) => features.flatMap(({phrase}) => phrase?.(text, state) ?? [])[0],
		afterHandler: inTurn('afterHandler'),
		settle: inTurn('settle'),
	};
}
