import type {Chapter} from './chapter.js';

/** Digging, and leaps under no rule. */
// biome-ignore format: a table reads best with a room or a step to a line.
export const basics: readonly Chapter[] = [
	{id: 'dig', name: 'First steps', line: 'Clues, flags and chords.', sequel: 'Leaps come next, and then the delve.', rooms: [
		['First Light', 'Reveal every safe tile to win. ? marks what your clue touches.',
			['flag', 'C3', 'B2', 'You are @. Numbers are clues: B2 touches 1 trap, and its only hidden tile is C3.'],
			['reveal', 'D3', 'C2', 'The 1 at C2 has its trap now, so all else that it touches is safe.'],
			['reveal', 'C4', 'B3', 'The 1 at B3 has its trap too, so C4 is safe.']],
		['Two Flags', 'When a clue has all its flags, the rest around it is safe. Go on from there.',
			['flag', 'D1', 'C1', '? marks what a clue touches. The 2 at C1 touches two hidden tiles, so both are traps.'],
			['flag', 'D2', '', 'D2 is the other. The count of traps at the top goes down with each flag.'],
			['reveal', 'C3', 'C2', 'The 2 at C2 has both its flags, so all else that it touches is safe.']],
		['All at Once', "A chord trusts your flags. Flag a clue's traps, then chord on it.",
			['flag', 'A2', 'A3', 'The 2 at A3 touches two hidden tiles, so both are traps.'],
			['flag', 'B2', '', 'B2 is the other.'],
			['chord', 'B3', 'B3', 'The 2 at B3 has both its flags. A chord reveals all else around it at once.']],
		['Walled In', 'One tile is beyond all clues. Flag each trap: at Traps 0, the rest is safe.'],
		['The Long Hall', 'Nothing new, but more of it. A clue turns grey once it is used up.'],
	]},
	{id: 'leap', name: 'Leaps', line: 'Two clues prove what neither can alone.', rooms: [
		['One and One', 'TIDY makes each plain move: one that a single clue proves. A leap is left.',
			['reveal', 'C3', 'D1 D2', 'Read two clues together. The trap of D1 is C1 or C2. D2 touches both, so that is its 1 too: C3 is safe.'],
			['reveal', 'C5', 'E4 D4', 'That was a leap. Again: the trap of E4 is D5 or E5. D4 touches both, so C5 is safe.']],
		['One and Two', 'Beside a 1, a 2 has a trap on its far side. WHY gives the steps of a leap.',
			['flag', 'D3', 'C4 B4', 'C4 needs two of B3, C3 and D3. B4 allows only one in B3 and C3, so D3 is a trap.'],
			['reveal', 'A3', 'C4 B4', 'The other trap of C4 is B3 or C3. That is the 1 of B4, so A3 is safe.']],
		['The Sandwich', '1-2-1 has its traps over the 1s. At the end, mind the count of traps.',
			['flag', 'D3', 'B4 C4 D4', 'B4, C4 and D4 read 1-2-1. From the left that is a 1-2, so D3 is a trap.'],
			['flag', 'B3', '', 'From the right it is a 1-2 as well, so B3 is a trap.'],
			['reveal', 'C3', 'C4', 'C4 has both its traps, so C3 is safe.']],
		['The Bridge', '1-2-2-1 is a 1-2 from each end. Where must its traps be?'],
		['In Disguise', "Take a clue's flags off its number: a 3 with two flags is only a 1."],
	]},
	{id: 'deep', name: 'Deep leaps', line: 'Three clues at once.', rooms: [
		['Three Together', 'The last leap needs the count of traps, at the top. It is a clue too.',
			['reveal', 'C4', 'A3 B3 B2', 'Three clues at once. A3 gives B3 a trap in A4 or B4, and B2 gives it one in C2 or C3. So C4 is safe.']],
		['The Tally', 'Clues and the count of traps are both facts. The last leap takes three.'],
		['The Last Knot', 'Three leaps of two clues, then one of three. PENCIL helps to try a case.'],
		['Across the Hall', 'One leap joins clues that lie far apart, by the tiles between them.'],
		['Three Threes', 'Late on, three 3s and the count of traps make a single leap.'],
	]},
];
