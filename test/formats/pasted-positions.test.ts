import {expect, test} from 'vitest';
import {gameFrom} from '../../source/formats/index.js';
import {certaintiesIn} from '../../source/modes/coach/commands/analysis-uncounted.js';
import {read, refusalOf} from './samples.js';

const numbers = Array.from('001??001??112???????', letter => (letter === '?' ? undefined : Number(letter)));
const grid = (hidden: string, between = '') =>
	['001??', '001??', '112??', '?????'].map(row => [...row].join(between).replaceAll('?', hidden)).join('\n');
const flagged = '001??\n001F?\n112??\n?????';

test.each([
	...['?', 'x', 'X', '#', 'H', '.', '-', '\u25a0'].map(hidden => `3\n${grid(hidden, ' ')}`),
	...['3', '3 mines', 'Mines: 3', '5x4, 3 mines', '5x4x3', '5x4/3', '5 4 3', 'Stuck!\n**3 bombs**'].flatMap(count =>
		['?', 'x', '#'].map(hidden => `${count}\n${grid(hidden)}`),
	),
	`${grid('?')}\nThere are 3 mines. Any ideas?`,
	`3,,,,\n${grid('x', ',')}`,
	`3\n${flagged}`,
	`2 mines left\n${flagged}`,
	`Mines remaining: 2\n${flagged.replace('F', '\u{1f6a9}')}`,
	`3\n${flagged.replace('F', '*')}`,
	'3\n..1##\n..1##\n112##\n#####',
	'3 mines\n  A B C D E\n1 0 0 1 ? ?\n2 0 0 1 ? ?\n3 1 1 2 ? ?\n4 ? ? ? ? ?',
	'3 mines\n  1 2 3 4 5\n1 0 0 1 ? ?\n2 0 0 1 ? ?\n3 1 1 2 ? ?\n4 ? ? ? ? ?',
	'3 mines\n| |A|B|C|D|E|\n|-|-|-|-|-|-|\n|1|0|0|1|?|?|\n|2|0|0|1|?|?|\n|3|1|1|2|?|?|\n|4|?|?|?|?|?|',
	`> 3\n${grid('#').replace(/^/gm, '> ')}`,
])('%j is a position with 3 mines', text => {
	expect(read(text)).toMatchObject({kind: 'position', size: {width: 5, height: 4}, mines: 3, numbers});
});

test.each(['?', 'x', '#', 'H'])('with no count and %s for hidden, C4 and D3 are safe', hidden => {
	const position = read(grid(hidden));
	expect(certaintiesIn(position)).toEqual({safe: [13, 17], mined: []});
	expect(() => gameFrom(position, 'id')).toThrow('This position');
});

test('with no count, a cell away from the clues is never certain', () => {
	expect(certaintiesIn(read('01??\n01??\n011?\n000?'))).toEqual({safe: [2, 7, 11, 15], mined: [6]});
	expect(certaintiesIn(read('1?\n3?'))).toBeUndefined();
});

test('a first column that counts up is kept as clues', () => {
	expect(read('1 ? ?\n2 ? ?\n3 ? ?\n? ? ?').size).toEqual({width: 3, height: 4});
});

test('a solved grid with x for a mine is still a board, unless its count says otherwise', () => {
	expect(read('01x\n011')).toMatchObject({kind: 'board', field: {tiles: '..*...'}});
	expect(read('2 mines\n02xx\n02xx')).toMatchObject({kind: 'position', mines: 2});
});

test.each([
	['3\n001??\n001?\n112??', /^Line 3: this row of the position is not 5 cells long/],
	['3\n0z1??\n001??\n112??', /^Line 2: "z" is not a cell/],
	['30\n001??\n001??', 'Line 1: the mine count is 30, but this position hides only 4 cells.'],
	['1 mine\n001??\n001??\n2 mines', /^Line 4: this is a second count/],
])('%j is refused', (text, message) => {
	expect(refusalOf(text)).toMatch(message);
});

test('a size above a board with no mines does not make it a position', () => {
	expect(read('2 3\n...\n...\n0 0').kind).toBe('board');
});
