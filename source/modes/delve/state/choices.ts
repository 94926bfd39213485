import type {ActionOf} from '../../../app/actions.js';
import {type AppState, hushed, say} from '../../../app/app-state.js';
import {showDialog} from '../../../app/stack.js';
import type {RunMove} from '../../../run/runs.js';
import {InputError} from '../../../text/input-error.js';
import type {DelveSight} from '../rules/index.js';
import {sightIn} from './sight.js';
import {relicsDialog, salesDialog, tradeQuestion, waresDialog} from './trade.js';
import {makeDelveMove} from './turn.js';
import {doorsDialog, leavingQuestion, waysDialog} from './ways.js';

export type Choice = NonNullable<ActionOf<'delve-choice'>['of']>;

const choices = {
	relics: {dialog: relicsDialog, among: 'offers', none: 'No choice of relics waits.'},
	wares: {dialog: waresDialog, among: 'wares', none: 'Nothing is on offer here.'},
	sales: {dialog: salesDialog, among: 'sales', none: 'Only a shop buys relics, and only those that you have.'},
	ways: {dialog: waysDialog, among: 'ways', none: 'The stairs are free once their guardian has fallen.'},
} as const;

function livingSight(state: AppState): DelveSight {
	const sight = sightIn(state);
	if (sight.status !== 'alive') throw new InputError('This run is over.');
	return sight;
}

/** What a room that is done still asks of the player, before its doors. */
export function nextChoice({offers, wares, ways}: DelveSight): Choice | undefined {
	if (offers.length > 0) return 'relics';
	if (ways.length === 0) return undefined;
	return wares.some(({obstacle}) => obstacle === undefined) ? 'wares' : 'ways';
}

export function showChoice(state: AppState, wanted?: Choice, first = 0): AppState {
	const sight = livingSight(state);
	const isHindered = (wanted ?? 'ways') === 'ways' && sight.offers.length > 0;
	const {dialog, among, none} = choices[isHindered ? 'relics' : (wanted ?? 'wares')];
	if (sight[among].length === 0) throw new InputError(none);
	return showDialog(hushed(state), {...dialog(sight), first});
}

export function showDoors(state: AppState): AppState {
	const sight = livingSight(state);
	const [obstacle, ...others] = sight.room.doors.map(door => door.obstacle);
	if (obstacle !== undefined && others.every(Boolean)) throw new InputError(obstacle);
	return showDialog(hushed(state), doorsDialog(sight));
}

export function goOn(state: AppState): AppState {
	const choice = nextChoice(sightIn(state));
	return choice ? showChoice(state, choice) : showDoors(state);
}

/** A move that needs no question is made, and so one that cannot be made says why. */
export function askAbout(state: AppState, move: RunMove): AppState {
	const sight = livingSight(state);
	const asked = move.type === 'act' ? tradeQuestion(sight, move) : leavingQuestion(sight, move);
	const isPlainTake = move.type === 'act' && move.verb === 'take' && !sight.offers[0]?.needsSlot;
	if (asked && !isPlainTake) return showDialog(hushed(state), asked);
	const [index = -1] = (move.type === 'act' && move.verb === 'buy' && move.values) || [];
	const obstacle = sight.wares[index]?.obstacle;
	if (obstacle === undefined) return makeDelveMove(state, move);
	return say(showDialog(state, {...waresDialog(sight), first: index}), obstacle, 'yellow');
}

/** A move as it is typed or tapped. One that leaves something unsaid leads to the choice that it needs. */
export function takeMove(state: AppState, move: RunMove): AppState {
	const sight = sightIn(state);
	if (move.type === 'decline') return makeDelveMove(state, {type: 'act', verb: 'pass'});
	if (move.type === 'descend' && move.way === undefined) return showChoice(state, 'ways');
	if (move.type !== 'act' || move.values?.length !== 1 || !['take', 'buy'].includes(move.verb))
		return makeDelveMove(state, move);
	const wanted = (move.verb === 'take' ? sight.offers : sight.wares)[move.values[0] as number];
	return wanted?.needsSlot && wanted.obstacle === undefined ? askAbout(state, move) : makeDelveMove(state, move);
}
