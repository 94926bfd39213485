import type {Cell} from '../../board/grid.js';
import type {Frame} from '../../formats/frames/frame.js';
import type {PencilColour} from '../../room/play.js';
import type {Decided} from '../../room/turn.js';
import type {Hint} from '../../solver/sums/explain/hint.js';
import type {Play, Plays} from '../../storage/session.js';
import {InputError} from '../../text/input-error.js';
import type {AppState} from '../app-state.js';
import type {PlayController} from '../feature.js';
import type {WithOdds} from '../odds.js';
import type {Spotlight} from '../room/state/in-play.js';
import type {Aiming} from '../run/state/screens.js';
import {changeScreen, screenOf} from '../stack.js';
import type {Span} from '../words.js';

/** A play, and all that is shown with it but not saved. A mode adds its own fields in its mode.ts. */
export interface PlayScreen extends WithOdds {
	readonly controller: PlayController;
	readonly play: Play;
	/** How the play ended. It stays on the screen, above any message. */
	readonly ending: readonly Span[];
	readonly isPaused?: boolean;
	/** Marks on the board: the clues of a proof, and its cell too once that is told. */
	readonly hint?: (Hint & {readonly isTold: boolean}) | undefined;
	/** What a tap does in one-tap mode; with a mouse, what the next click does. */
	readonly tapVerb: 'reveal' | 'mark';
	readonly verdictShown?: {readonly ending: readonly Span[]; readonly at: number};
	/** The revision at which the player gave the play up for a new one, and so needs no asking. */
	readonly forfeitedAt?: number;
	/** The last frame of the play, and what it showed. Without it the next is stored whole. */
	readonly recorded?: (Pick<PlayScreen, 'ending'> & {readonly frame: Frame; readonly revision: number}) | undefined;
	readonly spotlight?: Spotlight | undefined;
	/** While it is set, what would dig or flag makes a pencil mark. */
	readonly isPencilling?: boolean;
	readonly pencilColour?: PencilColour | undefined;
	/** What was known when each tile was opened or marked, for WHY. */
	readonly decided?: readonly Decided[];
	readonly aim?: Aiming | undefined;
	/** The play's revision when an aim was refused. Until the next move, a dig may be meant as its confirmation. */
	readonly aimRefusedAt?: number | undefined;
}

export function playScreenOf(state: AppState): PlayScreen | undefined {
	return screenOf(state, 'play');
}

export function playOf(state: AppState): Play | undefined {
	return playScreenOf(state)?.play;
}

/** Gives a function for the play in hand, which throws an InputError unless that is of this kind. */
export function playOfKind<Kind extends keyof Plays>(kind: Kind, name: string): (state: AppState) => Plays[Kind] {
	return state => {
		const play = playOf(state);
		if (play?.kind !== kind) throw new InputError(`That is for ${name}.`);
		return play as Plays[Kind];
	};
}

export function changePlayScreen(state: AppState, patch: Partial<PlayScreen>): AppState {
	return changeScreen(state, 'play', patch);
}

export function withCursor(state: AppState, cursor: Cell): AppState {
	const play = playOf(state);
	return play ? changePlayScreen(state, {play: {...play, cursor}}) : state;
}
