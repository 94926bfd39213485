import type {Cell} from '../../../board/grid.js';
import type {Draft} from '../deal/draft.js';
import type {Job} from '../deal/job.js';
import {type Course, courseOf, firstOffersOf} from './course.js';
import type {BoardOrder} from './order.js';
import type {Shown} from './proofs.js';

/** `miss` is 0 where the order is met. `cost` adds what is only wished for: choice throughout, and short ripples, of which `longest` is the longest. */
export type Rated = Draft & {
	readonly course: Course;
	readonly longest: readonly Cell[];
	readonly firstOffers: number;
	readonly miss: number;
	readonly cost: number;
};

/** What each shortfall costs a draft. */
const costs = {firstOffer: 2, leap: 2, pattern: 2, narrow: 1, ripples: 12, light: 0.1, stuck: 20};

/** Proofs of two facts that are no pattern of the order's, and patterns that the easiest way never meets. */
function strayPatterns({patterns}: BoardOrder, {ground}: Draft, {turns}: Course): number {
	if (!patterns) return 0;
	const nameOf = (numbers: readonly unknown[]): string => String(numbers.toSorted());
	const patternOf = ({facts}: Shown): string => nameOf(facts.map(fact => ground.shown[fact]));
	const names = patterns.map(nameOf);
	const met = turns.map(({offers}) => patternOf(offers[0]!));
	const strays = turns.flatMap(({pairs}) => pairs).filter(pair => !names.includes(patternOf(pair)));
	return strays.length + names.filter(name => !met.includes(name)).length;
}

/** Undefined for a draft that costs over `most`; or, if it sticks, over that and `leeway`. */
export function rated(job: Job, order: BoardOrder, draft: Draft, most: number, leeway = 0): Rated | undefined {
	const {ground, lights} = draft;
	const {length: size} = job.frame.floor;
	let wishes = costs.light * lights.length;
	let longest: readonly Cell[] = [];
	const course = courseOf(job, draft, order.easiest, opened => {
		wishes += costs.ripples * (opened.length / size) ** 2;
		if (opened.length > longest.length) longest = opened;
		return wishes > most;
	});
	if (!course) return undefined;
	const {turns, stuck} = course;
	const narrow = turns.filter(({offers}) => offers.length < order.offers).length / (turns.length || 1);
	wishes += costs.narrow * narrow + (costs.stuck * stuck.length) / size;
	let miss = costs.leap * Math.max(0, order.leaps - turns.length) + costs.pattern * strayPatterns(order, draft, course);
	let firstOffers = turns[0]?.offers.length ?? 0;
	// Only a board that has all else is worth a search for its longer proofs.
	if (firstOffers < order.firstOffers && turns.length >= order.leaps && stuck.length === 0 && miss + wishes <= most) {
		firstOffers = firstOffersOf(job, draft, order.depth, order.firstOffers);
	}
	miss += costs.firstOffer * Math.max(0, order.firstOffers - firstOffers);
	const cost = miss + wishes;
	if (cost > most + (stuck.length > 0 ? leeway : 0)) return undefined;
	return {ground, lights, course, longest, firstOffers, miss, cost};
}

export function isBetter(draft: Rated, other: Rated): boolean {
	return (draft.miss - other.miss || draft.cost - other.cost) < 0;
}
