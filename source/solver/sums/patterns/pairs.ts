import type {Pair, Pattern} from './pattern.js';

function isOnWall({needs, isSideBySide, isWall}: Pair, heavy: number): boolean {
	return isSideBySide && isWall && needs[0] === 1 && needs[1] === heavy;
}

/** Any two numbers that prove something are the first of these that fits them. */
export const pairPatterns: readonly Pattern[] = [
	{
		id: '1-1',
		name: '1-1',
		phrase: 'a 1-1',
		text: "Where a wall ends at a 1, that 1's mine also fills the next 1, so the third cell is safe.",
		picture: ['..S', '11-'],
		by: 'pair',
		heavyNeeds: [1],
		fits: pair => isOnWall(pair, 1) && !pair.isReduced,
	},
	{
		id: '1-2',
		name: '1-2',
		phrase: 'a 1-2',
		text: 'On a wall, a 2 can share only one mine with a 1. The cell beyond the 2 is a mine; beyond the 1 is safe.',
		picture: ['S..M', '-12-'],
		by: 'pair',
		heavyNeeds: [2],
		fits: pair => isOnWall(pair, 2) && !pair.isReduced,
	},
	{
		id: '1-1-reduced',
		name: 'Reduced 1-1',
		phrase: 'a reduced 1-1',
		text: 'Take the known mines off each number. Two that then need one each are a 1-1.',
		picture: ['..S', '22-', 'F--'],
		by: 'pair',
		heavyNeeds: [1],
		fits: pair => isOnWall(pair, 1),
	},
	{
		id: '1-2-reduced',
		name: 'Reduced 1-2',
		phrase: 'a reduced 1-2',
		text: 'Take the known mines off each number. Two that then need one and two are a 1-2.',
		picture: ['S..M', '-23-', '-F--'],
		by: 'pair',
		heavyNeeds: [2],
		fits: pair => isOnWall(pair, 2),
	},
	{
		id: 'hole',
		name: 'Hole',
		phrase: 'a hole',
		text: 'A number in a hole in the wall takes its mine from the sides, like the number before it. All behind is safe.',
		picture: ['SSS', '.1.', '-1-'],
		by: 'pair',
		fits: ({isSideBySide, isWall, shared, needs}) => isSideBySide && !isWall && shared === 2 && needs[0] === needs[1],
	},
	{
		id: 'triangle',
		name: 'Triangle',
		phrase: 'a triangle',
		text: 'Two numbers side by side share three cells. What those hold for one, they hold for the other.',
		picture: ['SSS', '.1.', '.1-'],
		by: 'pair',
		fits: ({isSideBySide, shared}) => isSideBySide && shared === 3,
	},
	{
		id: 'nest',
		name: 'Nest',
		phrase: 'a nest',
		text: "All of one number's cells lie among another's. Subtract it: what is left is for the other cells.",
		picture: ['-.SS', '1.1S'],
		by: 'pair',
		fits: ({isNested}) => isNested,
	},
	{
		id: 'overlap',
		name: 'Overlap',
		phrase: 'an overlap',
		text: "If the larger of two numbers is ahead by as many cells as it has to itself, those are mines. The smaller's own are safe.",
		picture: ['S..M', 'S14M', 'S..M'],
		by: 'pair',
		heavyNeeds: [2, 3, 4, 5, 6],
		fits: () => true,
	},
];
