import * as v from 'valibot';
import {expect, test} from 'vitest';
import {boardSchema} from '../../source/board/schema.js';
import {boardFrom} from '../support/pictures.js';

const board = boardFrom('oF3 #?f');
const withField = change => ({...board, field: {...board.field, ...change}});

test('a stored board comes back whole', () => {
	const whole = withField({fog: [0], totals: true});
	expect(v.parse(boardSchema(), JSON.parse(JSON.stringify(whole)))).toEqual(whole);
});

test.each([
	{...board, cover: '...'},
	{...board, cover: 'zzzzzz'},
	withField({tiles: '..'}),
	withField({tiles: '00000\u00e9'}),
	withField({width: 1.5, height: 4}),
	withField({neighbours: [[1]]}),
])('a damaged board is refused (%#)', damaged => {
	expect(v.is(boardSchema(), damaged)).toBe(false);
});
