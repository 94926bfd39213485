import {applyMove, type Move} from '../board/moves.js';
import {advance, strike} from './combat.js';
import {chooseGift, declineGift} from './gifts.js';
import {ranksOf, strengthOf} from './lair.js';
import {kindAt} from './plan.js';
import {isCleared, type Run} from './run.js';
import {descend, goTo} from './travel.js';
import {type RunMove, type RunTurn, refused, told} from './turn.js';
import {playAbility} from './use.js';

export type RunRules = {readonly questionMarks: boolean};

function playBoard(run: Run, move: Move, {questionMarks}: RunRules): RunTurn {
	const {board, at} = run.room;
	if (isCleared(run, at)) {
		return refused(run, `This room is cleared: take ${at === run.plan.stairs ? 'the stairs or ' : ''}a door.`);
	}
	const lair = kindAt(run.plan, at).monsters && {levels: ranksOf(board).length, strength: strengthOf(board)};
	const result = applyMove(board, move, {questionMarks, lair});
	if (result.refusal !== undefined) return refused(run, result.refusal);
	// A chord stops at the first thing that it strikes, so one ward or one fight answers for it.
	const [struck] = result.struck;
	return struck === undefined ? advance(run, result.board, result.opened) : strike(run, struck);
}

/** The only way in which a run changes. A move that cannot be made comes back with a refusal, and costs nothing. */
export function playRun(run: Run, move: RunMove, rules: RunRules = {questionMarks: true}): RunTurn {
	if (run.status !== 'alive') return refused(run, 'This run is over.');
	if (move.type === 'abandon') {
		const [cause, words] = run.hasAmulet
			? ['retiring', 'You retire with the amulet.']
			: ['giving up', 'You give up the run.'];
		return told({...run, status: 'abandoned', choice: undefined, cause}, words);
	}
	if (run.choice) {
		if (move.type === 'choose') return chooseGift(run, run.choice, move.offer, move.replace);
		return move.type === 'decline' ? declineGift(run) : refused(run, 'Choose a gift first, or decline them.');
	}
	switch (move.type) {
		case 'choose':
		case 'decline':
			return refused(run, 'No gift is on offer.');
		case 'go':
			return goTo(run, move.room);
		case 'descend':
			return descend(run);
		case 'use':
			return playAbility(run, move.slot, move.target);
		default:
			return playBoard(run, move, rules);
	}
}
