import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {pick, randomFrom} from '../../source/board/random.js';
import {deathProofOf, mapOf, offersOf, playRun, roomOf, runSchema} from '../../source/modes/dungeon/rules/index.js';
import {epitaphOf} from '../../source/modes/dungeon/rules/words.js';
import {planSchema} from '../../source/run/floors/schema.js';
import {clear, newRun, runIn, strayMove} from './runs.js';

const schema = runSchema();

/** Every place in a value, as its holder and its key. */
const placesIn = holder =>
	Object.entries(holder).flatMap(([key, value]) => [
		[holder, key],
		...(value && typeof value === 'object' ? placesIn(value) : []),
	]);

it('a stored plan is refused where a door has no other side, or a room no way in', () => {
	const isSound = doors =>
		v.is(planSchema(v.string()), {width: 2, height: 2, entrance: 0, stairs: 1, kinds: 'H>H#', doors});
	expect(['6810', '6800', '2800'].map(isSound)).toEqual([true, false, false]);
});

describe('a stored run', () => {
	it.each([
		['an unknown ability', run => run.abilities.push('fly')],
		['no Probe', run => run.abilities.pop()],
		['a room off the plan', run => Object.assign(run.room, {at: 99})],
		['a door off its wall', run => Object.assign(run.room.doors[0], {offset: 13})],
		['a rune off the board', run => run.room.runes.push(999)],
		['a short map', run => Object.assign(run, {exploration: 'e'})],
		['doors that do not match', run => Object.assign(run.plan, {doors: 'f'.repeat(16)})],
		['a plan that breaks the rings', run => Object.assign(run.plan, {kinds: run.plan.kinds.replaceAll('C', 'H')})],
		[
			'a living rogue on a blown trap',
			run => Object.assign(run.room.board, {cover: run.room.board.cover.replace('.', 'x')}),
		],
		['an escape code for a cause', run => Object.assign(run, {cause: '\u001B[2J'})],
	])('is refused with %s', (_, spoil) => {
		const run = structuredClone(newRun());
		expect(v.is(schema, run)).toBe(true);
		spoil(run);
		expect(v.is(schema, run)).toBe(false);
	});

	it('can be drawn and played whenever it is accepted, however it was damaged', () => {
		const random = randomFrom('damage');
		const sound = [runIn('vault'), runIn('stairs'), runIn('fog'), clear(runIn('shrine')).run];
		let accepted = 0;
		for (let count = 0; count < 700; count++) {
			const damaged = structuredClone(pick(random, sound));
			const [holder, key] = pick(random, placesIn(damaged));
			const old = holder[key];
			const cut = random.below(String(old).length);
			const retyped = String(old).slice(0, cut) + pick(random, [...'.#*o1Ac>Vf9']) + String(old).slice(cut + 1);
			holder[key] = pick(random, [null, undefined, [], -1, 0, 1, 7, 200, !old, retyped, retyped]);
			const {success, output: run} = v.safeParse(schema, damaged);
			if (!success) continue;
			accepted++;
			for (const view of [roomOf, mapOf, offersOf, deathProofOf, epitaphOf]) view(run);
			expect(v.is(schema, playRun(run, strayMove(run, random)).run)).toBe(true);
		}
		expect(accepted).toBeGreaterThan(60);
	});
});
