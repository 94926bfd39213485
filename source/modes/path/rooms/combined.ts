import type {Chapter} from './chapter.js';

/** Rules together. */
// biome-ignore format: a table reads best with a room or a step to a line.
export const combined: readonly Chapter[] = [
	{id: 'laws-and-lies', name: 'Laws and lies', line: 'A rule for the clues, and one for the traps.', rooms: [
		['The Lying Hermit', 'E1 is 2 or 4, and a corner has no room for 4. Now keep the two apart.'],
		['Heavy Twins', 'C2 weighs 2: one dark trap, or two light. Either way they need twins.'],
		['The Teeming Scales', 'Every block needs a trap. The last two leaps lean on the count.'],
		['False Twins', 'The 0 at A2 is one trap that needs a twin. It serves in three leaps.'],
		['Broken Nests', 'Four clues make the first leap, and three 2s a later one.'],
	]},
	{id: 'far-voices', name: 'Far voices', line: 'Odd clues that count odd tiles.', rooms: [
		['The Ox Cart', 'Arms of two tiles, dark counting double. Two 5s meet, then the count.'],
		['The Lying Bees', 'A 0 on hexagons still means 1. There is only ever one shortest way on.'],
		['Plate Armour', 'A knight always lands on the other shade: its traps all weigh the same.'],
		['The Wax Fort', 'Runs go round six tiles here. Two leaps lean on one 3 and one 4.'],
		['The Endless Scales', 'Ten leaps with no edge to lean on, one by clues that look far apart.'],
	]},
	{id: 'half-light', name: 'Half-light', line: 'Fog and totals, with other rules.', rooms: [
		['Smudged Ink', 'Where the fog hides a clue, the walls still count.'],
		['Twins in the Mist', 'With so few clues, two of the three leaps need the twin rule.'],
		["The Lookout's Log", 'Watchers count safe tiles, walls count traps. Set a 6 against its row.'],
		['The Night Ride', 'Begin with the 1 at F3 and a block that needs its trap.'],
		['Cooked Books', 'The clues lie and the walls do not. Twice a row and a column meet.'],
	]},
	{id: 'old-secrets', name: 'Old secrets', line: 'Letters and mimics, with other rules.', rooms: [
		["The Hermit's Hand", 'Hermits keep the numbers low. The f at C4 is in every leap.'],
		['The Changeling', 'The first leap is the longest: D5, E5 and the twin rule.'],
		['The Bee Dance', "On hexagons no letter is over 6. Begin with the b's at A2 and B2."],
		['The Forger', 'The walls are always true. Three 1s on the top row vouch for each other.'],
		["The Swarm's Code", "Begin with the b's at C1 and A2, and a block that needs its trap."],
	]},
	{id: 'last-door', name: 'The last door', line: 'The hardest rules, up to three at once.', rooms: [
		['The Doorstep', 'Three rules at once, in a small room. Begin with what a 0 must mean.'],
		['The Basilisk', 'Watchers see along the serpent. B5 and C5 come back with its whole length.'],
		['The Foreign Legion', 'Twelve leaps. The 1N at C7 is in the first, and in two more.'],
		['The Black Knight', 'Liars jump and traps pair up. One leap uses no clue at all.'],
		['The Last Lock', 'Two clues in the fog, and the first proof is the longest on the path.'],
	]},
];
