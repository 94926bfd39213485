import type {Happening} from '../../../app/animations.js';
import {cellsOfFact} from '../../../app/room/state/in-play.js';
import type {Cell} from '../../../board/grid.js';
import type {BlowEvent, DelveEvent} from '../rules/turn.js';
import {causeWords} from '../views/news.js';

/** In milliseconds. */
const times = {
	clue: 90,
	sum: 190,
	strike: 170,
	flinch: 560,
	fall: 600,
	lunge: 380,
	wave: 75,
	longestRipple: 700,
} as const;

function blowHappenings({cell, facts, steps, damage, health}: BlowEvent): {
	happenings: Happening[];
	lit: number;
	lands: number;
} {
	const clues = facts.map(cellsOfFact).filter(cells => cells.length > 0);
	const lit = clues.length * times.clue;
	const summed = lit + steps.length * times.sum;
	const happenings: Happening[] = [
		...clues.map((cells, index): Happening => ({kind: 'clue', cell, cells, delay: index * times.clue})),
		{kind: 'leap', cell, delay: lit},
		...steps.map((step, index): Happening => {
			const text =
				index === 0 ? ` ${step.total} ` : ` ${causeWords(step)}${step.op === 'becomes' ? '' : ` = ${step.total}`} `;
			return {kind: 'sum', cell, text, delay: lit + index * times.sum, lasts: times.sum};
		}),
		{kind: 'strike', cell, text: ` ${damage} `, delay: summed, lasts: times.strike},
		{kind: 'flinch', cell, health, text: `-${damage}`, delay: summed + times.strike, lasts: times.flinch},
	];
	return {happenings, lit, lands: summed + times.strike};
}

/**
 * A turn as it is drawn: the clues light, the sum builds and flies, the foe answers or falls. The ripple does not wait
 * for the foe, so that the board can soon be read again.
 */
export function happeningsOf(events: readonly DelveEvent[], cell: Cell): Happening[] {
	const blow = events.find(event => event.type === 'blow');
	const {happenings, lit, lands} = blow ? blowHappenings(blow) : {happenings: [], lit: 0, lands: 0};
	const answers = lands + (blow ? times.flinch / 2 : 0);
	const isEntered = events.some(({type}) => type === 'entered' || type === 'faced');
	const start = isEntered ? 250 : lit;
	const waves = events.flatMap(event => (event.type === 'rippled' ? event.waves : []));
	const pace = Math.min(times.wave, times.longestRipple / waves.length);
	return [
		...happenings,
		...(isEntered ? [{kind: 'door', cell} as const] : []),
		...waves.map(
			({safe, traps}, index): Happening => ({
				kind: 'wave',
				cell,
				cells: [...safe, ...traps],
				delay: start + index * pace,
				lasts: 300,
			}),
		),
		...events.flatMap((event): Happening[] => {
			switch (event.type) {
				case 'acted':
					return [
						{kind: 'lunge', cell, delay: answers, lasts: times.lunge},
						...(event.act === 'bite' ? [{kind: 'hurt', cell, delay: answers + times.lunge / 2} as const] : []),
					];
				case 'trapped':
					return [{kind: 'hurt', cell: event.cell}];
				case 'died':
					return [{kind: 'death', cell, delay: answers + times.lunge / 2}];
				case 'felled':
					return [
						{kind: 'fall', cell, delay: answers, lasts: times.fall},
						...(event.gold > 0 ? [{kind: 'gold', cell, text: `+${event.gold}`, delay: answers} as const] : []),
					];
				default:
					return [];
			}
		}),
	];
}
