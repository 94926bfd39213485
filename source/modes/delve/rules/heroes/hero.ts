import type {Hero} from '../model/pieces.js';

/** Its `description` says who it is for; the three lines that define it are the ability, the passive and the drawback. */
export function heroText({ability, passive, drawback}: Hero): string {
	const cost = `${ability.cost} charge${ability.cost === 1 ? '' : 's'}`;
	return `${ability.name} (${cost}): ${ability.description} ${passive} ${drawback}`;
}
