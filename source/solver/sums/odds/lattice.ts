import type {Group} from '../deduce/regions.js';
import type {Budget, Sum} from '../deduce/unknowns.js';

/**
 * Every layout of a region, as a path that crosses one layer of edges for each group. Partial layouts that have put
 * the same number of mines in every half-filled sum share a node, which is why this stays small.
 */
export type Lattice = {
	/** Three numbers an edge: the node it leaves, the node it reaches, and the mines that it puts in the group. */
	readonly edges: readonly number[];
	/** Where each layer's edges start, and where the last layer's end. */
	readonly firstEdge: readonly number[];
	/** The first of the nodes that each layer leaves, then the last node of all, then the number of nodes. */
	readonly firstNode: readonly number[];
	/** The fewest and the most mines on the way to each node. */
	readonly fewest: readonly number[];
	readonly most: readonly number[];
};

/** A node's key holds a counter for each half-filled sum, packed in words that stay small integers. */
const wordBits = 30;

type Touch = {readonly sum: number; readonly word: number; readonly shift: number; readonly roomAfter: number};

/** Where each sum keeps its counter at each step of a walk. It does not depend on what the sums need. */
export type LatticePlan = {
	readonly walk: readonly Group[];
	readonly touches: readonly (readonly Touch[])[];
	readonly words: number;
	readonly mask: number;
};

export function planOf(walk: readonly Group[], sums: readonly Sum[]): LatticePlan {
	let largest = 1;
	for (const group of walk) {
		for (const sum of group.sums) largest = Math.max(largest, sums[sum]!.cells.length);
	}
	const bits = 32 - Math.clz32(largest);
	const perWord = Math.floor(wordBits / bits);
	const counters = new Map<number, {slot: number; room: number}>();
	const freeSlots: number[] = [];
	let slots = 0;
	const touches = walk.map(group => {
		const touched = group.sums.map((sum): Touch => {
			let counter = counters.get(sum);
			if (!counter) {
				counter = {slot: freeSlots.pop() ?? slots++, room: sums[sum]!.cells.length};
				counters.set(sum, counter);
			}
			counter.room -= group.cells.length;
			const {slot, room} = counter;
			return {sum, word: Math.floor(slot / perWord), shift: (slot % perWord) * bits, roomAfter: room};
		});
		for (const {sum, roomAfter} of touched) {
			if (roomAfter === 0) freeSlots.push(counters.get(sum)!.slot);
		}
		return touched;
	});
	return {walk, touches, words: Math.ceil(slots / perWord), mask: (1 << bits) - 1};
}

/** The distinct keys of one layer, in a hash table with chains. */
class Layer {
	readonly keys: number[] = [];
	size = 0;
	private readonly heads: number[] = [];
	private readonly links: number[] = [];
	private shift = 0;

	clear(expected: number): void {
		this.size = 0;
		this.shift = Math.clz32(expected) - 1;
		for (let bucket = 0; bucket < 1 << (32 - this.shift); bucket++) this.heads[bucket] = -1;
	}

	/** The index of the key that has been written just past the last one, which is kept if it is new. */
	intern(words: number): number {
		const {keys, heads, links} = this;
		const start = this.size * words;
		let hash = 0;
		for (let word = 0; word < words; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ keys[start + word]!, 0x9e3779b1);
		const bucket = hash >>> this.shift;
		for (let index = heads[bucket]!; index >= 0; index = links[index]!) {
			let word = 0;
			while (word < words && keys[index * words + word] === keys[start + word]) word++;
			if (word === words) return index;
		}
		links[this.size] = heads[bucket]!;
		heads[bucket] = this.size;
		return this.size++;
	}
}

/** Whole numbers that grow in place. A lattice that proves too large would leave tens of megabytes of arrays behind. */
class Scratch {
	values = new Int32Array(1024);

	reserve(length: number): Int32Array {
		if (length <= this.values.length) return this.values;
		const larger = new Int32Array(2 * length);
		larger.set(this.values);
		this.values = larger;
		return larger;
	}

	copy(length: number): number[] {
		const copy = new Array<number>(length);
		for (let index = 0; index < length; index++) copy[index] = this.values[index]!;
		return copy;
	}
}

const scratch = {edges: new Scratch(), fewest: new Scratch(), most: new Scratch()};
const stepsPerEdge = 6;

export function latticeOf(
	plan: LatticePlan,
	sums: readonly Sum[],
	budget: Budget,
): Lattice | 'impossible' | 'too-large' {
	const {walk, words, mask} = plan;
	let edgeEnd = 0;
	let nodes = 1;
	const firstEdge = [0];
	const firstNode = [0, 1];
	let layer = new Layer();
	let next = new Layer();
	for (let word = 0; word < words; word++) layer.keys.push(0);
	layer.size = 1;

	for (let step = 0; step < walk.length; step++) {
		const touches = plan.touches[step]!;
		const {keys} = layer;
		next.clear(layer.size);
		for (let index = 0; index < layer.size; index++) {
			const from = firstNode[step]! + index;
			let least = 0;
			let limit = walk[step]!.cells.length;
			for (const {sum, word, shift, roomAfter} of touches) {
				const missing = sums[sum]!.need - ((keys[index * words + word]! >> shift) & mask);
				least = Math.max(least, missing - roomAfter);
				limit = Math.min(limit, missing);
			}
			const edges = scratch.edges.reserve(edgeEnd + 3 * (limit + 1));
			const fewest = scratch.fewest.reserve(nodes + limit + 1);
			const most = scratch.most.reserve(nodes + limit + 1);
			for (let mines = least; mines <= limit; mines++) {
				const start = next.size * words;
				for (let word = 0; word < words; word++) next.keys[start + word] = keys[index * words + word]!;
				for (const {word, shift, roomAfter} of touches) {
					if (roomAfter === 0) next.keys[start + word]! &= ~(mask << shift);
					else next.keys[start + word]! += mines << shift;
				}
				const to = firstNode[step + 1]! + next.intern(words);
				const isNew = to === nodes;
				if (isNew) nodes++;
				fewest[to] = isNew ? fewest[from]! + mines : Math.min(fewest[to]!, fewest[from]! + mines);
				most[to] = isNew ? most[from]! + mines : Math.max(most[to]!, most[from]! + mines);
				edges[edgeEnd++] = from;
				edges[edgeEnd++] = to;
				edges[edgeEnd++] = mines;
				budget.steps -= stepsPerEdge + words + most[from]! - fewest[from]!;
			}
			if (budget.steps < 0) return 'too-large';
		}
		if (next.size === 0) return 'impossible';
		firstEdge.push(edgeEnd);
		firstNode.push(nodes);
		[layer, next] = [next, layer];
	}
	const {edges, fewest, most} = scratch;
	return {edges: edges.copy(edgeEnd), firstEdge, firstNode, fewest: fewest.copy(nodes), most: most.copy(nodes)};
}
