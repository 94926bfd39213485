import type {Cell} from '../../board/grid.js';
import {amountOf} from '../../board/rules/words.js';
import {counted} from '../../text/phrases.js';
import {bitsOf, type Case, hiddenIn, totalOf, voiceOf} from './case.js';
import {countsTraps, namesOf, sentence, standingOf} from './phrases.js';
import type {Share} from './shares.js';

function trapsAmong(counts: readonly number[], tiles: number): string {
	const [least = 0, most = 0] = [counts[0], counts.at(-1)];
	if (least === most) return least === 0 ? 'no trap' : `exactly ${counted(least, 'trap')}`;
	if (most - least >= counts.length) return `${amountOf(counts)} traps`;
	if (least === 0) return `at most ${counted(most, 'trap')}`;
	return most === tiles ? `at least ${counted(least, 'trap')}` : `${amountOf(counts)} traps`;
}

/** What a fact says of the tiles that it shares with another. */
export function shareText(state: Case, {fact, tiles, manner, amounts}: Share): string {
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
		weight: () => `${names} ${voiceOf(state, fact)?.speech.shares?.(amounts)}`,
		list: () => `of ${names}, the traps are either ${amounts.map(layoutOf).join(' or ')}`,
	}[manner]();
	const elsewhere = hiddenIn(state, fact.tiles).filter(cell => !tiles.includes(cell));
	const isShort = manner === 'count' && amounts[0] !== 0 && elsewhere.length > 0 && elsewhere.length < 5;
	const isSum = totalOf(state, fact) !== undefined || (fact.kind === 'clue' && countsTraps(state, fact));
	const standing = standingOf(state, fact);
	if (!(isShort && isSum))
		return standing.includes(',') ? `${sentence(standing)} So ${claim}.` : sentence(`${standing}, so ${claim}`);
	return `${sentence(standing)} At most ${counted(elsewhere.length, 'trap')} can lie on ${namesOf(state, elsewhere)}, so ${claim}.`;
}
