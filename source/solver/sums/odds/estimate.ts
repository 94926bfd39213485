import type {Cell} from '../../../board/grid.js';
import type {Sum, Unknowns} from '../deduce/unknowns.js';

const mostRounds = 40;
const stepsInAll = 12_000_000;
/** No message rules a weight out, so that an estimate never claims certainty. */
const doubt = 1e-4;

function scaleToOne(values: Float64Array, from: number, length: number): void {
	let total = 0;
	for (let index = from; index < from + length; index++) total += values[index]!;
	for (let index = from; index < from + length; index++) {
		values[index] = (total > 0 ? values[index]! / total : 0) + doubt;
	}
}

/** Belief propagation: each sum tells each of its cells how well every weight would suit the other cells. */
class Beliefs {
	private readonly unknowns: Unknowns;
	private readonly kinds: number;
	/** How common each weight is in a cell of which nothing is known. */
	private readonly prior: Float64Array;
	/** For each cell and weight, the product of the messages. */
	private readonly evidence: Float64Array;
	private readonly messages: Float64Array;
	private readonly before: Float64Array;
	private readonly after: Float64Array;
	private readonly incoming: Float64Array;
	private readonly reply: Float64Array;

	constructor(unknowns: Unknowns) {
		const {sums, stock, low} = unknowns;
		const longest = sums.reduce((most, sum) => Math.max(most, sum.cells.length), 0);
		const neediest = sums.reduce((most, sum) => Math.max(most, sum.need), 0);
		this.unknowns = unknowns;
		this.kinds = stock.length;
		this.prior = Float64Array.from(stock);
		this.evidence = new Float64Array(low.length * this.kinds).fill(1);
		this.messages = new Float64Array(sums.reduce((links, sum) => links + sum.cells.length, 0) * this.kinds).fill(1);
		this.before = new Float64Array((longest + 1) * (neediest + 1));
		this.after = new Float64Array(neediest + 1);
		this.incoming = new Float64Array(longest * this.kinds);
		this.reply = new Float64Array(this.kinds);
	}

	passRound(): void {
		let firstMessage = 0;
		for (const sum of this.unknowns.sums) {
			this.listen(sum, firstMessage);
			this.answer(sum, firstMessage);
			firstMessage += sum.cells.length * this.kinds;
		}
		this.matchStock();
	}

	/** The chance that a cell has one of these weights. */
	chanceOf(cell: Cell, lightest: number, heaviest: number): number {
		const {low, high} = this.unknowns;
		let total = 0;
		let part = 0;
		for (let weight = low[cell]!; weight <= high[cell]!; weight++) {
			const belief = (this.prior[weight]! + doubt) * this.evidence[cell * this.kinds + weight]!;
			total += belief;
			if (weight >= lightest && weight <= heaviest) part += belief;
		}
		return part / total;
	}

	/** Takes each cell's belief without this sum's own message, and the totals that the cells before it can make. */
	private listen({cells, need}: Sum, firstMessage: number): void {
		const {kinds, before, incoming, evidence, messages, prior} = this;
		const {low, high} = this.unknowns;
		const stride = need + 1;
		before.fill(0, 0, (cells.length + 1) * stride);
		before[0] = 1;
		for (let index = 0; index < cells.length; index++) {
			const cell = cells[index]!;
			const at = index * kinds;
			for (let weight = 0; weight < kinds; weight++) {
				incoming[at + weight] =
					(prior[weight]! * evidence[cell * kinds + weight]!) / messages[firstMessage + at + weight]!;
			}
			scaleToOne(incoming, at + low[cell]!, high[cell]! - low[cell]! + 1);
			for (let extra = 0; extra <= high[cell]! - low[cell]!; extra++) {
				const belief = incoming[at + low[cell]! + extra]!;
				for (let total = extra; total <= need; total++) {
					before[(index + 1) * stride + total]! += belief * before[index * stride + total - extra]!;
				}
			}
		}
	}

	private answer({cells, need}: Sum, firstMessage: number): void {
		const {kinds, before, after, incoming, evidence, messages, reply} = this;
		const {low, high} = this.unknowns;
		for (let total = 0; total <= need; total++) after[total] = total === need ? 1 : 0;
		for (let index = cells.length - 1; index >= 0; index--) {
			const cell = cells[index]!;
			const span = high[cell]! - low[cell]!;
			const at = index * kinds + low[cell]!;
			for (let extra = 0; extra <= span; extra++) reply[extra] = 0;
			for (let total = 0; total <= need; total++) {
				let onward = 0;
				for (let extra = 0; extra <= span && total + extra <= need; extra++) {
					reply[extra]! += before[index * (need + 1) + total]! * after[total + extra]!;
					onward += incoming[at + extra]! * after[total + extra]!;
				}
				after[total] = onward;
			}
			scaleToOne(reply, 0, span + 1);
			for (let extra = 0; extra <= span; extra++) {
				const old = messages[firstMessage + at + extra]!;
				// Going half way keeps the loops of a grid from making the messages swing.
				const message = (old + reply[extra]!) / 2;
				messages[firstMessage + at + extra] = message;
				evidence[cell * kinds + low[cell]! + extra]! *= message / old;
			}
		}
	}

	/** Leans the prior toward whatever the beliefs hold too few of. */
	private matchStock(): void {
		const {frontier, untouched, stock} = this.unknowns;
		const expected = stock.map((_, weight) => {
			const inUntouched = untouched.length > 0 ? untouched.length * this.chanceOf(untouched[0]!, weight, weight) : 0;
			return frontier.reduce((sum, cell) => sum + this.chanceOf(cell, weight, weight), inUntouched);
		});
		stock.forEach((count, weight) => {
			this.prior[weight]! *= (count + doubt) / (expected[weight]! + doubt);
		});
	}
}

/** For each undecided cell, roughly the chance that it weighs more than `strength`. */
export function estimateChances(unknowns: Unknowns, strength: number): (cell: Cell) => number {
	const {sums, stock, frontier} = unknowns;
	const beliefs = new Beliefs(unknowns);
	const stepsPerRound = sums.reduce((steps, {cells, need}) => steps + cells.length * (need + 8), frontier.length * 8);
	const rounds = Math.min(mostRounds, Math.ceil(stepsInAll / (stepsPerRound * stock.length + 1)));
	for (let round = 0; round < rounds; round++) beliefs.passRound();
	return cell => Math.min(1 - doubt, Math.max(doubt, beliefs.chanceOf(cell, strength + 1, stock.length)));
}
