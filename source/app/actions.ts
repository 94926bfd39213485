import type {Play} from '../storage/session.js';
import type {Settings} from '../storage/settings.js';

/** For an action or a screen that is no more than its name. */
export type Bare = object;

/** Each action's type, and what it carries. A concern adds its own with `declare module`. */
export interface Actions {
	/** A button or an entry of a menu: closes any dialog, lights the button, and does its action. */
	press: {id?: string; action: Action};
	/** What was typed at the prompt, or on a line in line mode. */
	submit: {text: string};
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
}

export type AppEvent = {[Type in keyof Requests]: {readonly type: Type} & Readonly<Requests[Type]>}[keyof Requests];
