import type {Cell} from '../../board/grid.js';
import type {Findings} from '../../board/rules/sight.js';
import {amountOf} from '../../board/rules/words.js';
import {counted, listed} from '../../board/text.js';
import type {Fact} from '../../solver/ruled/proof.js';
import {bitsOf, type Case, type Clue, given, hiddenIn, measuresOf, totalOf, trapsIn} from './case.js';
import {claimOf, countsTraps, meaningsOf, nameOf, namesOf, pieceOf, sentence, statementOf, trapsAt} from './phrases.js';
import {casesUnder, type Share} from './shares.js';

/** One fact, at one point of an argument. */
export type Thought = {readonly state: Case; readonly fact: Fact; readonly shares: readonly Share[]};

/** The statement of a fact, with the traps that it has so far where those bear on it. */
function standingOf(state: Case, fact: Fact): string {
	const statement = statementOf(state, fact);
	const isLine = fact.kind === 'row' || fact.kind === 'column';
	const traps = isLine || (fact.kind === 'clue' && !state.frame.rules.voice.cases) ? trapsAt(state, fact) : '';
	if (traps === '') return statement;
	return statement.includes(',') ? `${statement}. It has ${traps}` : `${statement} and has ${traps}`;
}

function trapsAmong(counts: readonly number[], tiles: number): string {
	const [least = 0, most = 0] = [counts[0], counts.at(-1)];
	if (least === most) return least === 0 ? 'no trap' : `exactly ${counted(least, 'trap')}`;
	if (most - least >= counts.length) return `${amountOf(counts)} traps`;
	if (least === 0) return `at most ${counted(most, 'trap')}`;
	return most === tiles ? `at least ${counted(least, 'trap')}` : `${amountOf(counts)} traps`;
}

function shareSentences(state: Case, {fact, tiles, manner, amounts}: Share): string {
	const names = namesOf(state, tiles);
	const layoutOf = (layout: number): string =>
		layout === 0
			? 'none of them'
			: `just ${namesOf(
					state,
					bitsOf(layout).map(bit => tiles[bit] as Cell),
				)}`;
	const claim = {
		count: () => `${names} hold ${trapsAmong(amounts, tiles.length)}`,
		weight: () => `${names} ${state.frame.rules.voice.speech.shares?.(amounts)}`,
		list: () => `among ${names} the traps are ${amounts.map(layoutOf).join(', or ')}`,
	}[manner]();
	const elsewhere = hiddenIn(state, fact.tiles).filter(cell => !tiles.includes(cell));
	const isShort = manner === 'count' && amounts[0] !== 0 && elsewhere.length > 0 && elsewhere.length < 5;
	const isSum = totalOf(state, fact) !== undefined || (fact.kind === 'clue' && countsTraps(state));
	const standing = standingOf(state, fact);
	if (!(isShort && isSum))
		return standing.includes(',') ? `${sentence(standing)} So ${claim}.` : sentence(`${standing}, so ${claim}`);
	return `${sentence(standing)} Only ${counted(elsewhere.length, 'trap')} can lie on ${namesOf(state, elsewhere)}, so ${claim}.`;
}

/** What a clue would measure in some case: "it would see 1 to 3". */
function wouldBe({state, shares}: Thought, clue: Clue, supposed: Partial<Findings> = {}): string {
	const agrees = ({tiles}: Case): boolean =>
		!supposed.safe?.some(cell => tiles[cell] === 1) && !supposed.traps?.some(cell => tiles[cell] === 0);
	const cases = casesUnder(state, shares).filter(agrees);
	const measures = [...new Set(cases.flatMap(each => measuresOf(given(each, supposed), clue)))].sort((a, b) => a - b);
	const meanings = meaningsOf(state, clue) ?? [];
	const [least = 0, most = 0] = [measures[0], measures.at(-1)];
	let amount = amountOf(measures);
	if (least < most && meanings.every(meaning => meaning < least)) amount = `at least ${least}`;
	if (least < most && meanings.every(meaning => meaning > most)) amount = `at most ${most}`;
	return `it ${state.frame.rules.voice.speech.would(amount)}`;
}

/** Gives each finding the reason why its opposite fails, and says together those that have the same one. */
function byOpposites(state: Case, {safe, traps}: Findings, failureOf: (supposed: Partial<Findings>) => string): string {
	const sentences = (cells: readonly Cell[], areSafe: boolean): string[] => {
		const failures = cells.map(cell => failureOf(areSafe ? {traps: [cell]} : {safe: [cell]}));
		return [...new Set(failures)].map(failure => {
			const alike = cells.filter((_, index) => failures[index] === failure);
			const names = namesOf(state, alike, 'or');
			const claim = claimOf(state, areSafe ? {safe: alike} : {traps: alike});
			return `${areSafe ? `With a trap on ${names}` : `With ${names} safe`}, ${failure}, so ${claim}.`;
		});
	};
	return [...sentences(traps, false), ...sentences(safe, true)].join(' ');
}

function fromSum({state, fact, shares}: Thought, total: number, news: Findings): string {
	const claim = claimOf(state, news);
	const missing = total - trapsIn(state, fact.tiles).length;
	const standing = sentence(standingOf(state, fact));
	if (shares.length > 0) {
		const reason = news.safe.length > 0 ? 'Those tiles use up' : 'Those tiles cannot hold all of';
		return `${standing} ${reason} the ${missing} ${missing < total && fact.kind !== 'count' ? 'more ' : ''}that it needs, so ${claim}.`;
	}
	if (total === 0) return sentence(`${statementOf(state, fact)}, so ${claim}`);
	if (missing === 0)
		return `${standing} ${fact.kind === 'count' ? 'All are found' : 'That is all it needs'}, so ${claim}.`;
	const needs =
		fact.kind === 'count' ? 'It' : `It needs ${missing < total ? `${missing} more` : counted(missing, 'trap')} and`;
	return `${standing} ${needs} has only ${counted(missing, 'tile')} left, so ${claim}.`;
}

function fromClue(thought: Thought, clue: Clue, news: Findings): string {
	const {state, shares} = thought;
	const meanings = meaningsOf(state, clue);
	const isCount = countsTraps(state) && shares.every(({manner}) => manner === 'count');
	const isOwn = [...news.safe, ...news.traps].every(cell => !shares.some(({tiles}) => tiles.includes(cell)));
	if (isCount && isOwn && meanings?.length === 1) return fromSum(thought, meanings[0] as number, news);
	const standing = sentence(standingOf(state, clue));
	const hidden = hiddenIn(state, clue.tiles).length;
	const room =
		shares.length > 0 ? 'With those tiles' : `With ${hidden === 0 ? 'no tile' : counted(hidden, 'tile')} hidden`;
	if (news.secrets.length > 0)
		return `${standing} ${room}, ${wouldBe(thought, clue).replace('would count', 'counts')}, so ${claimOf(state, news)}.`;
	if (!isCount || shares.length > 0) {
		return `${standing} ${byOpposites(state, news, supposed => wouldBe(thought, clue, supposed))}`;
	}
	const only = measuresOf(state, clue).filter(measure => meanings?.includes(measure));
	return `${standing} ${room}, it can only be ${amountOf(only)}, so ${claimOf(state, news)}.`;
}

function wholeFault({frame, tiles, sight}: Case): string {
	return frame.rules.law?.speech.whole?.broken(frame.shape, tiles, sight.trapCount) ?? '';
}

function conclusion(thought: Thought, news: Findings): string {
	const {state, fact} = thought;
	if (fact.kind === 'clue') return fromClue(thought, fact, news);
	if (fact.kind === 'law') return byOpposites(state, news, supposed => wholeFault(given(state, supposed)));
	const total = totalOf(state, fact);
	return total === undefined
		? sentence(`${statementOf(state, fact)}, so ${claimOf(state, news)}`)
		: fromSum(thought, total, news);
}

function contradiction(thought: Thought): string {
	const {state, fact, shares} = thought;
	if (fact.kind === 'law') return `But then ${wholeFault(state)}.`;
	if (fact.kind === 'clue') return `But ${statementOf(state, fact)}, and ${wouldBe(thought, fact)}.`;
	if (fact.kind === 'piece') {
		if (shares.length > 0) return `But that cannot be, since ${statementOf(state, fact)}.`;
		return `But then ${state.frame.rules.law?.speech.broken(pieceOf(state, fact))}.`;
	}
	const total = totalOf(state, fact) ?? 0;
	const cases = casesUnder(state, shares);
	const least = Math.min(...cases.map(each => trapsIn(each, fact.tiles).length));
	const most = Math.max(...cases.map(each => trapsIn(each, fact.tiles).length + hiddenIn(each, fact.tiles).length));
	const held = least > total ? `at least ${least}` : most < total ? `at most ${most}` : 'more or fewer';
	const asked = fact.kind === 'count' ? `the room has ${total} traps` : statementOf(state, fact);
	return `But ${asked}, and it would hold ${held}.`;
}

/** A sentence or two for each fact of a thought. Without `news`, the thought is a contradiction. */
export function thoughtText(thought: Thought, news: Findings | undefined): string[] {
	const shares = thought.shares.map(share => shareSentences(thought.state, share));
	return [...shares, news ? conclusion(thought, news) : contradiction(thought)];
}

export function trialText(state: Case, facts: readonly Fact[], news: Findings): string {
	const names = listed(facts.map(fact => nameOf(state, fact, true)));
	return `Try each way of meeting ${names} together. In every one, ${claimOf(state, news)}.`;
}
