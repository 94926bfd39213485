import type {Move} from '../../../../board/moves.js';
import {isCleared, type Run} from '../model/run.js';
import {followedBy, type RunMove, type RunRules, refused, type Step, stepOf} from '../model/turn.js';
import {presentKind, type Ruleset, sceneOf} from '../ruleset.js';
import {withLogged} from '../saving/log.js';
import {wordsOf} from '../words.js';
import {checked} from './clearing.js';
import {chooseGift, declineGift} from './gifts.js';
import {suffer} from './harm.js';
import {descend, goTo} from './travel.js';
import {playAbility} from './use.js';

/** A step, with its sentences for the log. */
export type RunTurn = Step & {readonly messages: readonly string[]};

function playTile(ruleset: Ruleset, run: Run, move: Move, rules: RunRules): Step {
	const {at} = run.room;
	if (isCleared(run, at)) {
		return refused(run, `This room is cleared: take ${at === run.plan.stairs ? 'the stairs or ' : ''}a door.`);
	}
	const result = presentKind(ruleset, run).encounter.play(sceneOf(ruleset, run), move, rules);
	if (typeof result === 'string') return refused(run, result);
	return 'harm' in result ? suffer(run, result) : result;
}

function abandon(run: Run): Step {
	const {hasAmulet} = run;
	const cause = hasAmulet ? 'retiring' : 'giving up';
	return stepOf({...run, status: 'abandoned', choice: undefined, cause}, {type: 'abandoned', hasAmulet});
}

function playMove(ruleset: Ruleset, run: Run, move: RunMove, rules: RunRules): Step {
	const inRoom = (step: Step): Step => followedBy(step, next => checked(ruleset, next, run.room));
	if (run.status !== 'alive') return refused(run, 'This run is over.');
	if (move.type === 'abandon') return abandon(run);
	if (run.choice) {
		if (move.type === 'choose') return chooseGift(ruleset, run, move.offer, move.replace);
		return move.type === 'decline' ? declineGift(ruleset, run) : refused(run, 'Choose a gift first, or decline them.');
	}
	switch (move.type) {
		case 'choose':
		case 'decline':
			return refused(run, 'No gift is on offer.');
		case 'go':
			return goTo(ruleset, run, move.room);
		case 'descend':
			return descend(ruleset, run);
		case 'use':
			return inRoom(playAbility(ruleset, run, move.slot, move.target));
		default:
			return inRoom(playTile(ruleset, run, move, rules));
	}
}

/** The only way in which a run changes. A move that cannot be made comes back with a refusal, and costs nothing. */
export function playRun(ruleset: Ruleset, run: Run, move: RunMove, rules: RunRules = {questionMarks: true}): RunTurn {
	const step = playMove(ruleset, run, move, rules);
	if (step.refusal !== undefined) return {...refused(run, step.refusal), messages: []};
	return {
		...step,
		run: withLogged(step.run, move, rules),
		messages: step.events.flatMap(event => wordsOf(ruleset, step.run, event)),
	};
}
