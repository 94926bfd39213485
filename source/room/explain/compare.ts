import type {Cell} from '../../board/grid.js';
import {type Findings, noFindings} from '../../board/rules/sight.js';
import {counted} from '../../text/phrases.js';
import {type Case, type Clue, hiddenIn, shownBy, trapsIn} from './case.js';
import {claimOf, countsTraps, nameOf, namesOf} from './phrases.js';

/** A clue, and what it counts on the tiles that another does not read. */
type Side = {readonly clue: Clue; readonly traps: number; readonly hidden: readonly Cell[]};

/** `news` is undefined where the two cannot both hold. */
export type Comparison = {readonly news: Findings | undefined; readonly text: string};

function sideOf(state: Case, clue: Clue, other: Clue): Side {
	const own = clue.tiles.filter(cell => !other.tiles.includes(cell));
	return {clue, traps: trapsIn(state, own).length, hidden: hiddenIn(state, own)};
}

function holding(state: Case, {clue, traps, hidden}: Side): string {
	if (traps === 0 && hidden.length > 0) return `${nameOf(state, clue, true)} has only ${namesOf(state, hidden)}`;
	const more = hidden.length > 0 ? ` and the hidden ${namesOf(state, hidden)}` : '';
	return `${nameOf(state, clue, true)} has ${traps === 0 ? 'no trap' : counted(traps, 'trap')}${more}`;
}

/** What follows where two sides must be equal, and the first has the most that the second can have, or more. */
function asEquals(more: Side, fewer: Side): Findings | undefined {
	const lead = more.traps - fewer.traps - fewer.hidden.length;
	if (lead > 0) return undefined;
	return lead === 0 ? {...noFindings, safe: more.hidden, traps: fewer.hidden} : noFindings;
}

/** What follows where two sides must differ, and only the second has a tile left to decide that. */
function asUnequals(fixed: Side, open: Side): Findings | undefined {
	if (fixed.hidden.length > 0 || open.hidden.length > 1) return noFindings;
	if (fixed.traps === open.traps) return open.hidden.length > 0 ? {...noFindings, traps: open.hidden} : undefined;
	return fixed.traps === open.traps + 1 ? {...noFindings, safe: open.hidden} : noFindings;
}

/** Under a key, two clues count the same if they show the same letter, and otherwise do not, whatever the key is. */
export function compared(state: Case, first: Clue, second: Clue): Comparison | undefined {
	if (state.frame.secret?.aid !== 'key' || !countsTraps(state, first)) return undefined;
	const sides = [sideOf(state, first, second), sideOf(state, second, first)] as const;
	const areEqual = shownBy(state, first) === shownBy(state, second);
	const news = (areEqual ? asEquals : asUnequals)(...sides);
	const names = namesOf(state, [first.cell, second.cell]);
	const premise = areEqual ? 'the same letter, so they count the same' : 'different letters, so their counts differ';
	const isApart = !first.tiles.some(cell => second.tiles.includes(cell));
	const standing = `${isApart ? '' : 'Leaving out the tiles that they share, '}${sides.map(side => holding(state, side)).join(', while ')}`;
	const end = news ? `So ${claimOf(state, news)}.` : 'That cannot be.';
	return {news, text: `${names} show ${premise}. ${standing}. ${end}`};
}
