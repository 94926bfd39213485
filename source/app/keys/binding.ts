import type {Action} from '../actions.js';

/** Sets of keys that many contexts share. A context gets them by joining the group. */
export type KeyGroup =
	/** Arrows and Enter go to a list. */
	| 'choosing'
	/** Arrows, Home, End and the page keys move a cursor. */
	| 'moving'
	/** Space, f, c, a and Tab. */
	| 'digging'
	/** d, D, F and : open the prompt. */
	| 'typing'
	/** n starts a new play. */
	| 'renewing'
	/** y copies. */
	| 'copying'
	/** Tidy, the pencil and the other aids of a room with rules. */
	| 'ruled'
	/** w reads a proof, and ? the room's rules. */
	| 'proving'
	/** A run's keys: while a room is played, once it is cleared, and when the run has ended. */
	| 'running'
	| 'resting'
	| 'run-over'
	| 'scrolling'
	/** Space, arrows and digits steer a replay. */
	| 'watching'
	/** ? opens the help. */
	| 'helped'
	/** q and Esc lead to the menu, or one screen back. */
	| 'leaving'
	| 'returning';

/** The situations in which keys have one meaning. A mode adds its own in its mode.ts. */
export interface Contexts {
	dialog: true;
	prompt: true;
	files: true;
	form: true;
	splash: true;
	menu: true;
	section: true;
	settings: true;
	reader: true;
	codex: true;
	rules: true;
	help: true;
	statistics: true;
	'run-replay': true;
	aim: true;
	map: true;
	summary: true;
}

export type Context = keyof Contexts;

/** A key that is passed on to the Ink widget on the screen: a list, or the prompt. */
export type WidgetKey = {readonly type: 'widget'; readonly key: string};

export type Meaning = Action | WidgetKey;

export type Binding<Place = Context> = {
	readonly contexts: readonly Place[];
	readonly keys: Readonly<Record<string, Meaning>>;
	/** The keys as the help names them. */
	readonly name: string;
	/** A sentence for the help. */
	readonly help?: string;
	/** For the footer, key first. The footer takes these in order, for as long as they fit. */
	readonly hint?: string;
	/** It is among the first keys that the help gives a newcomer. */
	readonly isBasic?: true;
	/** Comes before the bindings of other features, in the footer and the help. */
	readonly leads?: true;
	/** Comes after them. */
	readonly trails?: true;
};

export type Bindings = readonly Binding<Context | KeyGroup>[];

export function each(keys: string, meaningOf: (key: string) => Meaning): Binding['keys'] {
	return Object.fromEntries(keys.split(' ').map(key => [key, meaningOf(key)]));
}

export function all(keys: string, meaning: Meaning): Binding['keys'] {
	return each(keys, () => meaning);
}

export function arrows(up: Meaning, down: Meaning, left: Meaning, right: Meaning): Binding['keys'] {
	return {up, k: up, down, j: down, left, h: left, right, l: right};
}

export function bindingIn(bindings: readonly Binding[], context: Context, key: string): Binding | undefined {
	return bindings.find(({contexts, keys}) => Object.hasOwn(keys, key) && contexts.includes(context));
}

/** The same for any two keys, buttons or entries that do the same. */
export function actionId(meaning: Meaning): string {
	return JSON.stringify(meaning);
}
