import {type Board, covers} from '../board/board.js';
import type {Odds} from '../solver/sums/odds/odds.js';
import type {AppState} from './app-state.js';
import type {Feature} from './feature.js';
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

/** Flags do not enter the odds, so they are no part of what the odds are kept by. */
const openPartOf = rememberLast((cover: string) => cover.replace(/[^o.]/g, covers.hidden));

function showsOdds(state: AppState): boolean {
	return (shownScreen(state) as WithOdds).showsOdds === true;
}

/** The odds to draw. Those of the move before stand in for a moment, so that the overlay does not blink at each dig. */
export function oddsShown(state: AppState): Odds | undefined {
	const {odds} = shownScreen(state) as WithOdds;
	const job = pendingJob(state, 'odds');
	return showsOdds(state) && !(job && isOverdue(state, job)) ? odds?.value : undefined;
}

function keepOddsFresh(state: AppState): AppState {
	const board = showsOdds(state) && !pendingJob(state, 'odds') ? gridOf(state)?.board : undefined;
	if (!board) return state;
	const screen = shownScreen(state);
	const open = openPartOf(board.cover);
	if (open === (screen as WithOdds).odds?.open) return state;
	const isSame = (later?: Board): boolean => later?.field === board.field && openPartOf(later.cover) === open;
	return startJob(state, {
		name: 'odds',
		input: {board: {field: board.field, cover: open}},
		label: 'Working out the odds',
		isWanted: later => showsOdds(later) && isSame(gridOf(later)?.board),
		onAnswer: (later, value) => changeScreen(later, screen.kind, {odds: {open, value}}),
	});
}

export const oddsFeature: Feature = {words: {odds: {type: 'odds'}}, settle: keepOddsFresh};
