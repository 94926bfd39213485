import type {ActionOf} from '../../../app/actions.js';
import type {AppState} from '../../../app/app-state.js';
import {hushed, refuse, say} from '../../../app/app-state.js';
import type {Verb} from '../../../app/feature.js';
import {openScreen} from '../../../app/navigation.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {actInRuledRoom} from '../../../app/room/state/aids.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {aimOf, takeAbility} from '../../../app/run/state/abilities.js';
import {actInRoom} from '../../../app/run/state/room.js';
import type {Move} from '../../../board/moves.js';
import {InputError} from '../../../text/input-error.js';
import {goOn} from './choices.js';
import {aimsOf, delveIn, delvePlayOf, isAtRest, powerIn, summarySeen} from './sight.js';
import {makeDelveMove} from './turn.js';

export function stopLookingBack(state: AppState): AppState {
	const {spotlight} = playScreenOf(state) as PlayScreen;
	return changePlayScreen(hushed(state), {spotlight: spotlight && {...spotlight, reading: undefined}});
}

/** Nothing is dug on a board of the past. */
export function actInDelve(state: AppState, verb: Verb): AppState {
	if (delvePlayOf(state).run.status !== 'alive') return verb === 'reveal' ? showMissed(state) : state;
	if (playScreenOf(state)?.spotlight?.reading) return stopLookingBack(state);
	if (isAtRest(delveIn(state)) && !aimOf(state)) return verb === 'reveal' ? goOn(state) : state;
	return actInRoom(state, verb, actInRuledRoom);
}

/** A move that was typed as for any board. Flagging a clue doubts it, where one is false. */
export function moveInDelve(state: AppState, {type, cell}: Move): AppState {
	const {board} = delveIn(state).fight ?? {};
	const isDoubting = type === 'flag' && board?.hasFalseClue && board.tiles[cell]?.shown !== undefined;
	return makeDelveMove(state, {type: isDoubting ? 'suspect' : type === 'mark' ? 'flag' : type, cell});
}

/** After a death: each better blow of the last fight on its own board, and then the summary. */
export function showMissed(state: AppState): AppState {
	const missedAt = (playScreenOf(state)?.missedAt ?? -1) + 1;
	const missed = summarySeen(delvePlayOf(state).run).missed[missedAt];
	if (!missed) return openScreen(changePlayScreen(state, {missedAt: undefined, spotlight: undefined}), 'summary');
	const {facts, reason, cell, board: past} = missed;
	const spotlight: Spotlight = {cause: 'death', facts, reason, target: {cell, is: 'safe'}};
	return changePlayScreen({...hushed(state), animations: undefined}, {missedAt, past, spotlight});
}

export function faceNext(state: AppState): AppState {
	const {heads = [], facing = 0} = delveIn(state).fight ?? {};
	const head = heads
		.map((_, step) => (facing + 1 + step) % heads.length)
		.find(each => each !== facing && (heads[each]?.health ?? 0) > 0);
	if (head === undefined) throw new InputError('There is no other head to turn to.');
	return makeDelveMove(state, {type: 'face', head});
}

/** Aiming begins only where there is something to aim at. */
export function takePower(state: AppState, {slot}: ActionOf<'ability'>): AppState {
	const {name, text, isAimed, obstacle} = powerIn(delveIn(state), slot) ?? {};
	const taken = takeAbility(state, slot);
	if (!isAimed || obstacle || aimOf(state)?.slot === slot) return taken;
	if (aimsOf(delvePlayOf(state).run, slot).size === 0)
		return refuse(state, `${name} has no tile to aim at on this board.`);
	return say(taken, `Aim ${name} at a marked tile. ${text}`, 'magenta');
}

export function usePower(state: AppState, {slot, target}: ActionOf<'use'>): AppState {
	const power = powerIn(delveIn(state), slot);
	if (!power) throw new InputError(`You have no ability in slot ${slot + 1}.`);
	return makeDelveMove(state, {type: 'use', id: power.id, cell: power.isAimed ? target?.cell : undefined});
}
