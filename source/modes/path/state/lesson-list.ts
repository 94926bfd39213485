/** One thing to do. It is done once its cell is open or flagged. */
type LessonStep = {readonly cell: string; readonly text: string; readonly teaches?: Gesture};

/** Something new that a step asks for, so that it must say how it is done. */
export type Gesture = 'reveal' | 'flag' | 'chord' | 'probe';

export type Lesson = {
	readonly title: string;
	/** "o" open, "." hidden and safe, "*" a mine, "F" a flagged mine, a digit a monster, "#" rock. */
	readonly picture: readonly string[];
	/** Played in a run's entrance room, or in its lair on the stairs. Otherwise it is a classic game. */
	readonly room?: 'entrance' | 'stairs';
	readonly steps: readonly LessonStep[];
	/** For a lesson that ends by leaving the room: what to say once the doors are open. */
	readonly leaving?: string;
	readonly moral: string;
};

export const lessons: readonly Lesson[] = [
	{
		title: 'Numbers',
		picture: ['....', '....', '..*.'],
		steps: [
			{
				cell: 'A1',
				text: 'Open every cell that hides no mine. Start with the marked one: REVEAL A1.',
				teaches: 'reveal',
			},
			{
				cell: 'D3',
				text: "A number counts the mines touching it, corners too. B2's 1 can only be C3. C2's 1 is that same mine, so D3 is safe: REVEAL it.",
			},
		],
		moral: 'That is the whole game: numbers tell you which cells are safe.',
	},
	{
		title: 'Flags',
		picture: ['*oooo', 'oooo*', 'oooo.'],
		steps: [
			{
				cell: 'A1',
				text: "A flag marks a mine, so that you cannot dig it by mistake. B1's 1 can only mean A1: FLAG it.",
				teaches: 'flag',
			},
			{cell: 'E2', text: "D1's 1 touches only one hidden cell. FLAG E2.", teaches: 'flag'},
			{cell: 'E3', text: "D3's 1 already has its flag, so its other hidden neighbour is safe. REVEAL E3."},
		],
		moral: 'Flags are notes to yourself. The count of mines at the top goes down with each.',
	},
	{
		title: 'Chording',
		picture: ['F...', '.o..', '....'],
		steps: [
			{
				cell: 'B2',
				text: "B2's 1 has its flag, so all else around it is safe. Open them in one go: CHORD on B2.",
				teaches: 'chord',
			},
		],
		moral: 'A chord trusts your flags, so a wrong flag makes it deadly.',
	},
	{
		title: 'Two clues together',
		picture: ['*..*', 'oooo'],
		steps: [
			{
				cell: 'C1',
				text: "A2's mine is in A1 or B1. B2 touches both, so that is its mine too, and its third cell is safe. REVEAL C1.",
			},
			{cell: 'B1', text: "With C1 open, D2's mine must be D1, and that is also C2's. REVEAL B1."},
		],
		moral: 'When one clue says too little, compare it with the one beside it.',
	},
	{
		title: 'The mine count',
		picture: ['oooF.', 'oooFF', 'ooooo'],
		steps: [{cell: 'E1', text: 'No number touches E1. But the top says Mines 0: all three are flagged. REVEAL E1.'}],
		moral: 'Near the end of a game, the count of mines is a clue like any other.',
	},
	{
		title: 'Doors and abilities',
		picture: ['oooo*', 'oooo.', 'ooo##'],
		room: 'entrance',
		steps: [
			{
				cell: 'E2',
				text: 'In the dungeon you are @. One trap ends the run, whatever your hearts. Unsure of a tile? PROBE E2.',
				teaches: 'probe',
			},
		],
		leaving:
			'A cleared room opens its doors, and gives a charge back. Leave by a door: walk through it, or pick DOORS.',
		moral: 'Real rooms never need a guess. The MAP helps you to work out where the stairs are.',
	},
	{
		title: 'A lair',
		picture: ['oo1oo', 'ooooo', 'ooo2o'],
		room: 'stairs',
		steps: [
			{
				cell: 'C1',
				text: "Here numbers add up monsters' levels. B1 shows 1, so C1 is level 1: no stronger than you. REVEAL it to slay it.",
			},
			{
				cell: 'D3',
				text: 'Slaying raised you to strength 2. The level 2 at D3 would have cost a heart; now it is harmless. REVEAL it.',
			},
		],
		moral: 'Slay the weak to outgrow the strong. You are ready for your first win.',
	},
];
