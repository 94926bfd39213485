import {covers} from '../board/board.js';
import type {Odds} from '../solver/odds/odds.js';
import type {AppState} from './app-state.js';
import type {Concern} from './concern.js';
import {isOverdue, pendingJob, startJob} from './pending.js';
import {gridOf} from './queries.js';
import {rememberLast} from './remember-last.js';
import {changeScreen, shownScreen} from './stack.js';

/** A screen with these fields and a board in its grid has its odds worked out while `showsOdds` is set. */
export interface WithOdds {
	readonly showsOdds?: boolean;
	/** The latest, with the open cells that they were worked out from. */
	readonly odds?: {readonly open: string; readonly value: Odds} | undefined;
}

declare module './actions.js' {
	interface Actions {
		odds: Bare;
	}
}

declare module './play/screen.js' {
	interface PlayScreen extends WithOdds {}
}

/** Flags do not enter the odds, so they are no part of what the odds are kept by. */
const openPartOf = rememberLast((cover: string) => cover.replace(/[^o.]/g, covers.hidden));

function wantedOdds(state: AppState): string | undefined {
	const board = (shownScreen(state) as WithOdds).showsOdds ? gridOf(state)?.board : undefined;
	return board && openPartOf(board.cover);
}

/** The odds to draw. Those of the move before stand in for a moment, so that the overlay does not blink at each dig. */
export function oddsShown(state: AppState): Odds | undefined {
	const {showsOdds, odds} = shownScreen(state) as WithOdds;
	const job = pendingJob(state, 'odds');
	return showsOdds && !(job && isOverdue(state, job)) ? odds?.value : undefined;
}

function seekOdds(state: AppState): AppState {
	const open = wantedOdds(state);
	const screen = shownScreen(state);
	const field = open === undefined ? undefined : gridOf(state)?.board?.field;
	if (!field || open === undefined || open === (screen as WithOdds).odds?.open || pendingJob(state, 'odds'))
		return state;
	return startJob(state, {
		name: 'odds',
		input: {board: {field, cover: open}},
		label: 'Working out the odds',
		isWanted: later => wantedOdds(later) === open && gridOf(later)?.board?.field === field,
		onAnswer: (later, value) => changeScreen(later, screen.kind, {odds: {open, value}}),
	});
}

export const oddsConcern: Concern = {words: {odds: {type: 'odds'}}, settle: seekOdds};
