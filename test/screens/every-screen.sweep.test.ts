import {describe, expect, test} from 'vitest';
import {playPresenterOf, shownPresenterOf} from '../../source/app/views/play/shown.js';
import {shortenings} from '../../source/app/words.js';
import {trueColour} from '../../source/terminal/colours.js';
import {frameBytes} from '../../source/terminal/frame-writer.js';
import {asciiText} from '../../source/terminal/glyphs.js';
import {themes} from '../../source/ui/themes/list.js';
import {testApp} from '../support/app.js';
import {ambiguousIn, beyondConsole} from '../support/glyphs.js';
import {scenes} from '../support/scenes.js';
import {drawn, illegible, misplaced} from '../support/stage.js';

const sizes = [
	[40, 20, 'touch'],
	[44, 22, 'touch'],
	[50, 30, 'touch'],
	[80, 24, 'mouse'],
	[140, 40, 'mouse'],
] as const;

const textIn = (lines, {x, y, width, height}) =>
	lines
		.slice(y, y + height)
		.map(line => line.slice(x, x + width))
		.join('\n');
const wordsIn = spans => spans.flatMap(({text}) => text.split(/\s+/)).filter(word => word.length < 24);

function playViewOf({state, screen, dialog}) {
	if (dialog || !['play', 'replay', 'run-replay', 'map'].includes(screen)) return undefined;
	return (screen === 'map' ? playPresenterOf(state).map() : shownPresenterOf(state)).view();
}

function lookAt(app, [width, height, pointer], patch = {}) {
	return drawn(app.do({type: 'resize', size: {width, height}}, {type: 'set', patch: {pointer, ...patch}}));
}

describe.each(Object.keys(scenes))('%s', name => {
	const [arrange, ...words] = scenes[name];
	let arranged: ReturnType<typeof testApp>;
	const scene = () => {
		if (arranged) return arranged;
		arranged = testApp({depth: trueColour, settings: {animations: false}});
		arrange(arranged);
		return arranged;
	};

	test.each(sizes)('at %ix%i by %s, nothing is clipped and every main target is large', async (...size) => {
		const [columns, rows] = size;
		const app = scene();
		const {text, lines, boxes} = await lookAt(app, size);
		const view = playViewOf(app);
		const isCut = /… \((tap|press \/)\)/.test(text);
		const said = app.dialog ? [{text: app.dialog.title}, ...app.dialog.text] : isCut ? [] : (view?.speech ?? []);
		const hasFigures = /3BV +\d.*3BV\/s +[\d-].*Clicks +\d.*Efficiency +\d+%/s.test(text);
		const isAsking = app.state.stack.at(-1).kind === 'prompt';
		const spoken = isAsking ? [] : said.filter(span => !(span.isOnScoreboard && hasFigures));
		// Of the wordings that a message has, one must be there whole.
		const lacks = shortenings(spoken).map(spans => [...words, ...wordsIn(spans)].filter(word => !text.includes(word)));
		expect(lacks, text).toContainEqual([]);
		expect(misplaced({boxes, width: columns, height: rows}), text).toEqual([]);

		const large = boxes.filter(({height}) => height >= (rows >= 22 ? 3 : 2));
		const labels = view?.buttons.filter(({rank}) => rank !== 'more').map(({label}) => label) ?? [];
		expect(
			labels.filter(label => !large.some(box => textIn(lines, box).includes(label))),
			text,
		).toEqual([]);
		// Only a screen of play has shortcuts of one row, and a mouse's list of files.
		if (!view && !(app.screen === 'files' && size[2] === 'mouse')) expect(large, text).toEqual(boxes);
		const inside = view && Math.max(view.shape.width, view.shape.height) - 2 * view.shape.margin;
		if (inside <= 9) expect(text).not.toMatch(/[▲▼◀▶]/);
	});

	test('every letter and digit is legible in every theme', async () => {
		const scenery = Object.values(playViewOf(scene())?.place?.glyphs ?? {}).join('');
		for (const theme of themes)
			expect(illegible(await lookAt(scene(), sizes[3], {theme: theme.id}), theme, scenery)).toEqual([]);
	});

	test('the console and a terminal of wide characters are sent only what they can show', async () => {
		const surface = await lookAt(scene(), sizes[3]);
		const finish = {ink: 0xffffff, paper: 1, depth: 16};
		expect(beyondConsole(frameBytes(undefined, surface, {...finish, repertoire: 'console', isConsole: true}))).toEqual(
			[],
		);
		expect(ambiguousIn(frameBytes(undefined, surface, {...finish, repertoire: 'unambiguous'}))).toEqual([]);
	});

	test('in ASCII every character has a stand-in', async () => {
		const {text} = await lookAt(scene(), sizes[3], {ascii: true});
		expect(asciiText(text).split('?').length).toBe(text.split('?').length);
	});
});
