import {type Cell, cellsOf, distanceBetween} from '../../source/board/grid.js';
import {secretsOf} from '../../source/board/rules/room.js';
import {enterRoom} from '../../source/room/play.js';
import {easiestWay} from '../../source/room/review.js';
import type {Leap} from '../../source/solver/ruled/leaps/leaps.js';
import {type Course, hiddenIn, longestIn, type Stand} from './course.js';

/** Something that can be true of a room, and what it adds to a room's merit: the rarer, the more. */
type Trait = {readonly worth: number; readonly holds: (course: Course) => boolean};

const cluesOf = ({facts}: Leap): Cell[] => facts.flatMap(fact => (fact.kind === 'clue' ? fact.cell : []));
const has = ({facts}: Leap, kind: string): boolean => facts.some(fact => fact.kind === kind);
const shownIn = ({room}: Course, leap: Leap): unknown[] => cluesOf(leap).map(cell => room.shown[cell]);
const numbersOf = (course: Course, leap: Leap): string => String(shownIn(course, leap).sort());
const entryClues = ({room}: Course): Cell[] => room.open.filter(cell => !room.fog.includes(cell));

/** At some point every shortest proof is of this kind. */
const forces =
	(test: (leap: Leap, course: Course, stand: Stand) => boolean) =>
	(course: Course): boolean =>
		course.stands.some(stand => stand.easiest.every(leap => test(leap, course, stand)));

const isPair = (course: Course, leap: Leap, numbers: string): boolean =>
	leap.length === 2 && numbersOf(course, leap) === numbers;

/** Nothing is plain on entry, and every leap is by two clues that show these numbers. */
const onlyPairs = (numbers: string): Trait => ({
	worth: 0,
	holds: course => course.opening === 0 && course.stands.every(({leap}) => isPair(course, leap, numbers)),
});

/** On entry a row shows these numbers, with hidden tiles all along one side and none along the other. */
const wall = (...numbers: number[]): Trait => ({
	worth: 0,
	holds: ({room, opening}) =>
		opening === 0 &&
		cellsOf(room).some(start => {
			const [x, isOpen] = [start % room.width, (cell: Cell): boolean => room.open.includes(cell)];
			const span = Array.from({length: numbers.length + 2}, (_, at) => start - 1 + at);
			return (
				x > 0 &&
				x + numbers.length < room.width &&
				start >= room.width &&
				numbers.every((number, at) => room.shown[start + at] === number) &&
				span.every(cell => isOpen(cell) && isOpen(cell + room.width) && !isOpen(cell - room.width))
			);
		}),
});

/** The leaps that no chain of shorter ones replaces, which are those that the game calls deep. */
const depthsIn = ({room}: Course): boolean[] => easiestWay(enterRoom(room)).map(({kind}) => kind === 'deep');

// biome-ignore format: a table reads best with a trait to a line.
export const traits: Readonly<Record<string, Trait>> = {
	/** An opening room, which has steps. */
	taught: {worth: 0, holds: ({room}) => room.width <= 5},
	plain: {worth: 0, holds: ({stands}) => stands.length === 0},
	/** A safe tile touches no other, so only the number of traps can prove it. */
	walled: {worth: 0, holds: ({room, stands}) => stands.length === 0 && cellsOf(room).some(cell => room.tiles[cell] === '.' && cellsOf(room).every(other => other === cell || distanceBetween(room, cell, other) >= 2 || room.tiles[other] === '*'))},
	'1-1': onlyPairs('1,1'),
	'1-2': onlyPairs('1,2'),
	'1-2-1': wall(1, 2, 1),
	'1-2-2-1': wall(1, 2, 2, 1),
	/** Every leap is by two clues, of which one shows 3 or more. */
	reduced: {worth: 0, holds: course => course.stands.every(({leap}) => cluesOf(leap).length === 2 && /[3-8]/.test(numbersOf(course, leap)))},
	/** The first move of all takes three clues. */
	three: {worth: 0, holds: course => course.opening === 0 && course.stands[0]?.leap.length === 3 && cluesOf(course.stands[0].leap).length === 3 && depthsIn(course)[0] === true},
	/** A leap is deep, or two in a larger room. */
	deep: {worth: 0, holds: course => depthsIn(course).filter(Boolean).length >= course.room.width - 5},
	/** All the clues on entry are alike. */
	alike: {worth: 2.5, holds: course => entryClues(course).length > 2 && new Set(entryClues(course).map(cell => course.room.shown[cell])).size === 1},
	/** Two clues on entry, or fewer. */
	few: {worth: 0.8, holds: course => entryClues(course).length <= 2},
	/** There is never a choice of shortest proofs. */
	thread: {worth: 0.3, holds: ({stands}) => stands.length > 2 && stands.every(({easiest}) => easiest.length === 1)},
	/** The number of traps is part of a leap. */
	count: {worth: 0.8, holds: forces((leap, _, {sight}) => has(leap, 'count') && hiddenIn(sight) >= 5)},
	/** The longest proof comes last. */
	finale: {worth: 0.9, holds: course => course.stands.length > 2 && course.stands.slice(0, -1).every(({leap}) => leap.length < longestIn(course))},
	/** One clue serves in three leaps. */
	pivot: {worth: 1, holds: ({room, stands}) => cellsOf(room).some(cell => stands.filter(({leap}) => cluesOf(leap).includes(cell)).length > 2)},
	/** A leap joins clues that are four tiles apart. */
	far: {worth: 0.9, holds: forces((leap, {room}) => cluesOf(leap).some(one => cluesOf(leap).some(other => distanceBetween(room, one, other) >= 4)))},
	/** A leap is made of two, or three, clues that are alike. */
	twins: {worth: 0.2, holds: forces((leap, course) => leap.length === 2 && cluesOf(leap).length === 2 && new Set(shownIn(course, leap)).size === 1)},
	triplets: {worth: 1.5, holds: forces((leap, course) => cluesOf(leap).length > 2 && new Set(shownIn(course, leap)).size === 1)},
	/** A leap needs the law as a whole; or uses no clue at all. */
	whole: {worth: 1.5, holds: forces(leap => has(leap, 'law'))},
	clueless: {worth: 1.2, holds: forces(leap => cluesOf(leap).length === 0 && !has(leap, 'law'))},
	/** A leap takes the totals of a row and of a column. */
	crossed: {worth: 1.2, holds: forces(leap => has(leap, 'row') && has(leap, 'column'))},
	/** One leap proves five tiles. */
	sweep: {worth: 0.6, holds: forces(({safe, traps}) => safe.length + traps.length >= 5)},
	/** The false clue is not open on entry. */
	lurking: {worth: 0.6, holds: ({room}) => room.rules.includes('mimic') && room.open.every(cell => secretsOf(room).get(cell) === 0)},
};
