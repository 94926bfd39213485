/** Relics that give a new move. */
import {rulesOf} from '../../../../board/rules/combine.js';
import type {Power, Relic} from '../ruleset.js';
import {times} from './terms.js';

function power(
	id: string,
	name: string,
	text: string,
	own: Omit<Power, 'id' | 'name'>,
	effect?: Partial<Relic>,
): Relic {
	return {id, name, text, family: 'power', power: {id, name, ...own}, ...effect};
}

export const powerRelics: readonly Relic[] = [
	power(
		'ransom',
		'Ransom',
		'Twice a floor, stake a heart: your next blow strikes x3. If it kills while your torch burns, you get the heart back.',
		{uses: 2, hearts: 1, next: {always: () => times(3)}},
		{mends: ({kills, steps}) => Number(kills && steps.some(({id}) => id === 'ransom'))},
	),
	power('silver-tongue', 'Silver Tongue', 'Three times a floor, pay 5 gold: the foe waits 2 moves longer.', {
		uses: 3,
		gold: 5,
		delays: 2,
	}),
	power('salt', 'Salt', 'Three times a floor: your next blow is doubled, and the foe cannot weaken it.', {
		uses: 3,
		next: {pierces: true, always: () => times(2)},
	}),
	power(
		'chalk',
		'Chalk',
		'Four times a floor, erase a number, so that proofs grow longer. Your next leap gains 30% for each clue.',
		{uses: 4, does: 'wipe', next: {length: length => times(1 + 0.3 * length)}},
	),
	power(
		'dowsing-rod',
		'Dowsing Rod',
		'Three times a floor, light the clues of the best blow on the board. Your next strikes x1.75.',
		{uses: 3, does: 'dowse', next: {always: () => times(1.75)}},
	),
	power(
		'skeleton-key',
		'Skeleton Key',
		'Twice a floor, take the foe to a fresh board. It keeps its wounds, and waits 2 moves longer.',
		{uses: 2, does: 'redeal', delays: 2},
	),
	power(
		'spyglass',
		'Spyglass',
		"Four times a floor, show the totals of a tile's row and column. A leap that uses a total strikes x2.5, or x1.3 in a room of Totals.",
		{uses: 4, does: 'totals'},
		{
			proof: ({facts}, {board}) =>
				facts.some(({kind}) => kind === 'row' || kind === 'column') &&
				times(rulesOf(board.rules).showsTotals ? 1.3 : 2.5),
		},
	),
];
