import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {kindAt, layFloor} from '../../source/modes/dungeon/rules/index.js';
import {collapse} from '../../source/run/floors/collapse.js';
import {beside, isRoom, passagesOf, roomsOf, stepsBetween, walksFrom} from '../../source/run/floors/plan.js';
import {growTree} from '../../source/run/floors/tree.js';
import {freshWave, kindsAt, propagate, restrict} from '../../source/run/floors/wave.js';
import {opposite, sides} from '../../source/run/sides.js';
import {seeds, times} from './runs.js';

const {kinds: roomKinds} = dungeon;

const anyPlan = fc
	.tuple(seeds, fc.constantFrom(2, 3, 4, 4, 5, 9), fc.constantFrom(1, 2, 3, 7, 1000))
	.map(([seed, floorSize, depth]) => ({depth, plan: layFloor({seed, floorSize, traps: 15, depth})}));
const plans = fc.sample(anyPlan, times(80));
const forPlans = check => plans.forEach(check);

describe('a floor', () => {
	it('has doors that match, and every room within reach', () => {
		forPlans(({plan}) => {
			const rooms = roomsOf(plan);
			const unmatched = rooms.filter(room =>
				passagesOf(plan, room).some(({side, to}) => !passagesOf(plan, to).some(back => back.side === opposite[side])),
			);
			expect(unmatched).toEqual([]);
			expect([...walksFrom(plan, plan.entrance, () => true).keys()].sort((a, b) => a - b)).toEqual(rooms);
			expect(rooms.length).toBe(Math.max(4, Math.round(plan.width ** 2 * 0.8)));
		});
	});

	it('keeps every rule that the legend states', () => {
		forPlans(({plan, depth}) => {
			const idAt = room => kindAt(plan, room).id;
			const breaksRule = room => {
				const id = idAt(room);
				const steps = stepsBetween(plan, room, plan.stairs);
				const doors = passagesOf(plan, room).map(({to}) => idAt(to));
				const touching = sides.flatMap(side => beside(plan, room, side) ?? []).filter(cell => isRoom(plan, cell));
				return (
					kindAt(plan, room).firstDepth > depth ||
					(steps === 0) !== (id === 'stairs') ||
					(steps === 1 && id !== 'cave') ||
					(steps === 2 && !['lair', 'fog', 'hall'].includes(id)) ||
					(id === 'shrine' && touching.some(cell => ['lair', 'shrine'].includes(idAt(cell)))) ||
					(id === 'vault' && doors.join() !== 'library') ||
					(id === 'stairs' && doors.length !== 1)
				);
			};
			expect(roomsOf(plan).filter(breaksRule)).toEqual([]);
			expect(['shrine', 'vault', 'stairs']).not.toContain(idAt(plan.entrance));
			expect(passagesOf(plan, plan.entrance).map(({to}) => to)).not.toContain(plan.stairs);
		});
	});

	it('gives every kind at least 2% of the rooms of floors 1 to 10', () => {
		const floors = Array.from({length: 200}, (_, index) =>
			layFloor({seed: `share${Math.floor(index / 10)}`, floorSize: 4, traps: 15, depth: 1 + (index % 10)}),
		);
		const letters = floors.map(plan => plan.kinds.replaceAll('#', '')).join('');
		const rare = roomKinds.filter(({letter}) => letters.split(letter).length - 1 < letters.length * 0.02);
		expect(rare.map(kind => kind.id)).toEqual([]);
	});
});

describe('the wave', () => {
	const only = id => kind => kind.id === id;
	const corridor = () => freshWave(roomKinds, {width: 3, height: 1}, () => true);
	const idsAt = (wave, cell) => kindsAt(wave, cell).map(kind => kind.id);

	it('carries a ban from room to room', () => {
		const wave = corridor();
		restrict(wave, 0, only('vault'));
		propagate(wave);
		expect(idsAt(wave, 1)).toEqual(['library']);

		const other = corridor();
		restrict(other, 0, only('lair'));
		propagate(other);
		expect(idsAt(other, 1)).not.toContain('shrine');
		expect(idsAt(other, 2)).toContain('shrine');
		expect(idsAt(other, 2)).toContain('vault');
		restrict(other, 1, only('hall'));
		propagate(other);
		expect(idsAt(other, 2)).not.toContain('vault');
	});

	it('reports a contradiction', () => {
		const tree = growTree({width: 2, height: 2}, randomFrom('any'));
		const lay = id => collapse(dungeon.kinds, tree, (_, kind) => kind.id === id, randomFrom('any'));
		expect(lay('hall').kinds.map(kind => kind.id)).toEqual(['hall', 'hall', 'hall', 'hall']);
		expect(lay('shrine')).toBeUndefined();
	});
});
