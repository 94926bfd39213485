import {expect, test} from 'vitest';
import {contrast} from '../../source/terminal/colours.js';
import {themes} from '../../source/ui/themes/list.js';
import {testApp} from '../support/app.js';
import {onBoard} from '../support/scenes.js';
import {shown} from '../support/stage.js';

test('contrast is that of WCAG', () => {
	expect(contrast(0x000000, 0xffffff)).toBeCloseTo(21);
	expect(contrast(0x767676, 0xffffff)).toBeCloseTo(4.54, 2);
});

test.each(themes)('the $name theme is legible in every pair that it defines', theme => {
	const pairs = [
		...Object.values(theme.tones).flatMap(ink => [theme.paper, theme.panel, ...theme.open].map(paper => [ink, paper])),
		...theme.numbers.flatMap(ink => theme.open.map(paper => [ink, paper])),
		...Object.values(theme.patches),
	];
	expect(pairs.filter(([ink, paper]) => contrast(ink, paper) < theme.leastContrast)).toEqual([]);
});

test('without colour, the cursor and every state of a cell are told apart by their characters', async () => {
	const app = onBoard(testApp({columns: 40, rows: 20, depth: 0}), '..*...*.*.*. ..*...*.*...').type(
		'dA1',
		'fC1',
		'fC2',
		'fC2',
		'go E1',
	);
	const {text, bytes} = await shown(app);
	expect(bytes).not.toMatch(/[[;][34]\d[;m]/);
	expect(text).toMatch(/1 +2 +F +■ ?\[■\]/);
	expect(text).toMatch(/2 +2 +\? +■/);
	expect((await shown(app.type('fD1', 'dG1'))).text).toMatch(/F +X +■ +■ +!\*! +■ +\*/);
});
