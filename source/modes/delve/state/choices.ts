import type {AppState, Dialog} from '../../../app/app-state.js';
import {hushed} from '../../../app/app-state.js';
import {perform} from '../../../app/perform.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {noOrYes, showDialog} from '../../../app/stack.js';
import {InputError} from '../../../text/input-error.js';
import type {DelveSight} from '../rules/sight.js';
import type {DelveMove} from '../rules/turn.js';
import {
	doorsDialog,
	relicsDialog,
	salesDialog,
	slotsDialog,
	stairsDialog,
	triumphDialog,
	waresDialog,
} from '../views/cards.js';
import type {Offering} from './sight.js';
import {choicesOf, delveIn, nextOffering} from './sight.js';

const offerings = {
	relic: {dialog: relicsDialog, none: 'No choice of relics waits.'},
	ware: {dialog: waresDialog, none: 'Nothing is on offer here.'},
	sale: {dialog: salesDialog, none: 'Only a shop buys relics, and only those that you have.'},
	stairs: {dialog: stairsDialog, none: 'The stairs are free once their guardian has fallen.'},
	door: {dialog: doorsDialog, none: 'The doors stay shut until the fight is over.'},
} as const;

export function nextDialog(sight: DelveSight, isBrowsing: boolean): Dialog {
	return offerings[nextOffering(sight, isBrowsing)].dialog(sight);
}

export function showOffering(state: AppState, wanted?: Offering): AppState {
	const sight = delveIn(state);
	if (sight.status !== 'alive') throw new InputError('This run is over.');
	const next = nextOffering(sight, true);
	const isLeaving = wanted === 'door' || wanted === 'stairs';
	const type = isLeaving && next === 'relic' ? next : (wanted ?? next);
	const {dialog, none} = offerings[type];
	if (choicesOf(sight, type).length === 0) throw new InputError(none);
	return showDialog(hushed(state), dialog(sight));
}

/** Enter, in a room at rest. A victory waits for it, so that the last blow can be watched. */
export function goOn(state: AppState): AppState {
	const sight = delveIn(state);
	if (sight.fight?.isWaiting) return perform(state, {type: 'delve-move', move: {type: 'onward'}});
	if (!playScreenOf(state)?.isVictoryDue) return showOffering(state, nextOffering(sight));
	return showDialog(changePlayScreen(hushed(state), {isVictoryDue: false}), triumphDialog(sight));
}

/** A move that has to name a slot, and does not, leads to the choice of one. */
export function slotQuestion(state: AppState, move: DelveMove): Dialog | undefined {
	if ((move.type !== 'take' && move.type !== 'buy') || move.slot !== undefined) return undefined;
	const sight = delveIn(state);
	const wanted = choicesOf(sight, move.type === 'take' ? 'relic' : 'ware')[move.index];
	return wanted?.needsSlot && wanted.obstacle === undefined ? slotsDialog(sight, wanted, move) : undefined;
}

export function askToEnd(state: AppState): AppState {
	const [title, yes] = delveIn(state).hasAmulet ? ['Retire?', 'retire'] : ['Give up the run?', 'give up'];
	const entries = noOrYes('go back', yes, {type: 'abandon'});
	return showDialog(hushed(state), {title, text: [{text: 'The run ends for good.'}], entries});
}
