import type {Pattern, PatternShape} from './pattern.js';

// biome-ignore format: a figure reads best on one line.
const oneTwoOne: PatternShape = {clues: [[0, 0, 2, 3], [-1, 0, 1, -2], [1, 0, 1, -2]], key: [0, -1], rule: 'its mines face the 1s'};

// biome-ignore format: a figure reads best on one line.
const oneTwoTwoOne: PatternShape = {clues: [[0, 0, 2, 2], [1, 0, 2, 2], [-1, 0, 1, -3], [2, 0, 1, -3]], key: [0, -1], rule: 'its mines face the 2s'};

export const shapePatterns: readonly Pattern[] = [
	{
		id: '1-2-1',
		name: '1-2-1',
		phrase: 'a 1-2-1',
		text: 'Two 1-2s back to back. The mines face the 1s, and the cell that faces the 2 is safe.',
		picture: ['SMSMS', '-121-'],
		by: 'shape',
		shape: {...oneTwoOne, isReduced: false},
	},
	{
		id: '1-2-2-1',
		name: '1-2-2-1',
		phrase: 'a 1-2-2-1',
		text: 'Two 1-2s face to face. The mines face the 2s, and the cells that face the 1s are safe.',
		picture: ['SSMMSS', '-1221-'],
		by: 'shape',
		shape: {...oneTwoTwoOne, isReduced: false},
	},
	{
		id: '1-2-1-reduced',
		name: 'Reduced 1-2-1',
		phrase: 'a reduced 1-2-1',
		text: 'Take the known mines off each number: a 2-3-2 or a 1-3-2 may be a 1-2-1, with mines that face its ends.',
		picture: ['SMSMS', '-232-', '--F--'],
		by: 'shape',
		shape: {...oneTwoOne, isReduced: true, rule: 'with known mines taken off, two more face its ends'},
	},
	{
		id: '1-2-2-1-reduced',
		name: 'Reduced 1-2-2-1',
		phrase: 'a reduced 1-2-2-1',
		text: 'Take the known mines off each number: a 2-3-3-1 may be a 1-2-2-1, with mines that face its middle.',
		picture: ['SSMMSS', '-2331-', '--F---'],
		by: 'shape',
		shape: {...oneTwoTwoOne, isReduced: true, rule: 'with known mines taken off, two more face its middle'},
	},
	{
		id: '1-3-1-corner',
		name: '1-3-1 corner',
		phrase: 'a 1-3-1 corner',
		text: 'A corner that needs 3 gets only one from each 1 beside it. Its tip is a mine, and beyond the 1s is safe.',
		picture: ['M..S', '.31-', '.1--', 'S---'],
		by: 'shape',
		// biome-ignore format: a figure reads best on one line.
		shape: {clues: [[0, 0, 3, 1], [1, 0, 1, -1], [0, 1, 1, -1]], key: [-1, -1], rule: 'each side gives the corner one mine, and its tip holds the third'},
	},
	{
		id: '2-2-2-corner',
		name: '2-2-2 corner',
		phrase: 'a 2-2-2 corner',
		text: 'A corner that needs 2 gets at least one from each 2 beside it. Its tip is safe, and beyond the 2s are mines.',
		picture: ['S..M', '.22-', '.2--', 'M---'],
		by: 'shape',
		// biome-ignore format: a figure reads best on one line.
		shape: {clues: [[0, 0, 2, -1], [1, 0, 2, 1], [0, 1, 2, 1]], key: [-1, -1], rule: 'each side gives the corner just one mine, and keeps the other at its far end'},
	},
];
