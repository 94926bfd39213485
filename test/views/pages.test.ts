import {describe, expect, test} from 'vitest';
import {rulesOf} from '../../source/app/queries.js';
import {bar, columnChart} from '../../source/app/views/pages/meters.js';
import {built} from '../../source/app/views/pages/page.js';
import {readerFrame} from '../../source/app/views/pages/reader.js';
import {terms} from '../../source/app/views/pages/sheet.js';
import {plainText} from '../../source/app/words.js';
import {numeralRows} from '../../source/ui/pictures/numerals.js';
import {digTrap, firstRun, inRoom, playing} from '../delve-play/scenes.js';
import {testApp} from '../support/app.js';
import {afterSomeGames, retired} from '../support/scenes-pages.js';
import {drawn} from '../support/stage.js';

const texts = block => block.map(line => plainText(built(line)));
const opened = (screen, options = {}) => testApp(options).do({type: 'menu'}, {type: 'open', screen});
const frameOf = (app, width = 76) => readerFrame(app.state, {width, fullHeight: 16});
const titleOf = app => frameOf(app).title;
const textOf = (app, index = 0, width = 76) =>
	texts(rulesOf(app.state, {kind: app.screen}).page(app.state, {width, height: 16}, index).lines).join('\n');
const pick = (app, label) =>
	app.do({type: 'press', action: app.dialog.entries.find(each => each.label === label).action});

describe('a book', () => {
	test('is jumped through by digits and Tab', () => {
		const app = opened('codex');
		expect(titleOf(app.press('3'))).toMatch(/^Codex: Relics/);
		expect(titleOf(app.press('tab'))).toMatch(/^Codex: Pacts/);
		expect(titleOf(app.press('1 l l shift+tab'))).toMatch(/^Codex: Patterns/);
		expect(titleOf(opened('help').press('8'))).toBe('Help: Playing (1/5)');
	});

	test('reaches any page in three taps', () => {
		const app = opened('codex').do({type: 'index'});
		pick(pick(app, 'Rules'), 'Liars');
		expect([app.dialog, titleOf(app)]).toEqual([undefined, expect.stringMatching(/^Codex: Liars \(7\/\d+\)$/)]);
	});

	test.each([40, 76, 104])('has no line wider than its %i columns, and buttons that stay put', width => {
		for (const app of [opened('codex'), opened('help'), afterSomeGames(testApp())]) {
			const count = Number(/(\d+)\)$/.exec(titleOf(app))[1]);
			for (let page = 0; page < count; page++, app.press('right')) {
				const tooWide = textOf(app, page, width)
					.split('\n')
					.filter(line => line.length > width);
				expect(tooWide).toEqual([]);
				expect(frameOf(app, width).buttons).toHaveLength(5);
			}
		}
	});
});

test('the help opens on the hands that are playing', () => {
	expect(textOf(opened('help'))).toMatch(/How to play[\s\S]*Keys[\s\S]*Mouse/);
	const byTouch = textOf(opened('help', {settings: {pointer: 'touch'}}));
	expect(byTouch).toContain('REVEAL');
	expect(byTouch).not.toMatch(/Mouse|Keys/);
});

test('the help tells of every key of a classic game', () => {
	const app = opened('help');
	const all = [0, 1, 2, 3, 4]
		.map(page => textOf(app, page, 98))
		.join(' ')
		.replace(/\s+/g, ' ');
	const keys = app.state.parts.bindings.filter(({help, contexts}) => help && contexts.includes('game'));
	expect(keys.filter(({help}) => !all.includes(help))).toEqual([]);
});

test('the first page of the statistics does not wait for the history', () => {
	const app = opened('statistics');
	expect(app.state.history).toBeUndefined();
	expect(app.press('right').state.history).toBeDefined();
});

test('a long term runs on into its meaning', () => {
	const entries = [
		['f', 'Flag.'],
		['c', 'Chord.'],
		['Home End PgUp PgDn', 'Jump to an edge, or by a page.'],
	] as const;
	expect(texts(terms(entries, 38))).toEqual([
		'f  Flag.',
		'c  Chord.',
		'Home End PgUp PgDn  Jump to an edge,',
		'   or by a page.',
	]);
});

test('a bar is empty only for nothing, and full only for all', () => {
	expect([0, 0.01, 0.99, 1].map(share => plainText(bar(share, 4, 'green')))).toEqual(['····', '■···', '■■■·', '■■■■']);
});

test.each([[[0]], [[7]], [[7, 7]], [[1, 900]]])('a chart of %j has a column for each', values => {
	const rows = texts(columnChart({values, label: value => value.toFixed(0), best: 'least'}, 30, 4));
	expect(rows.join('')).not.toContain('NaN');
	expect(rows[3].match(/[▄█]+/g)).toHaveLength(values.length);
});

test('no two numerals look alike', () => {
	expect(new Set(Array.from('0123456789%-.:', sign => numeralRows(sign).join())).size).toBe(14);
});

describe('the end of a delve', () => {
	test('shows the board that its proof speaks of, and no figure that is nothing', async () => {
		const app = digTrap(inRoom(testApp({rows: 50}), 'hall')).type('summary');
		const {text} = await drawn(app);
		expect(text).toMatch(/The trap[\s\S]*A +B +C[\s\S]*>.</);
		expect(text).not.toMatch(/\b0 (foes|best)/);
	});

	test('keeps on a phone, behind MORE, the buttons that do not fit', () => {
		const app = retired(testApp());
		const {buttons} = frameOf(app, 40);
		expect(buttons.map(({label}) => label)).toEqual(['NEW', 'REPLAY', 'SHARE', 'MORE', 'BACK']);
		pick(app.do(buttons[3].action), 'SEED');
		expect(app.heard.copies[0]).toMatch(/^minedelve delve --seed/);
	});

	test('gives each character of a wide seed two cells', async () => {
		const app = playing(testApp({rows: 50}), firstRun({id: 'wide', seed: '迷宮x'})).do({type: 'abandon'});
		expect((await drawn(app)).text).toContain('迷\0宮\0x');
	});
});
