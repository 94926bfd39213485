import type {Chapter} from './chapter.js';

/** Rules together. */
// biome-ignore format: a table reads best with a room or a step to a line.
export const combined: readonly Chapter[] = [
	{id: 'laws-and-lies', name: 'Laws and lies', line: 'A rule for the clues, and one for the traps.', rooms: [
		['The Lying Hermit', 'A liar leaves two numbers. Ask which of them hermits have room for.',
			['reveal', 'D2', 'E1', 'E1 is 2, since 4 will not fit. A trap at D2 would touch the other at a side.'],
			['reveal', 'E3', '', 'So D1 and E2 are the traps, and the sides of each are safe.'],
			['reveal', 'D3', 'E3', 'E3 shows 0, which means 1. That one is E2.']],
		['Heavy Twins', 'C2 weighs 2: one dark trap, or two light. Either way they need twins.'],
		['The Teeming Scales', 'Every block needs a trap. The last two leaps lean on the count.'],
		['False Twins', 'The 0 at A2 is one trap that needs a twin. It serves in three leaps.'],
		['Broken Nests', 'Four clues make the first leap, and three 2s a later one.'],
	]},
	{id: 'far-voices', name: 'Far voices', line: 'Odd clues that count odd tiles.', rooms: [
		['The Ox Cart', 'Odd or even tells the light traps. The count of traps ends it.',
			['flag', 'A2', 'A3', 'A3 weighs 5. Light A1 and C3 give only 2, so it needs both its dark tiles.'],
			['flag', 'B3', 'A3', 'B3 is the other dark tile in the arms of A3.'],
			['reveal', 'C4', 'A4', 'A4 weighs 3, and reaches A2, which is 2. A trap on dark C4 would make 4.']],
		['The Lying Bees', 'A 0 on hexagons still means 1. There is only ever one shortest way on.'],
		['Plate Armour', 'A knight always lands on the other shade: its traps all weigh the same.'],
		['The Wax Fort', 'Runs go round six tiles here. Two leaps lean on one 3 and one 4.'],
		['The Endless Scales', 'Ten leaps with no edge to lean on, one by clues that look far apart.'],
	]},
	{id: 'half-light', name: 'Half-light', line: 'Fog and totals, with other rules.', rooms: [
		['Smudged Ink', 'Where the fog hides a clue, the walls still count.',
			['reveal', 'A1', '', 'Row 1 totals 0, so all of it is safe.'],
			['reveal', 'B1', '', 'A1 is in the fog, and tells you nothing. Try the next.'],
			['flag', 'D2', 'B1', 'Row 2 totals 3. B1 allows just one in A2 and C2, so D2 and E2 are traps.']],
		['Twins in the Mist', 'With so few clues, two of the three leaps need the twin rule.'],
		["The Lookout's Log", 'Watchers count safe tiles, walls count traps. Set a 6 against its row.'],
		['The Night Ride', 'Begin with the 1 at F3 and a block that needs its trap.'],
		['Cooked Books', 'The clues lie and the walls do not. Twice a row and a column meet.'],
	]},
	{id: 'old-secrets', name: 'Old secrets', line: 'Letters and mimics, with other rules.', rooms: [
		["The Hermit's Hand", 'Hermits keep the numbers low, so a letter has few to choose from.',
			['note', 'E1', 'E1', 'E1 touches no hidden tile, so its letter, d, is 0.', 0],
			['note', 'D1', '', 'Hermits allow one trap at most in C1 and C2. 0 is taken, so g is 1.', 1],
			['reveal', 'C2', 'D2', 'The b at D2 is neither 0 nor 1. Two traps fit there only as C1 and C3.']],
		['The Changeling', 'E5 cannot be 3, so trust the rest. The one trap of B4 needs a twin outside.'],
		['The Bee Dance', "On hexagons no letter is over 6. Begin with the b's at A2 and B2."],
		['The Forger', 'The walls are always true. Three 1s on the top row vouch for each other.'],
		["The Swarm's Code", "Begin with the b's at C1 and A2, and a block that needs its trap."],
	]},
	{id: 'last-door', name: 'The last door', line: 'The hardest rules, up to three at once.', rooms: [
		['The Doorstep', 'Take the rules in turn: which tiles, which number, and what fits.',
			['flag', 'B3', 'A3', 'A3 is 2, of A4, A5 and B3. A4 and A5 share a side, so B3 is one.'],
			['reveal', 'A4', 'B4', 'B4 shows 0, which means 1. That one is B3.'],
			['flag', 'A5', 'A3', 'That leaves A5 as the second trap of A3.']],
		['The Basilisk', 'Watchers see along the serpent. B5 and C5 come back with its whole length.'],
		['The Foreign Legion', 'Twelve leaps. The 1N at C7 is in the first, and in two more.'],
		['The Black Knight', 'Liars jump and traps pair up. One leap uses no clue at all.'],
		['The Last Lock', 'Two clues in the fog, and the first proof is the longest on the path.'],
	]},
];
