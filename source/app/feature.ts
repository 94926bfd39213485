import type {Board} from '../board/board.js';
import type {Cell, Size} from '../board/grid.js';
import type {RoomPlayView} from '../room/view.js';
import type {Play} from '../storage/session.js';
import type {PointerButton} from '../terminal/input-decoder.js';
import type {Action, ActionOf, Actions} from './actions.js';
import type {AppState, Entry, ScreenKind, Screens} from './app-state.js';
import type {Binding, Bindings, Context, KeyGroup} from './keys/binding.js';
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
};

/** One kind of play. All that differs between a game and a run is asked of this. */
export interface PlayController<Own extends Play = Play> {
	/** As in "Abandon your game?" */
	readonly noun: string;
	/** A few words that tell one kept play from another. */
	title(play: Own): string;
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
	/** Its own entries behind MORE, and the labels of its own keys there. */
	more?(state: AppState, play: Own): {entries: readonly Entry[]; labels: Readonly<Record<string, string>>};
	readonly grid?: Pick<Grid, 'verbOfPress' | 'beyond'>;
	readonly clock?: Clock;
	/** While it is played, these come before the features'. */
	readonly handlers: Handlers & Required<Pick<Handlers, 'move' | 'new'>>;
	/** The room with rules that is being played, if any. A mode that has one also answers "room-move". */
	ruledRoom?(play: Own): RoomPlayView | undefined;
	/** A room costs something to enter, so on the map a first press only selects it. */
	readonly looksBeforeGoing?: boolean;
}

/**
 * One part of the reducer, with all that it brings. It joins by a line in features.ts. Every launch reads every feature,
 * so screens and modes are given by functions: what they import is loaded only once they are used.
 */
export type Feature = {
	readonly handlers?: Handlers;
	readonly screens?: {readonly [Kind in ScreenKind]?: () => ScreenRules<Screens[Kind]>};
	/** By the name that storage gives a play's mode; or by a kind of play, for all of that kind that have none. */
	readonly modes?: Readonly<Record<string, () => PlayController>>;
	/** Each begins today's daily of its kind, or takes it up again. */
	readonly dailies?: Readonly<Record<string, (state: AppState) => AppState>>;
	readonly contexts?: {readonly [Name in Context]?: readonly KeyGroup[]};
	readonly bindings?: Bindings;
	/** Typed commands of one word. */
	readonly words?: Readonly<Record<string, Action>>;
	/** Runs after every action, to start a job that the state has come to need. */
	readonly settle?: (state: AppState) => AppState;
};

/** All the features together. They are handed to the state, so that a feature can reach another without importing it. */
export type Parts = Required<Pick<Feature, 'handlers' | 'screens' | 'modes' | 'dailies' | 'words' | 'settle'>> & {
	readonly bindings: readonly Binding[];
};

export function assemble(concerns: readonly Feature[]): Parts {
	const merged = <Key extends Exclude<keyof Feature, 'bindings' | 'settle'>>(key: Key): NonNullable<Feature[Key]> =>
		Object.assign({}, ...concerns.map(concern => concern[key]));
	const contexts = Object.entries(merged('contexts')) as [Context, readonly string[]][];
	const within = (place: string): Context[] =>
		contexts.filter(([name, groups]) => name === place || groups.includes(place)).map(([name]) => name);
	return {
		handlers: merged('handlers'),
		screens: merged('screens'),
		words: merged('words'),
		modes: merged('modes'),
		dailies: merged('dailies'),
		bindings: concerns
			.flatMap(({bindings = []}) => bindings)
			.map(binding => ({...binding, contexts: binding.contexts.flatMap(within)}))
			.sort((a, b) => Number(b.leads ?? false) - Number(a.leads ?? false)),
		settle: state => concerns.reduce((settled, {settle}) => settle?.(settled) ?? settled, state),
	};
}
