import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {playDelve} from '../../source/modes/delve/rules/bots/bot.js';
import {careless} from '../../source/modes/delve/rules/bots/careless.js';
import {delveSummaryOf, startDelve} from '../../source/modes/delve/rules/index.js';

// Shared seeds, dailies and stored logs rest on these. A log seals every room and every gain, so its digest pins them all.
// If one changes, the change is wrong: other rules need a new ruleset.
test.each([
	[
		{seed: 'catalogue'},
		2,
		'The Endless Marsh, The Sunken Crypt, oil-press, chalk, whetstone, spectacles, 81, 94dcee9389ce',
	],
	[
		{seed: 'small', hero: 'witch', floorSize: 2},
		5,
		'The Labyrinth, The Court of Mirrors, The Sunken Crypt, The Amber Hive, The Stone Garden, blood-lamp, silver-tongue, salt, ember, dynamo, 196, 30db8cb40573',
	],
	[
		{seed: 'hard', hero: 'scholar', rank: 10, pacts: ['mist', 'babel'], floorSize: 3},
		1,
		'The Labyrinth, abacus, atlas, 52, 3a0f82e6a499',
	],
])('the delve of %o goes as it always has', (options, floors, expected) => {
	const run = playDelve(startDelve(options), careless(), floors);
	const {path, relics, earned} = delveSummaryOf(run);
	const digest = createHash('sha1').update(run.moves).digest('hex').slice(0, 12);
	expect([...path, ...relics.map(({id}) => id), earned, digest].join(', ')).toBe(expected);
});
