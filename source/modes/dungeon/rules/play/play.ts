import {covers, withCover} from '../../../../board/board.js';
import {applyMove, type Move} from '../../../../board/moves.js';
import {ranksOf, strengthOf} from '../encounters/ranks.js';
import type {Strike} from '../model/encounter.js';
import {isCleared, type Run, withBoard, withRoom} from '../model/run.js';
import {followedBy, moved, type RunMove, type RunRules, refused, type Turn, turnOf} from '../model/turn.js';
import {encounterOf, type Ruleset, sceneOf} from '../ruleset.js';
import {withLogged} from '../saving/log.js';
import {wordsOf} from '../words.js';
import {checked} from './clearing.js';
import {chooseGift, declineGift} from './gifts.js';
import {descend, goTo} from './travel.js';
import {playAbility} from './use.js';

/** A turn, with its sentences for the log. */
export type RunTurn = Turn & {readonly messages: readonly string[]};

/** A harm breaks a ward, or else is paid for in hearts. */
function suffer(run: Run, {harm, wounds, cause, survive}: Strike): Turn {
	if (run.room.isWarded)
		return followedBy(turnOf(withRoom(run, {isWarded: false}), {type: 'hurt', harm, hearts: 0}), survive);
	if (wounds < run.hearts)
		return followedBy(turnOf({...run, hearts: run.hearts - wounds}, {type: 'hurt', harm, hearts: wounds}), survive);
	const fallen = withBoard(run, withCover(run.room.board, [harm.cell], covers.blown));
	return turnOf({...fallen, status: 'dead', hearts: 0, cause}, {type: 'died', harm, hearts: run.hearts});
}

function playTile(ruleset: Ruleset, run: Run, move: Move, rules: RunRules): Turn {
	const {at} = run.room;
	if (isCleared(run, at)) {
		return refused(run, `This room is cleared: take ${at === run.plan.stairs ? 'the stairs or ' : ''}a door.`);
	}
	const scene = sceneOf(ruleset, run);
	const {board, kind} = scene;
	const lair = kind.monsters && {levels: ranksOf(board).length, strength: strengthOf(board)};
	const result = applyMove(board, move, {...rules, lair});
	if (result.refusal !== undefined) return refused(run, result.refusal);
	// A chord stops at the first thing that it strikes, so one harm answers for it.
	const [struck] = result.struck;
	if (struck === undefined) return moved(run, result);
	const strike = encounterOf(kind).strike(scene, struck);
	return 'harm' in strike ? suffer(run, strike) : strike;
}

function abandon(run: Run): Turn {
	const {hasAmulet} = run;
	const cause = hasAmulet ? 'retiring' : 'giving up';
	return turnOf({...run, status: 'abandoned', choice: undefined, cause}, {type: 'abandoned', hasAmulet});
}

function playMove(ruleset: Ruleset, run: Run, move: RunMove, rules: RunRules): Turn {
	const inRoom = (turn: Turn): Turn => followedBy(turn, next => checked(ruleset, next, run.room));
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
	const turn = playMove(ruleset, run, move, rules);
	if (turn.refusal !== undefined) return {...refused(run, turn.refusal), messages: []};
	return {
		...turn,
		run: withLogged(turn.run, move, rules),
		messages: turn.events.flatMap(event => wordsOf(ruleset, turn.run, event)),
	};
}
