import type {Cell} from '../board/grid.js';
import type {AppState} from './app-state.js';

/** Something that has just happened on a board. It is only drawn, so no key waits for it. */
export type Happening = {
	readonly kind:
		| 'leap'
		| 'gold'
		| 'hurt'
		| 'door'
		| 'death'
		// The ring that runs out over the board at the end of a game or a room.
		| 'win'
		| 'loss'
		// A clue of a proof lights up, and a wave of a ripple opens. Until then their cells are drawn as they were.
		| 'clue'
		| 'wave'
		// A blow's sum so far hangs over its tile, and then flies at the foe.
		| 'sum'
		| 'strike'
		// The foe's own.
		| 'flinch'
		| 'fall'
		| 'lunge';
	/** Where on the board that is now shown: the tile that was dug, or the one just inside the door. */
	readonly cell: Cell;
	readonly cells?: readonly Cell[] | undefined;
	/** What hangs or flies, such as "+3". */
	readonly text?: string | undefined;
	/** For a flinch, the foe's health before it and after. */
	readonly health?: readonly [number, number];
	/** Milliseconds until it begins, and that it lasts. */
	readonly delay?: number;
	readonly lasts?: number;
};

export type Animation = Happening & {readonly at: number};

const usualTime = 420;

/** Below 0 while it waits for its turn, and 1 at its end. */
export function progressOf({at, delay = 0, lasts = usualTime}: Animation, now: number): number {
	return (now - at - delay) / lasts;
}

/** What was still being drawn gives way, since it tells of a board that has changed. */
export function animate(state: AppState, ...happenings: readonly Happening[]): AppState {
	if (!state.settings.animations || happenings.length === 0) return state;
	return {...state, animations: happenings.map(each => ({...each, at: state.now}))};
}

export function stillRunning({animations, now}: AppState): AppState['animations'] {
	const running = animations?.filter(each => progressOf(each, now) < 1);
	return running?.length ? running : undefined;
}
