import type {Action} from '../../../app/actions.js';
import type {AppState} from '../../../app/app-state.js';
import {ruledCommand} from '../../../app/room/state/commands.js';
import {runCommand} from '../../../app/run/state/commands.js';
import {shownScreen} from '../../../app/stack.js';
import {cellName} from '../../../board/coordinates.js';
import type {Size} from '../../../board/grid.js';
import {sideNames} from '../../../run/sides.js';
import {InputError} from '../../../text/input-error.js';
import type {Choice} from '../rules/sight.js';
import {making} from '../views/cards.js';
import type {Offering} from './sight.js';
import {delveIn} from './sight.js';

const offering = (of: Offering): Action => ({type: 'delve-offer', of});

const words: Readonly<Record<string, Action>> = {
	pass: making({type: 'pass'}),
	decline: making({type: 'pass'}),
	onward: making({type: 'onward'}),
	take: offering('relic'),
	relics: offering('relic'),
	buy: offering('ware'),
	shop: offering('ware'),
	wares: offering('ware'),
	sell: offering('sale'),
	head: {type: 'next-head'},
	retire: {type: 'ask-to-end'},
	'give up': {type: 'ask-to-end'},
	build: {type: 'open', screen: 'build'},
	summary: {type: 'open', screen: 'summary'},
	log: {type: 'open', screen: 'log'},
	legend: {type: 'open', screen: 'legend'},
	seed: {type: 'copy-command'},
};

/** "take 2", "buy 1 3" with the slot to give up, "sell 1", "head 2" and "descend 2". Each counts from 1. */
function numberedCommand(text: string): Action | undefined {
	const [, word, rest = ''] = /^(take|choose|buy|sell|descend|head)(?![a-z]) ?(.*)$/.exec(text) ?? [];
	if (word === undefined) return undefined;
	if (!/^\d{1,2}( \d)?$/.test(rest)) throw new InputError(`Give its number in the list, as in ${word} 1.`);
	const [index = 0, slot] = rest.split(' ').map(number => Number(number) - 1);
	if (word === 'descend') return making({type: 'descend', way: index});
	if (word === 'head') return making({type: 'face', head: index});
	return making(word === 'sell' ? {type: 'sell', slot: index} : {type: word === 'buy' ? 'buy' : 'take', index, slot});
}

/** What to type for a choice. */
export function commandFor({move, side}: Choice, floor: Size): string {
	switch (move.type) {
		case 'take':
		case 'buy':
			return `${move.type} ${move.index + 1}`;
		case 'sell':
			return `sell ${move.slot + 1}`;
		case 'descend':
			return `descend ${move.way + 1}`;
		case 'go':
			return `go ${side ? sideNames[side] : cellName(floor, move.room)}`;
		default:
			return move.type;
	}
}

/** The text is in lower case. */
export function delveCommand(state: AppState, text: string): Action | undefined {
	if (Object.hasOwn(words, text)) return words[text];
	if (text === 'descend') return {type: 'descend'};
	const {board} = delveIn(state).fight ?? {};
	return (
		numberedCommand(text) ??
		(board && ruledCommand(board, text)) ??
		runCommand(state, text, shownScreen(state).kind === 'map')
	);
}
