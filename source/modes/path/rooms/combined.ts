import type {Chapter} from './chapter.js';

/** Rules together. */
// biome-ignore format: a table reads best with a room or a step to a line.
export const combined: readonly Chapter[] = [
	{id: 'laws-and-lies', name: 'Laws and lies', line: 'A rule for the clues, and one for the traps.', rooms: [
		['The Lying Hermit', 'A liar leaves two numbers. Ask which of them hermits have room for.',
			['reveal', 'D2', 'E1 shows 3, and is 2, as 4 will not fit. A trap at D2 would touch the other at a side.'],
			['reveal', 'E3', 'So D1 and E2 are the traps, and the sides of each are safe.'],
			['reveal', 'D3', 'E3 shows 0, which means 1. That one is E2.']],
		['Heavy Twins', 'C2 weighs 2: one dark trap, or two light. Either way they need twins.'],
		['The Teeming Scales', 'Scales hide how many traps they hold. The blocks and the count tell you.'],
		['False Twins', 'The 0 at A2 is one trap, whose twin must lie out of its reach.'],
		['Broken Nests', 'Groups need gaps, and gaps push traps into line. What if B4 were safe?'],
	]},
	{id: 'far-voices', name: 'Far voices', line: 'Odd clues that count odd tiles.', rooms: [
		['The Ox Cart', 'Odd or even tells the light traps. The count of traps ends it.',
			['flag', 'A2', 'A3 weighs 5. Light A1 and C3 give only 2, so it needs both its dark tiles.'],
			['flag', 'B3', 'B3 is the other dark tile in the arms of A3.'],
			['reveal', 'C4', 'A4 weighs 3, and reaches A2, which is 2. A trap on dark C4 would make 4.']],
		['The Lying Bees', 'Liars tell odd from even here too. Find two that differ by one hidden tile.'],
		['Plate Armour', 'A knight always lands on the other shade: its traps all weigh the same.'],
		['The Wax Fort', 'A run of 4 in a ring of six has few places. Which tiles are in all of them?'],
		['The Endless Scales', 'The top and bottom rows are neighbours: weigh their level clues together.'],
	]},
	{id: 'half-light', name: 'Half-light', line: 'Fog and totals, with other rules.', rooms: [
		['Smudged Ink', 'Where the fog hides a clue, the walls still count.',
			['reveal', 'A1', 'Row 1 totals 0, so all of it is safe.'],
			['reveal', 'B1', 'A1 is in the fog, and tells you nothing. Try the next.'],
			['flag', 'D2', 'Row 2 totals 3. B1 allows just one in A2 and C2, so D2 and E2 are traps.']],
		['Twins in the Mist', 'Fog hides clues but not the law: a tile with no room for a twin is safe.'],
		["The Lookout's Log", 'Watchers count safe tiles, walls count traps. Set a 6 against its row.'],
		['The Night Ride', 'The 1 at F3 jumps to both hidden tiles of one block, which needs a trap.'],
		['Cooked Books', "The clues lie and the walls do not. Let a total choose a liar's number."],
	]},
	{id: 'old-secrets', name: 'Old secrets', line: 'Letters and mimics, with other rules.', rooms: [
		["The Hermit's Hand", 'Hermits keep the numbers low, so a letter has few to choose from.',
			['note', 'E1', 'E1 touches no hidden tile, so its letter, d, is 0.', 0],
			['note', 'D1', 'Hermits allow one trap at most in C1 and C2. 0 is taken, so g is 1.', 1],
			['reveal', 'C2', 'The b at D2 is neither 0 nor 1. Two traps fit there only as C1 and C3.']],
		['The Changeling', 'E5 cannot be 3, so trust the rest. The one trap of B4 needs a twin outside.'],
		['The Bee Dance', 'A2 and B2 count the same, and B2 touches no hidden tile that A2 does not.'],
		['The Forger', 'The walls are always true. A trap that would make two 1s false is no trap.'],
		["The Swarm's Code", 'A block gives a letter its least number, and that holds wherever it stands.'],
	]},
	{id: 'last-door', name: 'The last door', line: 'The hardest rules, up to three at once.', rooms: [
		['The Doorstep', 'Take the rules in turn: which tiles, which number, and what fits.',
			['flag', 'B3', 'A3 shows 3, so it is 2, among A4, A5 and B3. A4 and A5 share a side, so B3 is one.'],
			['reveal', 'A4', 'B4 shows 0, which means 1. That one is B3.'],
			['flag', 'A5', 'That leaves A5 as the second trap of A3.']],
		['The Basilisk', 'A watcher that sees 9 leaves the serpent few places to cross its lines.'],
		['The Foreign Legion', 'Follow one trap through three voices: try A7, and ask B8, C7 and E7.'],
		['The Black Knight', 'Each trap that you suppose brings a twin with it. Follow both.'],
		['The Last Lock', 'Runs of 1, 1 and 3 fill a ring. Turn them until no three stand in a line.'],
	]},
];
