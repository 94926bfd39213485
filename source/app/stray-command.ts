import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {contextOf} from './queries.js';

const smallFlagCommand = /f([a-z]{1,2}\d{1,3})\r$/;
const longestCommand = 7;

/**
 * `fc4` and Enter, meant as a command, would change the mark under the cursor and then dig there. The function that this
 * returns hears every key, and has an action to take in place of such an Enter.
 */
export function strayCommandGuard(): (state: AppState, key: string) => Action | undefined {
	let typed = '';
	return (state, key) => {
		typed = (typed + (key === 'enter' ? '\r' : key.length === 1 ? key : ' ')).slice(-longestCommand);
		const [, cell] = smallFlagCommand.exec(typed) ?? [];
		if (cell === undefined || state.parts.own.flag || !['game', 'room', 'delving'].includes(contextOf(state)))
			return undefined;
		const text = `Small f marks the cell under the cursor. A command needs a capital: F${cell.toUpperCase()}.`;
		return {type: 'say', text, tone: 'yellow'};
	};
}
