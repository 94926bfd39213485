import type {Cell} from '../board/grid.js';
import type {AppState} from './app-state.js';

/** Something that has just happened on a board. It is only drawn, so no key waits for it. */
export type Happening = {
	readonly kind: 'leap' | 'gold' | 'kill' | 'hurt' | 'door' | 'death';
	/** Where on the board that is now shown: the tile that was dug, or the one just inside the door. */
	readonly cell: Cell;
	/** For a leap, the facts behind it. */
	readonly cells?: readonly Cell[] | undefined;
	/** For gold, what flies to the purse, such as "+3". */
	readonly text?: string | undefined;
};

export type Animation = Happening & {readonly at: number};

declare module './app-state.js' {
	interface AppState {
		readonly animations?: readonly Animation[] | undefined;
	}
}

export const animationTime = 420;

export function animate(state: AppState, ...happenings: readonly Happening[]): AppState {
	if (!state.settings.animations || happenings.length === 0) return state;
	return {...state, animations: [...(state.animations ?? []), ...happenings.map(each => ({...each, at: state.now}))]};
}

export function stillRunning({animations, now}: AppState): AppState['animations'] {
	const running = animations?.filter(({at}) => now - at < animationTime);
	return running?.length ? running : undefined;
}
