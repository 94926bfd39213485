import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {livingMines} from '../../source/board/board.js';
import {wholeNumber} from '../../source/board/schema.js';
import {intentOf} from '../../source/modes/dungeon/bots/play-bot.js';
import {botOf, reasoner} from '../../source/modes/dungeon/bots/reasoner.js';
import {dungeon} from '../../source/modes/dungeon/rules/index.js';
import {cave, hall, stairs} from '../../source/modes/dungeon/rules/rooms/list.js';
import {examined} from '../../source/run/encounters/examine.js';
import {roomsOf, stepsBetween} from '../../source/run/floors/plan.js';
import {shellOf} from '../../source/run/floors/shell.js';
import {withBoard, withRoom} from '../../source/run/model/run.js';
import {slot} from '../../source/run/model/slot.js';
import {raising, told} from '../../source/run/model/turn.js';
import {playRun} from '../../source/run/play/play.js';
import {recordingOf, replayRun} from '../../source/run/play/replay.js';
import {startRun} from '../../source/run/play/start.js';
import {runOutline} from '../../source/run/saving/outline.js';
import {isSoundRun} from '../../source/run/saving/soundness.js';
import {mapOf} from '../../source/run/sight/map.js';
import {sightOf} from '../../source/run/sight/sight.js';

const gold = slot('gold', wholeNumber, 0);
const stock = slot('stock', () => wholeNumber(0, 1), 1);
const earn = (run, amount) => told(gold.set(run, gold.of(run) + amount));
const purse = {id: 'purse', slots: [gold], gauges: ({run}) => [{id: 'gold', label: 'Gold', value: gold.of(run)}]};

const pieces = [
	{id: 'pick', on: {dug: ({run}) => earn(run, 1)}},
	{id: 'haggler', adjust: {price: (_, price) => price - 1, points: (_, points) => 2 * points}},
	{id: 'sun', on: {dug: ({run, board}) => told(withBoard(run, examined(board, livingMines(board))))}},
	{id: 'echo', on: {dug: ({run}, event) => raising(told(run), event)}},
];

const market = {
	play: () => 'There is nothing to dig in a shop.',
	check: ({run}) => ({step: told(run), isWon: stock.of(run.room) === 0}),
	cleared: room => stock.set(room, 0),
	mayLeave: () => true,
	standing: () => ({trapsLeft: 0, clearsByFlags: false}),
	boards: () => [],
	hasKilled: () => false,
	isSound: () => true,
	slots: [stock],
	actions: [
		{
			verb: 'buy',
			options: () => [{move: {type: 'act', verb: 'buy'}, label: 'A heart'}],
			play({run, ask}) {
				const price = ask('price', {id: 'heart'}, 3);
				if (gold.of(run) < price) return 'You are too poor.';
				return earn({...withRoom(run, stock.set(run.room, 0)), hearts: run.hearts + 1}, -price);
			},
		},
	],
};

function bareRoom(site) {
	const {field, doors} = shellOf(site, {width: 5, height: 5});
	return {board: {field, cover: 'o'.repeat(25)}, doors, runes: []};
}

const withKinds = (...kinds) => ({...dungeon, savesLetters: false, kinds: [...kinds, stairs], laws: [purse], pieces});
const start = (rules, more) => startRun(rules, {id: 'toy', seed: 'toy', floorSize: 3, traps: 15, ...more});
const isSound = (rules, run) => isSoundRun(rules, v.parse(runOutline(), JSON.parse(JSON.stringify(run))));

describe('a relic', () => {
	const rules = withKinds(hall, cave);
	const dig = held => {
		const run = start(rules, {held});
		return playRun(rules, run, intentOf(rules, run, botOf(reasoner)).moves[0]);
	};

	it('hears a dig only while it is held, and its state is shown, saved and replayed', () => {
		const {run} = dig(['pick']);
		expect([gold.of(dig([]).run), gold.of(run)]).toEqual([0, 1]);
		expect(sightOf(rules, run).gauges).toContainEqual({id: 'gold', label: 'Gold', value: 1});
		expect(replayRun(rules, recordingOf(run))).toEqual({run});
		const saves = [run, gold.set(run, -1), {...run, kept: {silver: 1}}, {...run, held: ['wand']}];
		expect(saves.map(save => isSound(rules, save))).toEqual([true, false, false, false]);
	});

	it('can end the room, for a reward that another adjusts', () => {
		expect(dig(['sun', 'haggler'])).toMatchObject({
			events: [{type: 'dug'}, {type: 'cleared', points: 20}],
			event: 'cleared',
		});
	});

	it('is refused if it is unknown, and stopped if it answers itself', () => {
		expect(() => dig(['wand'])).toThrow('only pick, haggler, sun or echo');
		expect(() => dig(['echo'])).toThrow('without end');
	});
});

it('a shop has no board, and a move of its own that costs nothing when it is refused', () => {
	const rules = withKinds({...hall, id: 'shop', encounter: market, deal: bareRoom});
	const poor = start(rules, {kept: {gold: 2}});
	const {room, options} = sightOf(rules, poor);
	expect([room.boards, room.doors[0].isOpen]).toEqual([[], true]);
	expect(playRun(rules, poor, options[0].move)).toMatchObject({run: poor, refusal: 'You are too poor.'});
	const {run, event} = playRun(rules, start(rules, {kept: {gold: 2}, held: ['haggler']}), options[0].move);
	expect([run.hearts, gold.of(run), event, isSound(rules, run)]).toEqual([4, 0, 'cleared', true]);
	expect(replayRun(rules, recordingOf(run))).toEqual({run});
});

it('a floor can hold any number of kinds, in any ring', () => {
	const ringOf = {38: 3, 39: 5};
	const rules = withKinds(
		...Array.from({length: 40}, (_, index) => ({...hall, id: `hall-${index}`, ring: ringOf[index]})),
	);
	const run = start(rules, {floorSize: 9});
	const {plan} = run;
	const idsAt = steps =>
		roomsOf(plan).flatMap(at => (stepsBetween(plan, at, plan.stairs) === steps ? plan.kinds[at] : []));
	expect([3, 5].map(steps => [...new Set(idsAt(steps))])).toEqual([['hall-38'], ['hall-39']]);
	const {cells} = mapOf(rules, run);
	expect(roomsOf(plan).filter(at => !cells[at].kinds.some(kind => kind.id === plan.kinds[at]))).toEqual([]);
	expect(isSound(rules, run)).toBe(true);
});
