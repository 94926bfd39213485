import type {Move} from '../../board/moves.js';
import {isCleared, type Run} from '../model/run.js';
import {
	headlineOf,
	type RunMove,
	type RunRules,
	type RunTurn,
	raising,
	refused,
	type Step,
	told,
} from '../model/turn.js';
import {presentKind, type Ruleset} from '../ruleset/ruleset.js';
import {withLogged} from '../saving/log.js';
import {settled} from './clearing.js';
import {chooseGift, declineGift} from './gifts.js';
import {suffer} from './harm.js';
import {banOn, sceneOf} from './hooks.js';
import {descend, goTo} from './travel.js';
import {playAbility, playAct} from './use.js';

function playTile(ruleset: Ruleset, run: Run, move: Move, rules: RunRules): Step {
	const {at} = run.room;
	if (isCleared(run, at)) {
		return refused(run, `This room is cleared: take ${at === run.plan.stairs ? 'the stairs or ' : ''}a door.`);
	}
	const result = presentKind(ruleset, run).encounter.play(sceneOf(ruleset, run), move, rules);
	if (typeof result === 'string') return refused(run, result);
	return 'harm' in result ? suffer(ruleset, run, result) : result;
}

function abandon(run: Run): Step {
	const {hasAmulet} = run;
	const [cause, words] = hasAmulet
		? ['retiring', 'You retire with the amulet.']
		: ['giving up', 'You give up the run.'];
	return raising(told({...run, status: 'abandoned', choice: undefined, cause}, words), {type: 'abandoned', hasAmulet});
}

function stepOf(ruleset: Ruleset, run: Run, move: RunMove, rules: RunRules): Step {
	const inRoom = (step: Step): Step => settled(ruleset, step, run.room);
	if (run.status !== 'alive') return refused(run, 'This run is over.');
	if (move.type === 'abandon') return inRoom(abandon(run));
	if (run.choice) {
		if (move.type === 'choose') return inRoom(chooseGift(ruleset, run, move.offer, move.replace));
		return move.type === 'decline' ? declineGift(ruleset, run) : refused(run, 'Choose a gift first, or decline them.');
	}
	const ban = banOn(ruleset, run, move);
	if (ban !== undefined) return refused(run, ban);
	switch (move.type) {
		case 'choose':
		case 'decline':
			return refused(run, 'No gift is on offer.');
		case 'go':
			return goTo(ruleset, run, move.room);
		case 'descend':
			return descend(ruleset, run, move.way);
		case 'use':
			return inRoom(playAbility(ruleset, run, move.slot, move.target));
		case 'act':
			return inRoom(playAct(ruleset, run, move));
		default:
			return inRoom(playTile(ruleset, run, move, rules));
	}
}

/** The only way in which a run changes. A move that cannot be made comes back with a refusal, and costs nothing. */
export function playRun(ruleset: Ruleset, run: Run, move: RunMove, rules: RunRules = {questionMarks: true}): RunTurn {
	const step = stepOf(ruleset, run, move, rules);
	if (step.refusal !== undefined) return refused(run, step.refusal);
	return {...step, run: withLogged(step.run, move, rules), event: headlineOf(step)};
}
