import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {filesView} from '../../source/app/views/files.js';
import {blankSurface, penFor} from '../../source/terminal/surface.js';
import {wrapped} from '../../source/text/wrap.js';

function drawn(name: string, width: number) {
	const folder = {path: '/', entries: [{name, path: name, isFolder: false, changed: 0}]};
	const [{label}] = filesView({folder, page: 0}, width, 5).entries;
	const surface = blankSurface(label.length, 1);
	penFor(surface, {x: 0, y: 0, ...surface})(0, 0, label, 0);
	return {cells: label.length, text: String.fromCodePoint(...surface.glyphs.filter(Boolean))};
}

test.each(['高级 扫雷.avf', '𠮷野家.evf', '지뢰찾기.mine', 'ｱｲｳ.mine'])(
	'%s is shown in as many cells as it takes',
	name => {
		expect(drawn(name, 76)).toEqual({text: name, cells: stringWidth(name)});
	},
);

test.each([38, 39, 40, 41])('a long name is cut between characters in %i columns', width => {
	for (const name of ['扫雷'.repeat(30), `a${'𠮷雷'.repeat(30)}b`]) {
		const {text, cells} = drawn(name, width);
		expect(text).toMatch(/^[a扫雷𠮷]+~[b扫雷𠮷]+$/u);
		expect([stringWidth(text), cells <= width - 4]).toEqual([cells, true]);
	}
});

test('control characters in a name are not shown', () => {
	expect(drawn('雷\u001B[2J\u009B\u202E\n.avf', 76).text).toBe('雷?[2J???.avf');
});

test('a sentence is broken by the cells that it takes', () => {
	expect(wrapped('a 扫雷扫雷扫 b', 5)).toEqual(['a', '扫雷', '扫雷', '扫 b']);
});
