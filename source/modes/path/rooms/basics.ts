import type {Chapter} from './chapter.js';

/** Digging, and leaps under no rule. */
// biome-ignore format: a table reads best with a room or a step to a line.
export const basics: readonly Chapter[] = [
	{id: 'dig', name: 'First steps', line: 'Clues, flags and chords.', sequel: 'Leaps come next, and then the delve.', rooms: [
		['First Light', 'Reveal every safe tile to win. ? marks what your clue touches.',
			['flag', 'C3', 'You are @. Numbers are clues: B2 touches 1 trap, and its only hidden tile is C3.'],
			['reveal', 'D3', 'The 1 at C2 has its trap now, so all else that it touches is safe.'],
			['reveal', 'C4', 'The 1 at B3 has its trap too, so C4 is safe.']],
		['Two Flags', 'When a clue has all its flags, the rest around it is safe. Go on from there.',
			['flag', 'D1', '? marks what a clue touches. The 2 at C1 touches two hidden tiles, so both are traps.'],
			['flag', 'D2', 'D2 is the other. The count of traps at the top goes down with each flag.'],
			['reveal', 'C3', 'The 2 at C2 has both its flags, so all else that it touches is safe.']],
		['All at Once', "A chord trusts your flags. Flag a clue's traps, then chord on it.",
			['flag', 'A2', 'The 2 at A3 touches two hidden tiles, so both are traps.'],
			['flag', 'B2', 'B2 is the other.'],
			['chord', 'B3', 'The 2 at B3 has both its flags. A chord reveals all else around it at once.']],
		['Walled In', 'One tile is beyond all clues. Flag each trap: at Traps 0, the rest is safe.'],
		['The Long Hall', 'A clue turns grey once it is used up. Work from those still in colour.'],
	]},
	{id: 'leap', name: 'Leaps', line: 'Two clues prove what neither can alone.', rooms: [
		['One and One', 'Now try TIDY. It makes each plain move: one that a single clue proves.',
			['reveal', 'C3', 'Read two clues together. The trap of D1 is C1 or C2. D2 touches both, so that is its 1 too: C3 is safe.'],
			['reveal', 'C5', 'That was a leap. Again: the trap of E4 is D5 or E5. D4 touches both, so C5 is safe.']],
		['One and Two', 'Beside a 1, a 2 has a trap on its far side. WHY gives the steps of a leap.',
			['flag', 'D3', 'C4 needs two of B3, C3 and D3. B4 allows only one in B3 and C3, so D3 is a trap.'],
			['reveal', 'A3', 'The other trap of C4 is B3 or C3. That is the 1 of B4, so A3 is safe.']],
		['The Sandwich', '1-2-1 has its traps over the 1s. At the end, mind the count of traps.',
			['flag', 'D3', 'B4, C4 and D4 read 1-2-1. From the left that is a 1-2, so D3 is a trap.'],
			['flag', 'B3', 'From the right it is a 1-2 as well, so B3 is a trap.'],
			['reveal', 'C3', 'C4 has both its traps, so C3 is safe.']],
		['The Bridge', '1-2-2-1 is a 1-2 from each end. Where must its traps be?'],
		['In Disguise', "Take a clue's flags off its number: a 3 with two flags is only a 1."],
	]},
	{id: 'deep', name: 'Deep leaps', line: 'Three clues at once.', rooms: [
		['Three Together', 'That was a deep leap: no two clues prove it. Two are enough for the rest.',
			['reveal', 'C3', 'Three clues at once. E4 has a trap at D3 or E3, and D5 one at C4 or C5. That fills D4, so C3 is safe.']],
		['The Tally', 'The count of traps is a clue too. Once others use it up, the rest is safe.'],
		['The Pincers', 'Two clues can fill a third between them. PENCIL colours the tiles of each.'],
		['The Overflow', 'The 5 at B3 cannot help giving B5 a trap. Later, find who gives it another.'],
		['Every Last Trap', 'Fill one clue from two others. At the end, fill the count in the same way.'],
	]},
];
