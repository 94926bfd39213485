import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';

export type Random = {
	/** A whole number from 0 up to, but not including, the limit. */
	readonly below: (limit: number) => number;
};

function hash(text: string, salt: number): number {
	let state = salt;
	for (let index = 0; index < text.length; index++) {
		state = Math.imul(state ^ text.charCodeAt(index), 0x9e3779b1);
		state ^= state >>> 15;
	}
	// A last stir, so that seeds which differ in their final character differ in every bit.
	state = Math.imul(state, 0x85ebca6b);
	return state ^ (state >>> 13);
}

/** The same parts give the same stream on every machine. Shared seeds and daily boards rest on that. */
export function randomFrom(...parts: readonly (string | number)[]): Random {
	const text = JSON.stringify(parts);
	const generator = xoroshiro128plusFromState([1, 2, 3, 4].map(lane => hash(text, Math.imul(lane, 0x27d4eb2f))));
	return {below: limit => uniformInt(generator, 0, limit - 1)};
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
	return items[random.below(items.length)] as Item;
}

/** So many of the items, in random order; all of them by default. */
export function sample<Item>(random: Random, items: readonly Item[], count = items.length): Item[] {
	const pool = [...items];
	for (let index = 0; index < Math.min(count, pool.length); index++) {
		const other = index + random.below(pool.length - index);
		const chosen = pool[other] as Item;
		pool[other] = pool[index] as Item;
		pool[index] = chosen;
	}
	return pool.slice(0, count);
}
