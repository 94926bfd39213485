/** What makes one leap better than another against a foe. */
import type {Stance, Trait} from '../ruleset.js';
import {becomes, distanceOf, isOnEdge, lastLength, offsetOf, plus, times, trapsBeside, usesFreshClue} from './terms.js';

const hideOf = ({full}: Pick<Stance, 'full'>): number => 5 * Math.max(1, Math.round(full / 50));
const hoardOf = ({full, stolen}: Pick<Stance, 'full' | 'stolen'>): number => Math.round((full * (10 + stolen)) / 200);
const thirdOf = ({full}: Pick<Stance, 'full'>): number => Math.ceil(full / 3);

const list = {
	none: {text: 'Any leap strikes it.', brief: ''},
	hide: {
		text: 'Its hide takes # off the damage of each leap.',
		brief: 'Blocks # damage',
		amount: hideOf,
		last: (_, stance) => plus(-hideOf(stance)),
	},
	hoard: {
		text: 'His hoard takes # off the damage of each leap, and grows with what he steals.',
		brief: 'Blocks # damage',
		amount: hoardOf,
		last: (_, stance) => plus(-hoardOf(stance)),
	},
	slippery: {
		text: 'No leap does more than # damage to it.',
		brief: 'At most # damage',
		amount: thirdOf,
		last: ({total}, stance) => total > thirdOf(stance) && becomes(thirdOf(stance)),
	},
	weakLine: {text: 'A leap @ does x2 damage.', brief: 'x2 damage @', marks: 'line', onMark: times(2)},
	weakClue: {text: 'A leap @ does x2 damage.', brief: 'x2 damage @', marks: 'clue', onMark: times(2)},
	riddle: {text: 'A leap @ does x2 damage.', brief: 'x2 damage @', marks: 'length', onMark: times(2)},
	guardedLine: {text: 'A leap @ does half damage.', brief: 'Half damage @', marks: 'line', onMark: times(0.5)},
	guardedClue: {text: 'A leap @ does half damage.', brief: 'Half damage @', marks: 'clue', onMark: times(0.5)},
	gaze: {
		text: 'A leap in her gaze, @, does no damage.',
		brief: 'No damage @',
		marks: 'line',
		onMark: times(0),
	},
	shell: {
		text: 'Its shell halves all damage until a leap of 3 clues or more has cracked it.',
		brief: 'Half until a 3-clue leap',
		isOver: ({blows}) => blows.some(({length}) => length >= 3),
		always: ({blows}) => blows.every(({length}) => length < 3) && times(0.5),
	},
	thick: {
		text: 'A leap of 2 clues does half damage.',
		brief: 'Half damage for 2 clues',
		length: n => n === 2 && times(0.5),
	},
	odd: {
		text: 'A leap of 3 or 5 clues does x2 damage.',
		brief: 'x2 for 3 or 5 clues',
		length: n => n % 2 === 1 && times(2),
	},
	backwards: {
		text: 'Short leaps hurt most: 2 clues do x3 damage, 3 do x1.5, and 5 or more half.',
		brief: 'x3 for 2 clues, 5+ half',
		length: n => times([3, 1.5, 1][n - 2] ?? 0.5),
	},
	feint: {
		text: 'A leap with fewer clues than your last does x3 damage.',
		brief: 'x3 if shorter than last',
		length: (n, stance) => n < (lastLength(stance) ?? 0) && times(3),
	},
	strings: {
		text: 'A leap with as many clues as your last does x2 damage.',
		brief: 'x2 if as long as last',
		length: (n, stance) => n === lastLength(stance) && times(2),
	},
	copycat: {
		text: 'A leap with as many clues as your last does half damage.',
		brief: 'Half if as long as last',
		length: (n, stance) => n === lastLength(stance) && times(0.5),
	},
	rearing: {
		text: 'A leap on the move on which it acts does x2 damage.',
		brief: 'x2 on the move it acts',
		always: ({wait}) => wait === 1 && times(2),
	},
	fading: {
		text: 'Your leaps do half, x1 and x2 damage, in turn.',
		brief: 'Half, x1, x2 in turn',
		always: ({blows}) => times(2 ** ((blows.length % 3) - 1)),
	},
	skirting: {
		text: 'A leap on the edge of the board does x2 damage.',
		brief: 'x2 damage on the edge',
		tile: (cell, s) => isOnEdge(cell, s) && times(2),
	},
	throned: {
		text: 'A leap on the edge of the board does half damage, and any other x1.5.',
		brief: 'x1.5, but half on edges',
		tile: (cell, stance) => times(isOnEdge(cell, stance) ? 0.5 : 1.5),
	},
	near: {
		text: 'A leap within 2 tiles of your last does x2 damage.',
		brief: 'x2 near your last leap',
		tile: (cell, stance) => distanceOf(cell, stance) <= 2 && times(2),
	},
	circling: {
		text: 'A leap within 2 tiles of your last does half damage.',
		brief: 'Half near your last leap',
		tile: (cell, stance) => distanceOf(cell, stance) <= 2 && times(0.5),
	},
	advancing: {
		text: 'A leap in any row above your last does x2 damage.',
		brief: 'x2 above your last leap',
		tile: (cell, {board: {width}, struck}) =>
			Math.floor(cell / width) < Math.floor((struck.at(-1)?.cell ?? 0) / width) && times(2),
	},
	charging: {
		text: 'A leap in the row or column of your last does x2.5 damage.',
		brief: 'x2.5 in line with last',
		tile: (cell, stance) => offsetOf(cell, stance)?.includes(0) && times(2.5),
	},
	mounted: {
		text: "A leap a knight's move from any of yours on this board does x3 damage.",
		brief: "x3 a knight's move away",
		tile: (cell, stance) =>
			stance.struck.some(blow => offsetOf(cell, stance, blow.cell)?.toSorted().join() === '1,2') && times(3),
	},
	coiled: {
		text: 'Each trap already shown at the sides of your tile adds 100% damage.',
		brief: '+100% per trap beside',
		tile: (cell, stance) => times(1 + trapsBeside(cell, stance)),
	},
	burrowing: {
		text: 'A leap whose clues also prove a trap does x2 damage.',
		brief: 'x2 if it proves a trap',
		proof: ({traps}) => traps.length > 0 && times(2),
	},
	wary: {
		text: 'A leap whose clues also prove a trap does half damage.',
		brief: 'Half if it proves a trap',
		proof: ({traps}) => traps.length > 0 && times(0.5),
	},
	soft: {
		text: 'A leap whose clues prove 2 safe tiles or more does x2 damage.',
		brief: 'x2 if it proves 2 safe',
		proof: ({safe}) => safe.length > 1 && times(2),
	},
	cursing: {
		text: 'A leap with a clue that your last move opened does half damage.',
		brief: 'Half with a new clue',
		proof: (leap, stance) => usesFreshClue(leap, stance) && times(0.5),
	},
	smouldering: {
		text: 'A leap with no clue that your last move opened does x1.5 damage.',
		brief: 'x1.5 with no new clue',
		proof: (leap, stance) => !usesFreshClue(leap, stance) && times(1.5),
	},
	shadowy: {
		text: 'Nothing adds to the damage of a leap of 2 clues.',
		brief: 'No bonus for 2 clues',
		last: ({steps: [own], total, length}) => length === 2 && total > (own?.total ?? 0) && becomes(own?.total ?? 0),
	},
	regrowing: {
		text: 'It heals 15% unless a leap does more damage than your last.',
		brief: 'Heals unless hit harder',
		heals: ({damage}, {blows}) => (damage > (blows.at(-1)?.damage ?? -1) ? 0 : 15),
	},
	sucking: {
		text: 'It heals 10% after a leap of 2 clues.',
		brief: 'Heals on a 2-clue leap',
		heals: ({length}) => (length === 2 ? 10 : 0),
	},
	swarm: {text: 'A swarm: any leap kills one.', brief: 'Any leap kills one', swarm: 4, last: () => becomes(1)},
	ranks: {
		text: 'A swarm: a leap kills one for each clue.',
		brief: 'Each clue kills one',
		swarm: 10,
		last: ({length}) => becomes(length),
	},
	startled: {
		text: 'A leap at another head than your last does x1.5 damage.',
		brief: 'x1.5 on a new head',
		always: ({blows, part}) => part !== (blows.at(-1)?.part ?? part) && times(1.5),
	},
	parried: {text: 'A leap that parries it does x3 damage.', brief: 'x3 damage if you parry', onParry: times(3)},
	scornful: {
		text: 'A leap that does no more damage than your last is halved.',
		brief: 'Half unless hit harder',
		last: ({total}, {blows}) => total <= (blows.at(-1)?.damage ?? -1) && times(0.5),
	},
} satisfies Record<string, Trait>;

export const traits: Readonly<Record<keyof typeof list, Trait>> = list;
