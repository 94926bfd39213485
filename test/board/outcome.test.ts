import {expect, test} from 'vitest';
import {withCover, withProvenFlags} from '../../source/board/board.js';
import {outcomeOf} from '../../source/board/outcome.js';
import {boardFrom} from '../support/pictures.js';

test.each([
	['*o#', 'cleared', 'cleared'],
	['*o.', 'unfinished', 'unfinished'],
	['*of', 'unfinished', 'false-flags'],
	['Fo.', 'unfinished', 'cleared'],
	['Fff', 'unfinished', 'unfinished'],
	['F*.', 'unfinished', 'unfinished'],
	['...', 'unfinished', 'unfinished'],
])('%s is %s, or %s where flags may win', (picture, plain, byFlags) => {
	expect([false, true].map(flagsMayWin => outcomeOf(boardFrom(picture), flagsMayWin))).toEqual([plain, byFlags]);
});

test('a blown mine outweighs all else', () => {
	expect(outcomeOf(withCover(boardFrom('*o'), [0], 'x'), true)).toBe('blown');
});

test('a proven flag on the last mine ends the board as any flag does', () => {
	expect(outcomeOf(withProvenFlags(boardFrom('F*.'), [1]), true)).toBe('cleared');
});
