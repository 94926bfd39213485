import {expect, test} from 'vitest';
import {eightAround} from '../../source/board/grid.js';
import {mostMoves} from '../../source/formats/move-limit.js';
import {avfFile, evfFile, mvfFile, rmvFile, takeOf} from './recorders.js';
import {field, read, refusalOf, rows, samples} from './samples.js';

test.each([
	[{depth: 1, rooms: [{rows}]}, 'a floor of the delve or the dungeon'],
	[{kind: 'lair', rows}, 'a lair of monsters'],
	[{rows, fog: [[0, 0]]}, 'a room with fog'],
	[{rows, totals: true}, 'a room with totals'],
	[{rows, neighbours: eightAround.slice(4)}, 'a room whose clues count other neighbours'],
	[{rows, mines: [[4, 1]], goal: []}, 'a drill'],
])('%j is refused by name', (value, name) => {
	for (const text of [JSON.stringify(value), JSON.stringify(value, null, 2).replaceAll('"', "'")])
		expect(refusalOf(text)).toContain(`this is ${name}, which cannot be opened`);
});

test('a room as it is printed for reading is refused by name', () => {
	expect(refusalOf('Room liar, grade 2, seed a\n  A B\n1 . 2\n2 . .')).toContain('"liar"');
});

test('a room with no rule of its own is a classic board', () => {
	expect(read(JSON.stringify({rules: ['plain'], rows, fog: [], neighbours: eightAround}))).toMatchObject({field});
});

const toggles = takeOf(field, 'rc:A1 rr:A1 '.repeat(mostMoves + 2).trim());
const timeless = {...toggles, events: toggles.events.map(event => ({...event, time: 0}))};
const longLog = text => text.replace(/"log": ?"/, `$&${'n1@0 '.repeat(mostMoves)}`);

test.each([
	['AVF', () => avfFile(timeless)],
	['RMV', () => rmvFile(timeless, 2)],
	['MVF', () => mvfFile(timeless, '5')],
	['EVF', () => evfFile(timeless, 4)],
	['RAWVF', () => samples['RAWVF replay'] + '2 rc (8 8)\n'.repeat(mostMoves)],
	['replay', () => longLog(samples['Minedelve replay'])],
	['save', () => longLog(samples['Minedelve save'])],
])('%s is refused beyond the limit on moves', (_, file) => {
	expect(refusalOf(file())).toBe('It holds more than 200,000 moves, which is the limit.');
});
