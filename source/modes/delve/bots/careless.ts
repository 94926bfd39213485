import {leapsOf} from '../rules/board.js';
import type {Choice} from '../rules/index.js';
import type {BotOptions, DelveBot} from './bot.js';

/** Takes the easiest leap, the first offer, the first ware that it can afford, and the first door that is new to it. */
export function careless({refusesRelics}: BotOptions = {}): DelveBot {
	const entered = new Set<string>();
	return ({fight, choices, depth}) => {
		const doorOf = ({move}: Choice): string => `${depth} ${JSON.stringify(move)}`;
		const isTaken = (choice: Choice): boolean => {
			const {type, ware, obstacle, needsSlot} = choice;
			if (obstacle || type === 'sale' || ware === 'pact') return false;
			if (type === 'relic' || ware === 'relic') return !needsSlot && !refusesRelics;
			return type !== 'door' || !entered.has(doorOf(choice));
		};
		const choice = choices.find(isTaken);
		if (choice?.type === 'door') entered.add(doorOf(choice));
		if (choice) return choice.move;
		const cell = fight && leapsOf(fight.stance.board)[0]?.cells[0];
		return cell === undefined ? {type: 'tidy'} : {type: 'dig', cell};
	};
}
