import {expect, test} from 'vitest';
import {changePlayScreen, playOf} from '../../source/app/play/screen.js';
import {iconRows} from '../../source/app/views/pages/drawings.js';
import {built} from '../../source/app/views/pages/page.js';
import {readerView} from '../../source/app/views/pages/reader.js';
import {windowOn} from '../../source/app/views/play/board-view.js';
import {originTakingIn} from '../../source/app/views/play/grid-metrics.js';
import {playPresenterOf, shownPresenterOf} from '../../source/app/views/play/shown.js';
import {plainTile, withRole} from '../../source/app/views/play/tile.js';
import {cellAt, centreOf} from '../../source/board/grid.js';
import {tileSign, tileWords} from '../../source/lines/tile-words.js';
import {tileLook} from '../../source/ui/board/tile-looks.js';
import {lookOf} from '../../source/ui/look.js';
import {testApp} from '../support/app.js';
import {digMine, inKind, win} from '../support/scenes.js';

/** All that a screen or the line mode can learn of a play. */
function everything(state) {
	const shown = shownPresenterOf(state);
	const board = shown.board();
	const {tileAt, wallAt, countedFrom, saying, ...facts} = board;
	const played = playPresenterOf(state);
	return {
		view: shown.view(),
		facts,
		counted: countedFrom(board.cursor),
		tiles: windowOn(board, [-1, -1], {width: board.width + 2, height: board.height + 2}),
		timeline: shown.timeline?.(),
		telling: played.telling(),
		map: played.map?.().view(),
		floor: played.map?.().floor,
		readings: Object.entries(played.readings ?? {}).flatMap(([word, read]) => (/^w(hy)?$/.test(word) ? [] : [read()])),
	};
}

const boardIn = play => play.game?.board ?? play.run.room.board;

/** Reverses what lies under the hidden cells that no open cell counts, which leaves every clue as it was. */
function rearranged(state) {
	const play = playOf(state);
	const {field, cover} = boardIn(play);
	const {countedFrom} = playPresenterOf(state).board();
	const tiles = [...field.tiles];
	const far = tiles
		.map((_, cell) => cell)
		.filter(cell => tiles[cell] !== '#' && '.1'.includes(cover[cell]))
		.filter(cell => countedFrom(cell).every(other => cover[other] !== 'o'));
	for (const [index, cell] of far.entries()) tiles[cell] = field.tiles[far.at(-1 - index)];
	const board = {cover, field: {...field, tiles: tiles.join('')}};
	expect(board.field.tiles).not.toBe(field.tiles);
	const changed = play.game ? {game: {...play.game, board}} : {run: {...play.run, room: {...play.run.room, board}}};
	return changePlayScreen(state, {play: {...play, ...changed}});
}

const expert = () => testApp({seed: 'view'}).do({type: 'start-preset', name: 'expert'}).press('space');
const room = id => inKind(testApp(), id);

const underWay = {
	'a game': () => expert().press('tab f home f'),
	'a game with a hint and odds': () => expert().press('i i o'),
	'a paused game': () => expert().press('p'),
	'a hall': () => room('hall').press('tab f'),
	'an aim': () => room('cave').press('tab 2'),
	'a lair': () => room('lair').press('tab f f'),
	'a vault': () => room('vault'),
};

test.each(Object.entries(underWay))('the view of %s is the same when the hidden mines are rearranged', (_, arrange) => {
	const {state} = arrange();
	expect(everything(rearranged(state))).toEqual(everything(state));
});

test('a loss lays the mines bare, so then the view does differ', () => {
	const {state} = digMine(expert());
	expect(everything(rearranged(state)).tiles).not.toEqual(everything(state).tiles);
});

const ended = {
	'a death': () => digMine(room('library')),
	'a replay': () => win(testApp().do({type: 'start-preset', name: 'beginner'})).press('w home right o'),
	'a room of the path': () => testApp().do({type: 'path'}),
};

test.each(Object.entries({...underWay, ...ended}))('the view of %s is plain data', (_, arrange) => {
	const all = everything(arrange().state);
	expect(JSON.parse(JSON.stringify(all))).toEqual(all);
});

test('a window reads only its own tiles, and a step changes nothing else of the view', () => {
	const app = testApp().do({type: 'start-game', setup: {width: 255, height: 255, mines: 9000, noGuess: false}});
	const before = shownPresenterOf(app.press('space').state).view();
	const shown = shownPresenterOf(app.press('right').state);
	const board = shown.board();
	const read = [];
	windowOn({...board, tileAt: cell => read.push(cell) && board.tileAt(cell)}, [10, 20], {width: 2, height: 2});
	expect(read).toEqual([cellAt(board, 10, 20), cellAt(board, 11, 20), cellAt(board, 10, 21), cellAt(board, 11, 21)]);
	expect(board.cursor).toBe(centreOf(board) + 1);
	expect(shown.view()).toEqual(before);
});

test.each(['dark', 'safe', 'pencil-safe', 'pencil-trap'])('a tile that is %s can be seen and heard to be', role => {
	const brush = {look: lookOf(testApp().state), setting: 'dungeon', cellWidth: 3};
	const [plain, marked] = [plainTile('hidden'), withRole(plainTile('hidden'), role)];
	expect(tileLook(brush, marked, 0)).not.toEqual(tileLook(brush, plain, 0));
	expect(tileWords(marked)).not.toBe(tileWords(plain));
	expect(tileSign({isBared: false}, marked)).not.toBe('.');
});

test('scrolling a page builds none of its lines again', () => {
	const app = testApp().do({type: 'menu'}, {type: 'open', screen: 'help'});
	const room = {width: 60, height: 10, fullHeight: 10};
	const [first, second] = [readerView(app.state, room), readerView(app.press('down').state, room)];
	expect([second.above, second.lines.length]).toEqual([1, 10]);
	expect(second.lines[0]).toBe(first.lines[1]);
});

test('a view that scrolls takes in what is named, and the cursor above all', () => {
	const metrics = {visible: {width: 10, height: 8}};
	expect(
		originTakingIn(
			metrics,
			[20, 6],
			[
				[26, 5],
				[24, 10],
			],
		),
	).toEqual([20, 5]);
	expect(
		originTakingIn(
			metrics,
			[20, 6],
			[
				[0, 0],
				[24, 10],
			],
		),
	).toEqual([15, 3]);
});

test('no word of a name under an icon is broken', () => {
	const pieces = ['Salt', 'Lodestone', 'War Horn', 'Bestiary', 'Spectacles'].map(text => ({
		id: 'relic:salt',
		name: {text},
	}));
	for (let width = 30; width < 80; width++) {
		const shown = JSON.stringify(iconRows(pieces, width, 99).map(built));
		expect([width, shown.includes('Lodestone'), shown.includes('Spectacles')]).toEqual([width, true, true]);
	}
});
