/** Relics that multiply a blow by its proof, its tile, or what came before it. */
import type {Cell} from '../../../../board/grid.js';
import {clueOf} from '../../../../board/rules/clue.js';
import {rulesOf} from '../../../../board/rules/combine.js';
import type {Sight} from '../../../../board/rules/sight.js';
import {cluesOf} from '../blow.js';
import type {BlowStep, Relic} from '../ruleset.js';
import {lastLength, offsetOf, plus, times, usesFreshClue} from './terms.js';

type Own = Omit<Relic, 'id' | 'name' | 'text' | 'family'>;

export const relicOf =
	(family: Relic['family']) =>
	(id: string, name: string, text: string, own: Own): Relic => ({id, name, text, family, ...own});

const [proof, order, bond] = [relicOf('proof'), relicOf('order'), relicOf('bond')];

const numberAt = ({rules, shown}: Sight, cell: Cell): number => clueOf(rulesOf(rules).voice, shown[cell] ?? 0).shown;

const otherRelics = (steps: readonly BlowStep[]): number =>
	new Set(steps.filter(({source, id}) => source === 'relic' && id !== 'lamp').map(({id}) => id)).size;

export const plainRelics: readonly Relic[] = [
	proof('onyx', 'Onyx', 'A leap gains 35% for each clue that it has over the shortest on the board.', {
		length: (n, {shortest}) => n > shortest && times(1 + 0.35 * (n - shortest)),
	}),
	proof('spectacles', 'Spectacles', 'A leap of exactly 3 clues strikes x2.', {length: n => n === 3 && times(2)}),
	proof('abacus', 'Abacus', 'A leap that uses a total, the count of traps or a rule on how they lie strikes x2.', {
		proof: ({facts}) => facts.some(({kind}) => kind !== 'clue') && times(2),
	}),
	proof('snare', 'Snare', 'Each trap that a leap proves strikes too, for 10.', {
		proof: ({traps}) => plus(10 * traps.length),
	}),
	proof('broom', 'Broom', 'Each safe tile that a leap proves after the first adds 30%, up to x2.5.', {
		proof: ({safe}) => times(1 + 0.3 * Math.min(5, safe.length - 1)),
	}),
	proof('prism', 'Prism', 'A leap whose clues show three different numbers or more strikes x1.75.', {
		proof: (leap, {board}) => new Set(cluesOf(leap).map(clue => numberAt(board, clue))).size >= 3 && times(1.75),
	}),
	proof(
		'lodestone',
		'Lodestone',
		'A leap that proves a trap parries whatever can be parried. With 2 or more it strikes x1.5.',
		{
			proof: ({traps}) => traps.length > 1 && times(1.5),
			parriesBy: ({traps}) => traps.length > 0,
		},
	),
	proof('blood-lamp', 'Blood Lamp', 'Every blow gains 40% for each heart that you lack.', {
		always: ({hearts, terms}) => times(1 + 0.4 * Math.max(0, terms.hearts - hearts)),
	}),
	proof('war-horn', 'War Horn', 'A blow that parries strikes x2.5.', {onParry: times(2.5)}),
	proof('anchor', 'Anchor', 'A leap of 4 clues or more takes no move, twice in a fight.', {
		isFree: (n, {blows}) => n >= 4 && blows.filter(({length}) => length >= 4).length < 2,
	}),
	proof('leech', 'Leech', 'Felling a foe with a leap of 4 clues or more mends a heart.', {
		mends: ({isLast, leap}) => Number(isLast && leap.length >= 4),
	}),

	order('ladder', 'Ladder', 'A leap longer than your last strikes x2.', {
		length: (n, stance) => n > (lastLength(stance) ?? n) && times(2),
	}),
	order('thread', 'Thread', 'A leap that shares a clue with your last strikes x2.5.', {
		proof: (leap, {struck}) => cluesOf(leap).some(clue => struck.at(-1)?.clues.includes(clue)) && times(2.5),
	}),
	order('candles', 'Candles', 'A leap with a clue that your last move opened strikes x2.', {
		proof: (leap, stance) => usesFreshClue(leap, stance) && times(2),
	}),
	order('sounder', 'Sounder', 'Each tile that your last move on this board opened or marked adds 2, up to 20.', {
		always: ({fresh}) => plus(2 * Math.min(10, fresh.length)),
	}),
	order('plumb-line', 'Plumb Line', 'A blow in the row or column of your last strikes x2.5.', {
		tile: (cell, stance) => offsetOf(cell, stance)?.includes(0) && times(2.5),
	}),
	order('flint', 'Flint', 'Your first blow on each board gains 6 for each clue.', {
		length: (n, {struck}) => struck.length === 0 && plus(6 * n),
	}),
	order('last-match', 'Last Match', 'A blow on the move on which the foe acts strikes x1.75.', {
		always: ({wait}) => wait === 1 && times(1.75),
	}),
	order('compass', 'Compass', 'Each other number of clues that you have struck with in this fight adds 50%.', {
		length: (n, {blows}) => times(1 + 0.5 * (new Set([n, ...blows.map(({length}) => length)]).size - 1)),
	}),
	order('tinderbox', 'Tinderbox', 'Your first blow of a fight takes no move.', {
		isFree: (_, {blows}) => blows.length === 0,
	}),

	bond('quill', 'Quill', 'In a leap of 3 clues or more, it strikes as the relic before it does.', {copies: 3}),
	bond('chalice', 'Chalice', 'Relics grow twice as fast. It adds 15%, and as much for each that has grown.', {
		feeds: true,
		always: ({relics}) => times(1.15 + 0.15 * relics.filter(({count}) => count > 0).length),
	}),
	bond('lamp', 'Lamp', 'Each other relic that adds to a blow adds 15% more.', {
		last: ({steps}) => times(1 + 0.15 * otherRelics(steps)),
	}),
	bond('bestiary', 'Bestiary', "A blow that a foe's weakness multiplies strikes x1.75 again.", {
		last: ({steps}) => steps.some(({source, op, by}) => source === 'foe' && op === 'times' && by > 1) && times(1.75),
	}),
];
