import {leapsOf} from '../rules/board.js';
import type {Choice} from '../rules/index.js';
import type {BotOptions, DelveBot} from './bot.js';

/** Takes the easiest leap, the first offer, the first ware that it can afford, and the first door. */
export function careless({refusesRelics}: BotOptions = {}): DelveBot {
	return ({fight, choices}) => {
		const isTaken = ({type, ware, obstacle, needsSlot}: Choice): boolean => {
			if (obstacle || type === 'sale' || ware === 'pact') return false;
			return (ware ?? type) === 'relic' ? !needsSlot && !refusesRelics : true;
		};
		const choice = choices.find(isTaken);
		if (choice) return choice.move;
		const cell = fight && leapsOf(fight.stance.board)[0]?.cells[0];
		return cell === undefined ? {type: 'tidy'} : {type: 'dig', cell};
	};
}
