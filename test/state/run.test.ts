import {describe, expect, test} from 'vitest';
import {loadedParts} from '../../source/app/features.js';
import {cellName} from '../../source/board/coordinates.js';
import {fieldFromRows, neighboursOf} from '../../source/board/field.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';
import {allClues, provenMoves} from '../../source/modes/dungeon/rules/encounters/logic.js';
import {dealRoom, mapOf, offersOf, roomOf, startRun} from '../../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../../source/modes/dungeon/rules/model/run.js';
import {defaultDungeonSettings} from '../../source/run/settings.js';
import {testApp} from '../support/app.js';
import {atGift, botUntil, digMine, inKind} from '../support/scenes.js';
import {shown} from '../support/stage.js';

const start = (options = {}) => testApp({seed: 'walk', ...options}).do({type: 'start-run'});
const cleared = options => botUntil(start(options), run => run.roomsCleared === 1);
const arrows = {N: 'up', E: 'right', S: 'down', W: 'left'};

function walkOut(app) {
	const {doors, board} = roomOf(app.play.run);
	const [x, y] = pointOf(board.field, doors[0].inside);
	app.do({type: 'select', x, y}).press(arrows[doors[0].side]);
	return doors[0].to;
}

describe('doors', () => {
	test('stay shut until the room is cleared', () => {
		const app = start();
		expect(walkOut(app)).not.toBe(app.play.run.room.at);
		expect(app.said).toContain('shut');
	});

	test('are walked through', () => {
		const app = cleared();
		expect(walkOut(app)).toBe(app.play.run.room.at);
	});

	test('are listed with what lies behind them', () => {
		const app = cleared().press('enter');
		const [door] = roomOf(app.play.run).doors;
		expect(app.dialog.recital[0]).toContain(door.behind.reward);
		expect(app.press(door.side.toLowerCase()).play.run.room.at).toBe(door.to);
	});

	test('are crossed by one tap on the map', () => {
		const app = cleared({settings: {pointer: 'touch'}}).press('m');
		const {run} = app.play;
		const [{to}] = roomOf(run).doors;
		const [x, y] = pointOf(run.plan, to);
		expect(app.do({type: 'point', x, y, button: 'left'})).toMatchObject({
			screen: 'play',
			play: {run: {room: {at: to}}},
		});
	});
});

describe('abilities', () => {
	test('aiming costs nothing until it is used', () => {
		const app = inKind(testApp(), 'hall');
		const {run} = app.play;
		expect(app.press('tab 1 escape').play.run).toBe(run);
		expect(app.press('1 enter').play.run.charges).toBe(run.charges - 1);
	});

	test('one that cannot be used says why', () => {
		const app = start().press('2');
		expect([app.said, app.aim]).toEqual([expect.stringContaining('no ability in slot 2'), undefined]);
	});

	test('the confirmation of one that was refused digs nothing, once', () => {
		const app = inKind(testApp(), 'hall', ['probe', 'dowse']).press('tab 1 enter tab');
		const {revision} = app.play;
		expect(app.press('2').said).toContain('costs 3');
		expect(app.press('tab enter').play.revision).toBe(revision);
		expect(app.press('enter').play.revision).toBe(revision + 1);
	});

	test('one that is aimed at a room opens the map', () => {
		expect(inKind(testApp(), 'hall').press('3')).toMatchObject({screen: 'map', aim: {slot: 2}});
	});

	test('a fifth replaces one, but never the first', () => {
		const app = atGift(testApp());
		const offer = offersOf(app.play.run).findIndex(({needsSlot}) => needsSlot);
		const id = app.play.run.choice.offers[offer];
		expect(app.press(`enter ${offer + 1}`).dialog.entries.map(({label}) => label)).not.toContain('PROBE');
		expect(app.press('2').play.run.abilities.slice(0, 2)).toEqual(['probe', id]);
	});
});

test.each(['i', 'o', 'r', 's'])('a run refuses %s', key => {
	const app = start();
	const {run} = app.play;
	expect(app.press(key).said).toMatch(/^A run/);
	expect([app.play.run, app.hint]).toEqual([run, undefined]);
});

test('death is proven, buried once, and followed by another dungeon', () => {
	const app = digMine(start());
	expect(app.said).toMatch(/Game over.*provably safe/);
	expect(app.press('enter n').play.run.seed).not.toBe('walk');
	expect(app.press('q').state.records.dungeon).toMatchObject({runs: 1, graveyard: [{seed: 'walk', depth: 1}]});
});

test('a fatal chord names the tile and the wrong flag', () => {
	const app = start();
	const {field, cover} = app.play.run.room.board;
	const hiddenBy = (cell, tile) =>
		neighboursOf(field, cell).filter(at => cover[at] === '.' && field.tiles[at] === tile);
	const one = cellsOf(field).find(
		cell => cover[cell] === 'o' && hiddenBy(cell, '*').length === 1 && hiddenBy(cell, '.').length > 0,
	);
	const [clue, trap, safe] = [one, hiddenBy(one, '*')[0], hiddenBy(one, '.')[0]].map(cell => cellName(field, cell));
	expect(app.type(`f${safe}`, `chord ${clue}`).said).toContain(`at ${trap}; the chord trusted a wrong flag on ${safe}`);
});

/** A run in a room that is written out: "o" is open, and a digit is a monster. */
function inPicture(place, ...rows) {
	const run = startRun({...defaultDungeonSettings, id: 'pictured', seed: 'lesson'});
	const field = fieldFromRows(rows.map(row => row.replaceAll('o', '.')));
	const dealt = dealRoom(run, run.plan[place]);
	const doors = dealt.doors.map(({side}) => ({side, offset: 1}));
	const room = {...dealt, doors, board: {field, cover: rows.join('').replace(/[^o]/g, '.')}};
	const exploration = withExplored(run.exploration, run.plan[place], explored.entered);
	return testApp().do({
		type: 'replace',
		play: {kind: 'run', run: {...run, exploration, room}, cursor: 0, revision: 0, log: []},
	});
}

const inLair = () => inPicture('stairs', 'oo1oo', 'ooooo', 'ooo2o');

test('a death says whether its tile was provably deadly or a guess', () => {
	expect(inPicture('entrance', 'oooo*', 'oooo.', 'ooo##').type('dE1').said).toContain('E1 was a guess.');
	const app = start();
	const {board} = app.play.run.room;
	const [cell] = provenMoves(board, allClues).dangers;
	expect(app.do({type: 'move', move: {type: 'dig', cell}}).said).toContain('was provably deadly.');
});

test('a room whose try at flags is spent says so whenever the count reaches nought', async () => {
	const app = start();
	const {field, cover} = app.play.run.room.board;
	const hidden = tile => [...field.tiles].flatMap((each, cell) => (each === tile && cover[cell] === '.' ? [cell] : []));
	const [[last, ...traps], [safe]] = [hidden('*'), hidden('.')];
	const flag = cell => app.do({type: 'move', move: {type: 'flag', cell}});
	for (const cell of [...traps, safe, safe]) flag(cell);
	expect((await shown(app)).text).not.toContain('Flags will not');
	expect((await shown(flag(last))).text).toContain('Flags will not clear this room');
});

test("a vault's gifts are numbered", () => {
	const app = botUntil(inKind(testApp(), 'vault', ['probe']), run => run.choice !== undefined);
	expect(app.press('enter').dialog.title).toContain('1 of 2');
	expect(app.press('1').dialog.title).toContain('2 of 2');
});

test('a note in a lair says whether it guards its tile', () => {
	const app = inLair().type('go D3');
	expect(app.press('f').said).toContain('level 1, and can still be dug');
	expect(app.press('f').said).toContain('level 2, and cannot be dug yet');
	expect(app.press('space').play.run.hearts).toBe(3);
});

test('a note in a lair is no kill', () => {
	const app = inLair().type('fD3');
	expect(roomOf(app.play.run).trapsLeft).toBe(2);
});

test('a clearing tells the draught that the map shows', () => {
	const app = cleared();
	const {run} = app.play;
	expect(app.said).toContain(`The stairs are ${mapOf(run).cells[run.room.at].draught} step`);
});

test('a fight that is known to hurt is asked about first', () => {
	const app = inLair().type('probe D3', 'dD3');
	expect([app.dialog.text[0].text, app.play.run.hearts]).toEqual([expect.stringContaining('1 heart'), 3]);
	expect(app.press('y').play.run.hearts).toBe(2);
});

test('Insight selects its tile, and is not paid for twice', () => {
	const app = inKind(testApp(), 'hall', ['probe', 'insight']).press('2 2');
	expect(app.play).toMatchObject({cursor: app.hint.cell, run: {charges: 2}});
});

test('the amulet is announced, and the victor may retire', () => {
	const app = botUntil(inKind(testApp(), 'stairs', ['probe'], 5), run => run.hasAmulet);
	expect(app.dialog.title).toBe('You win');
	app.do({type: 'press', action: app.dialog.entries[1].action});
	expect(app).toMatchObject({
		screen: 'summary',
		state: {records: {dungeon: {victories: 1, graveyard: [{cause: 'retiring'}]}}},
	});
});

test('a game and a run are kept side by side', () => {
	const app = cleared().press('q').do({type: 'start-preset', name: 'expert'}).press('space q');
	expect(app.state.shelf.map(({kind}) => kind)).toEqual(['game', 'run']);
	expect(app.do({type: 'start-run'}).play.run.roomsCleared).toBe(1);
});

test('a shared seed cannot break out of its command', () => {
	const app = digMine(start({seed: "a'; rm x"})).press('y');
	expect(app.heard.copies).toEqual(["minedelve dungeon --seed='a'\\''; rm x' --floor-size 4 --traps 15"]);
});

test('no key has two meanings in one place', () => {
	const meanings = new Map();
	for (const {contexts, keys} of loadedParts().bindings) {
		for (const place of contexts.flatMap(context => Object.keys(keys).map(key => [context, key]))) {
			const meaning = JSON.stringify(keys[place[1]]);
			expect(meanings.get(String(place)) ?? meaning, String(place)).toBe(meaning);
			meanings.set(String(place), meaning);
		}
	}
});
