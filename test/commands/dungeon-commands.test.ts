import {describe, expect, it} from 'vitest';
import {rowsOf} from '../../source/board/field.js';
import {pointOf} from '../../source/board/grid.js';
import {runBotDungeon} from '../../source/modes/dungeon/commands/bot.js';
import {runGenerateDungeon} from '../../source/modes/dungeon/commands/generate.js';
import {newRun} from '../dungeon/runs.js';
import {printedBy} from './printed.js';

const options = {seed: 'shared', floorSize: 3, traps: 15, depth: 2, count: 2, json: true};

describe('generate dungeon', () => {
	it('prints consecutive floors, a line each, as play deals them', () => {
		const floors = printedBy(() => runGenerateDungeon(options))
			.split('\n')
			.map(line => JSON.parse(line));
		expect(floors.map(floor => floor.depth)).toEqual([2, 3]);
		const {plan, room} = newRun('shared', {floorSize: 3, depth: 3});
		const {field, cover} = room.board;
		expect(floors[1].entrance).toEqual(pointOf(plan, plan.entrance));
		expect(floors[1].rooms).toContainEqual(
			expect.objectContaining({
				at: floors[1].entrance,
				kind: expect.stringMatching(/^[a-z]+$/),
				doors: expect.stringMatching(/^N?E?S?W?$/),
				rows: rowsOf(field, field.tiles),
				open: Array.from(cover.matchAll(/o/g), match => pointOf(field, match.index)),
				neighbours: field.neighbours,
			}),
		);
	});

	it('prints a floor to be read without --json', () => {
		expect(printedBy(() => runGenerateDungeon({...options, floorSize: 2, count: 1, json: false}))).toMatch(
			/^Floor 2: entrance [A-C]\d, stairs [A-C]\d\n[\s\S]*: stair room, doors [NESW]\n/,
		);
	});
});

describe('bot dungeon', () => {
	it('counts runs, rooms, deaths and guesses', () => {
		const tally = JSON.parse(printedBy(() => runBotDungeon({...options, depth: 1})));
		expect(tally).toEqual({runs: 2, rooms: expect.any(Number), deaths: 0, guesses: 0});
		expect(tally.rooms).toBeGreaterThanOrEqual(6);
		expect(printedBy(() => runBotDungeon({...options, depth: 1, json: false}))).toBe(
			`The bot cleared ${tally.rooms} rooms in 2 runs to floor 1, with 0 deaths and 0 guesses.`,
		);
	});
});

it.each([runBotDungeon, runGenerateDungeon])('refuses settings out of range, with the range', command => {
	expect(() => command({...options, traps: 26})).toThrow('from 8 to 25, not 26');
	expect(() => command({...options, depth: 0})).toThrow('The depth must be');
});
