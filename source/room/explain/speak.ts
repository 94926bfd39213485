import type {Cell} from '../../board/grid.js';
import type {Findings} from '../../board/rules/sight.js';
import {amountOf} from '../../board/rules/words.js';
import type {Fact} from '../../solver/ruled/proof.js';
import {counted, listed} from '../../text/phrases.js';
import {type Case, given, hiddenIn, measuresOf, shownBy, totalOf, trapsIn, voiceOf} from './case.js';
import {
	claimOf,
	countsTraps,
	meaningsOf,
	nameOf,
	namesOf,
	pieceOf,
	sentence,
	standingOf,
	statementOf,
} from './phrases.js';
import {casesUnder, type Share} from './shares.js';
import {shareText} from './speak-share.js';

/** One fact, at one point of an argument. */
export type Thought = {readonly state: Case; readonly fact: Fact; readonly shares: readonly Share[]};

/** The true numbers that a clue or a total could have in some case, in rising order. */
function numbersOf({state, fact, shares}: Thought, supposed: Partial<Findings> = {}): number[] {
	const agrees = ({tiles}: Case): boolean =>
		!supposed.safe?.some(cell => tiles[cell] === 1) && !supposed.traps?.some(cell => tiles[cell] === 0);
	const numbersIn = (each: Case): number[] => {
		if (fact.kind === 'clue') return measuresOf(each, fact);
		const least = trapsIn(each, fact.tiles).length;
		return Array.from({length: hiddenIn(each, fact.tiles).length + 1}, (_, more) => least + more);
	};
	const cases = casesUnder(state, shares).filter(agrees);
	return [...new Set(cases.flatMap(each => numbersIn(given(each, supposed))))].sort((a, b) => a - b);
}

/** The true numbers that a clue or a total allows; undefined where it allows any. */
function allowedBy({state, fact}: Thought): readonly number[] | undefined {
	return fact.kind === 'clue' ? meaningsOf(state, fact) : [totalOf(state, fact) ?? 0];
}

/** A long list of numbers is better said by its parity, where that is what rules them out. */
function parityOf(thought: Thought, numbers: readonly number[]): string | undefined {
	const parity = (numbers[0] ?? 0) % 2;
	const isWhy =
		numbers.every(number => number % 2 === parity) && allowedBy(thought)?.every(number => number % 2 !== parity);
	return isWhy && numbers.length > 2 ? `an ${parity === 0 ? 'even' : 'odd'} number` : undefined;
}

/** 1 where these numbers are all above what a fact allows, -1 where they are all below, and otherwise 0. */
function sideOf(thought: Thought, numbers: readonly number[]): number {
	const allowed = allowedBy(thought) ?? numbers;
	if (Math.min(...numbers) > Math.max(...allowed)) return 1;
	return Math.max(...numbers) < Math.min(...allowed) ? -1 : 0;
}

/** How a clue would fail, where its numbers have no order. */
function missOf({state, fact}: Thought, numbers: readonly number[]): string | undefined {
	return fact.kind === 'clue' ? voiceOf(state, fact)?.speech.misses?.(numbers, shownBy(state, fact)) : undefined;
}

/** "it would see at most 3". */
function wouldBe(thought: Thought, numbers: readonly number[]): string {
	const side = numbers.length > 1 ? sideOf(thought, numbers) : 0;
	const amount = [
		`at most ${numbers.at(-1)}`,
		parityOf(thought, numbers) ?? amountOf(numbers),
		`at least ${numbers[0]}`,
	][side + 1] as string;
	return (
		missOf(thought, numbers) ?? voiceOf(thought.state, thought.fact)?.speech.would(amount) ?? `it would hold ${amount}`
	);
}

function wholeFault({frame, tiles, sight}: Case): string {
	return frame.rules.law?.speech.whole?.broken(frame.shape, tiles, sight.trapCount) ?? '';
}

/** Gives each finding the reason why its opposite fails, and says together those that fail in the same way. */
function byOpposites(thought: Thought, {safe, traps}: Findings): string {
	const {state, fact} = thought;
	const sentences = (cells: readonly Cell[], areSafe: boolean): string[] => {
		const opposite = (cell: Cell): Partial<Findings> => (areSafe ? {traps: [cell]} : {safe: [cell]});
		const numbers = (cell: Cell): number[] => numbersOf(thought, opposite(cell));
		const ways = cells.map(cell =>
			fact.kind === 'law'
				? wholeFault(given(state, opposite(cell)))
				: (missOf(thought, numbers(cell)) ?? sideOf(thought, numbers(cell))),
		);
		return [...new Set(ways)].map(way => {
			const alike = cells.filter((_, index) => ways[index] === way);
			const failure =
				typeof way === 'string'
					? way
					: wouldBe(
							thought,
							[...new Set(alike.flatMap(numbers))].sort((a, b) => a - b),
						);
			const names = namesOf(state, alike, 'or');
			const claim = claimOf(state, areSafe ? {safe: alike} : {traps: alike});
			return `${areSafe ? `With a trap on ${names}` : `With ${names} safe`}, ${failure}, so ${claim}.`;
		});
	};
	return [...sentences(traps, false), ...sentences(safe, true)].join(' ');
}

/** Why a plain sum settles its tiles. */
function sumReason({state, fact, shares}: Thought, total: number, news: Findings): string {
	const missing = total - trapsIn(state, fact.tiles).length;
	const own = hiddenIn(state, fact.tiles).filter(cell => !shares.some(({tiles}) => tiles.includes(cell)));
	const amount = missing < total && fact.kind !== 'count' ? `${missing} more` : counted(missing, 'trap');
	if (missing === 0) return fact.kind === 'count' ? 'All are found' : 'That is all it needs';
	if (shares.length === 0)
		return `It needs ${amount} and has only ${own.length > 4 ? `${own.length} tiles` : namesOf(state, own)} left`;
	if (fact.kind === 'count')
		return news.safe.length > 0 ? 'Those tiles take all that is left' : `Those tiles take only ${missing - own.length}`;
	if (news.safe.length > 0) return `It needs ${amount}, and those tiles supply ${missing === 1 ? 'it' : 'them'}`;
	return `It needs ${amount}, and those tiles supply only ${missing - own.length}`;
}

function conclusion(thought: Thought, news: Findings): string {
	const {state, fact, shares} = thought;
	const claim = claimOf(state, news);
	if (fact.kind === 'law') return byOpposites(thought, news);
	if (fact.kind === 'piece' && totalOf(state, fact) === undefined)
		return sentence(`${statementOf(state, fact)}, so ${claim}`);
	const standing = sentence(standingOf(state, fact));
	const allowed = allowedBy(thought) ?? [];
	const isSum = (fact.kind !== 'clue' || countsTraps(state, fact)) && shares.every(({manner}) => manner === 'count');
	const isOwn = [...news.safe, ...news.traps].every(cell => !shares.some(({tiles}) => tiles.includes(cell)));
	const [total, otherTotal] = allowed;
	if (isSum && isOwn && total !== undefined && otherTotal === undefined) {
		if (total === 0) return `${standing} So ${claim}.`;
		const reason = sumReason(thought, total, news);
		const areNamed = news.traps.length > 0 && reason.includes(namesOf(state, news.traps));
		return `${standing} ${reason}, so ${areNamed ? (news.traps.length > 1 ? 'they are traps' : 'that is a trap') : claim}.`;
	}
	if (news.secrets.length === 0 && (!isSum || shares.length > 0)) return `${standing} ${byOpposites(thought, news)}`;

	const hidden = hiddenIn(state, fact.tiles).length;
	const room =
		shares.length > 0 ? 'With those tiles' : `With ${hidden === 0 ? 'no tile' : counted(hidden, 'tile')} hidden`;
	const numbers = numbersOf(thought);
	if (news.secrets.length > 0) return `${standing} ${room}, it counts ${amountOf(numbers)}, so ${claim}.`;
	const only = amountOf(numbers.filter(number => allowed.includes(number)));
	if (allowed.every(number => number <= Math.min(...numbers)))
		return `${standing} That makes it ${only} and no more, so ${claim}.`;
	return `${standing} ${room}, it can only be ${only}, so ${claim}.`;
}

function contradiction(thought: Thought): string {
	const {state, fact, shares} = thought;
	if (fact.kind === 'law') return `But then ${wholeFault(state)}.`;
	if (fact.kind === 'piece' && totalOf(state, fact) === undefined) {
		if (shares.length > 0) return `But that cannot be, since ${statementOf(state, fact)}.`;
		return `But then ${state.frame.rules.law?.speech.broken(pieceOf(state, fact))}.`;
	}
	const asked = fact.kind === 'count' ? `the room has ${totalOf(state, fact)} traps` : statementOf(state, fact);
	return `But ${asked}, and ${wouldBe(thought, numbersOf(thought))}.`;
}

/** A sentence or two for each fact of a thought. Without `news`, the thought is a contradiction. */
export function thoughtText(thought: Thought, news: Findings | undefined): string[] {
	const shares = thought.shares.map(share => shareText(thought.state, share));
	return [...shares, news ? conclusion(thought, news) : contradiction(thought)];
}

export function trialText(state: Case, facts: readonly Fact[], news: Findings): string {
	const names = listed(facts.map(fact => nameOf(state, fact, true)));
	return `Try each way of meeting ${names} together. In every one, ${claimOf(state, news)}.`;
}
