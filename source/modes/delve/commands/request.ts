import type {Action} from '../../../app/actions.js';
import type {FlagKey, Flags} from '../../../cli/arguments.js';

export const delveFlags: readonly FlagKey[] = ['seed', 'noGuess', 'hero', 'rank', 'pact', 'floorSize'];

/** In a pipe nobody is there to choose a hero. */
export function delveOpening(flags: Flags): Action {
	const {hero, rank, pact, floorSize} = flags;
	const pacts = pact?.split(',').map(id => id.trim().toLowerCase());
	const given = Object.entries({hero, rank, pacts, floorSize}).filter(([, value]) => value !== undefined);
	return {
		type: 'start-delve',
		wish: Object.fromEntries(given),
		isAtOnce: !process.stdin.isTTY || !process.stdout.isTTY,
	};
}
