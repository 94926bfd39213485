import type {Action} from './actions.js';
import type {AppState, Dialog, Entry, Prompt, Screen, ScreenKind, ScreenOf, Screens} from './app-state.js';

export const backEntry: Entry = {label: 'BACK', action: {type: 'dismiss'}};

/** A dialog or a prompt lies over a screen, one at a time, and nothing lies over it. */
function isOverlay({kind}: Screen): boolean {
	return kind === 'dialog' || kind === 'prompt';
}

export function topScreen({stack}: AppState): Screen {
	return stack.at(-1) as Screen;
}

/** The top screen, or the one under its dialog or prompt. */
export function shownScreen({stack}: AppState): Screen {
	return stack.findLast(screen => !isOverlay(screen)) as Screen;
}

/** The topmost screen of a kind, in sight or not. */
export function screenOf<Kind extends ScreenKind>({stack}: AppState, kind: Kind): ScreenOf<Kind> | undefined {
	return stack.findLast(screen => screen.kind === kind) as ScreenOf<Kind> | undefined;
}

export function dialogOf(state: AppState): Dialog | undefined {
	return screenOf(state, 'dialog')?.dialog;
}

export function promptOf(state: AppState): Prompt | undefined {
	return screenOf(state, 'prompt')?.prompt;
}

/** Changes the topmost screen of a kind, if there is one. */
export function changeScreen<Kind extends ScreenKind>(
	state: AppState,
	kind: Kind,
	patch: Partial<Screens[Kind]>,
): AppState {
	const at = state.stack.findLastIndex(screen => screen.kind === kind);
	return at === -1 ? state : {...state, stack: state.stack.with(at, {...state.stack[at], ...patch} as Screen)};
}

export function withoutOverlay(state: AppState): AppState {
	return isOverlay(topScreen(state)) ? {...state, stack: state.stack.slice(0, -1)} : state;
}

export function pushScreen(state: AppState, screen: Screen): AppState {
	return {...state, stack: [...withoutOverlay(state).stack, screen]};
}

export function showDialog(state: AppState, dialog: Dialog): AppState {
	return pushScreen(state, {kind: 'dialog', dialog});
}

/** Closes whatever lies over the topmost screen of a kind. */
export function backTo(state: AppState, kind: ScreenKind): AppState {
	const at = state.stack.findLastIndex(screen => screen.kind === kind);
	return at === -1 ? state : {...state, stack: state.stack.slice(0, at + 1)};
}

/** "No" comes first, so that a key or a tap too many does no harm. */
export function noOrYes(no: string, yes: string, action: Action): Entry[] {
	return [
		{label: `No, ${no}`, key: 'n', action: {type: 'dismiss'}},
		{label: `Yes, ${yes}`, key: 'y', tone: 'red', action},
	];
}
