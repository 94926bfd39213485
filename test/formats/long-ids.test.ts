import {afterEach, expect, test, vi} from 'vitest';
import {folded, pastedLine, unfolded} from '../../source/app/keys/prompt-editor.js';
import {layMines} from '../../source/board/lay.js';
import {randomFrom} from '../../source/board/random.js';
import {gameIdOf} from '../../source/formats/index.js';
import {lineSplitter} from '../../source/lines/line-splitter.js';
import {inputReader} from '../../source/terminal/input-reader.js';

const id = gameIdOf(layMines({width: 255, height: 255, mines: 9000}, 0, randomFrom('long')), 0);
const link = `https://example.org/puzzles/games/mines.html#${id}`;
const piecesOf = (text: string) => text.match(/.{1,4095}/gs);

afterEach(() => vi.useRealTimers());

test.each([
	['a marked paste', link, `\u001B[200~${link}\u001B[201~`],
	['an unmarked link', link, link],
	['an unmarked ID', id, id],
])('%s of 255x255 arrives whole, and not key by key', (_, text, sent) => {
	vi.useFakeTimers();
	const heard = [];
	piecesOf(sent).forEach(inputReader(inputs => heard.push(...inputs)));
	vi.runAllTimers();
	expect(heard.map(input => input.text ?? input.key).join('')).toBe(text);
	expect(heard.length).toBeLessThan(30);
});

test('a line holds a link of 255x255', () => {
	const lines = [];
	piecesOf(`open ${link}\n`).forEach(lineSplitter(line => lines.push(line)).write);
	expect(lines).toEqual([`open ${link}`]);
});

test('the prompt folds an ID, and keeps it through an edit', () => {
	expect(folded(id)).toHaveLength(22);
	expect(unfolded(`open ${folded(id)}`, id)).toBe(`open ${id}`);
	expect(pastedLine(`${id.replace(/.{70}/g, '$&\r\n')}\r\nGood luck`)).toBe(id);
});
