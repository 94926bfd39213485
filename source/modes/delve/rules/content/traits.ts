/** What makes one leap better than another against a foe. */
import type {Stance, Trait} from '../ruleset.js';
import {
	becomes,
	distanceOf,
	fourSides,
	isOnEdge,
	lastLength,
	offsetOf,
	plus,
	times,
	trapsBeside,
	usesFreshClue,
} from './terms.js';

const hideOf = ({full}: Pick<Stance, 'full'>): number => 5 * Math.max(1, Math.round(full / 50));
const hoardOf = ({full, stolen}: Pick<Stance, 'full' | 'stolen'>): number => Math.round((full * (10 + stolen)) / 200);
const thirdOf = ({full}: Pick<Stance, 'full'>): number => Math.ceil(full / 3);

const list = {
	none: {text: 'Any leap strikes it.', brief: ''},
	hide: {
		text: 'Its hide takes # off each blow.',
		brief: 'Hide: -# a blow',
		amount: hideOf,
		last: (_, stance) => plus(-hideOf(stance)),
	},
	hoard: {
		text: 'His hoard takes # off each blow, and grows with what he steals.',
		brief: 'Hoard: -# a blow',
		amount: hoardOf,
		last: (_, stance) => plus(-hoardOf(stance)),
	},
	slippery: {
		text: 'No blow takes more than #.',
		brief: 'At most # a blow',
		amount: thirdOf,
		last: ({total}, stance) => total > thirdOf(stance) && becomes(thirdOf(stance)),
	},
	weakLine: {text: 'Weak @: x2.', brief: 'x2 damage @', marks: 'line', onMark: times(2)},
	weakClue: {text: 'Weak to a leap @: x2.', brief: 'x2 damage @', marks: 'clue', onMark: times(2)},
	riddle: {text: 'It calls for a leap @: x2.', brief: 'x2 damage @', marks: 'length', onMark: times(2)},
	guardedLine: {text: 'On guard @: half.', brief: 'Half damage @', marks: 'line', onMark: times(0.5)},
	guardedClue: {text: 'On guard against a leap @: half.', brief: 'Half damage @', marks: 'clue', onMark: times(0.5)},
	gaze: {
		text: 'A blow in her gaze, @, strikes nothing.',
		brief: 'No damage @',
		marks: 'line',
		onMark: times(0),
	},
	shell: {
		text: 'Its shell halves every blow until a leap of 3 clues or more has cracked it.',
		brief: 'Half; 3+ clues crack it',
		isOver: ({blows}) => blows.some(({length}) => length >= 3),
		always: ({blows}) => blows.every(({length}) => length < 3) && times(0.5),
	},
	thick: {text: 'A leap of 2 clues strikes half.', brief: 'Half for 2 clues', length: n => n === 2 && times(0.5)},
	odd: {text: 'Weak to 3 or 5 clues: x2.', brief: 'x2 for 3 or 5 clues', length: n => n % 2 === 1 && times(2)},
	backwards: {
		text: 'All is backwards: 2 clues x3, 3 clues x1.5, and 5 or more half.',
		brief: '2: x3, 3: x1.5, 5+: half',
		length: n => times([3, 1.5, 1][n - 2] ?? 0.5),
	},
	feint: {
		text: 'Weak to a leap shorter than your last: x3.',
		brief: 'x3 if shorter than last',
		length: (n, stance) => n < (lastLength(stance) ?? 0) && times(3),
	},
	strings: {
		text: 'Weak to a leap as long as your last: x2.',
		brief: 'x2 if as long as last',
		length: (n, stance) => n === lastLength(stance) && times(2),
	},
	copycat: {
		text: 'A leap as long as your last strikes half.',
		brief: 'Half if as long as last',
		length: (n, stance) => n === lastLength(stance) && times(0.5),
	},
	rearing: {
		text: 'Open on the move on which it acts: x2.',
		brief: 'x2 as it acts',
		always: ({wait}) => wait === 1 && times(2),
	},
	fading: {
		text: 'Your blows strike half, x1 and x2, in turn.',
		brief: 'Half, x1, x2 in turn',
		always: ({blows}) => times(2 ** ((blows.length % 3) - 1)),
	},
	skirting: {text: 'Weak on the edge: x2.', brief: 'x2 on the edge', tile: (cell, s) => isOnEdge(cell, s) && times(2)},
	throned: {
		text: 'She keeps to the middle: a blow on the edge strikes half, and any other x1.5.',
		brief: 'x1.5 inside, edge half',
		tile: (cell, stance) => times(isOnEdge(cell, stance) ? 0.5 : 1.5),
	},
	near: {
		text: 'Weak within 2 tiles of your last blow: x2.',
		brief: 'x2 within 2 of last',
		tile: (cell, stance) => distanceOf(cell, stance) <= 2 && times(2),
	},
	circling: {
		text: 'On guard within 2 tiles of your last blow: half.',
		brief: 'Half within 2 of last',
		tile: (cell, stance) => distanceOf(cell, stance) <= 2 && times(0.5),
	},
	advancing: {
		text: 'Weak in any row above your last blow: x2.',
		brief: 'x2 above your last',
		tile: (cell, {board: {width}, struck}) =>
			Math.floor(cell / width) < Math.floor((struck.at(-1)?.cell ?? 0) / width) && times(2),
	},
	charging: {
		text: 'Weak in the row or column of your last blow: x2.5.',
		brief: 'x2.5 in line with last',
		tile: (cell, stance) => offsetOf(cell, stance)?.includes(0) && times(2.5),
	},
	mounted: {
		text: "Weak a knight's move from any blow on this board: x3.",
		brief: "x3 a knight's move away",
		tile: (cell, stance) =>
			stance.struck.some(blow => offsetOf(cell, stance, blow.cell)?.toSorted().join() === '1,2') && times(3),
	},
	coiled: {
		text: 'Each trap already shown at the sides of your tile adds 100%.',
		brief: '+100% a trap at its side',
		tile: (cell, stance) => times(1 + trapsBeside(cell, stance, fourSides)),
	},
	burrowing: {
		text: 'Weak to a leap that also proves a trap: x2.',
		brief: 'x2 if it proves a trap',
		proof: ({traps}) => traps.length > 0 && times(2),
	},
	wary: {
		text: 'A leap that also proves a trap strikes half.',
		brief: 'Half if it proves a trap',
		proof: ({traps}) => traps.length > 0 && times(0.5),
	},
	soft: {
		text: 'Weak to a leap that proves 2 safe tiles or more: x2.',
		brief: 'x2 for 2+ safe tiles',
		proof: ({safe}) => safe.length > 1 && times(2),
	},
	cursing: {
		text: 'A leap with a clue that your last move opened strikes half.',
		brief: 'Half with a fresh clue',
		proof: (leap, stance) => usesFreshClue(leap, stance) && times(0.5),
	},
	smouldering: {
		text: 'Weak to a leap with no clue that your last move opened: x1.5.',
		brief: 'x1.5 with no fresh clue',
		proof: (leap, stance) => !usesFreshClue(leap, stance) && times(1.5),
	},
	shadowy: {
		text: 'Nothing adds to a leap of 2 clues.',
		brief: 'No bonus for 2 clues',
		last: ({steps: [own], total, length}) => length === 2 && total > (own?.total ?? 0) && becomes(own?.total ?? 0),
	},
	regrowing: {
		text: 'It heals 15% unless a blow beats your last.',
		brief: 'Heals unless beaten',
		heals: ({damage}, {blows}) => (damage > (blows.at(-1)?.damage ?? -1) ? 0 : 15),
	},
	sucking: {
		text: 'It heals 10% after a leap of 2 clues.',
		brief: 'Heals after 2 clues',
		heals: ({length}) => (length === 2 ? 10 : 0),
	},
	swarm: {text: 'A swarm: any blow kills one.', brief: 'Any blow kills one', swarm: 4, last: () => becomes(1)},
	ranks: {
		text: 'A swarm: a blow kills one for each clue.',
		brief: 'Each clue kills one',
		swarm: 10,
		last: ({length}) => becomes(length),
	},
	startled: {
		text: 'Weak to a blow on another head than your last: x1.5.',
		brief: 'x1.5 on a new head',
		always: ({blows, part}) => part !== (blows.at(-1)?.part ?? part) && times(1.5),
	},
	parried: {text: 'A blow that parries it strikes x3.', brief: 'x3 for a parry', onParry: times(3)},
	scornful: {
		text: 'A blow no harder than your last is halved.',
		brief: 'Half unless harder',
		last: ({total}, {blows}) => total <= (blows.at(-1)?.damage ?? -1) && times(0.5),
	},
} satisfies Record<string, Trait>;

export const traits: Readonly<Record<keyof typeof list, Trait>> = list;
