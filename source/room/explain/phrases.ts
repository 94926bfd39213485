import {cellName, columnName} from '../../board/coordinates.js';
import type {Cell} from '../../board/grid.js';
import {plainVoice} from '../../board/rules/plain.js';
import {isDark} from '../../board/rules/shape.js';
import type {Findings} from '../../board/rules/sight.js';
import type {PieceState} from '../../board/rules/words.js';
import type {Fact} from '../../solver/ruled/proof.js';
import {capitalised, counted, listed} from '../../text/phrases.js';
import {type Case, type Clue, hiddenIn, pieceFormOf, shownBy, totalOf, trapsIn, unknownOf, voiceOf} from './case.js';

/** A quoted letter keeps its case. */
export function sentence(clause: string): string {
	return `${capitalised(clause)}.`;
}

export function namesOf({sight}: Case, cells: readonly Cell[], last = 'and'): string {
	const names = cells.toSorted((a, b) => a - b).map(cell => cellName(sight, cell));
	return listed(names, last);
}

export function pieceOf(state: Case, fact: Fact): PieceState {
	const {tiles} = fact;
	const named = (cells: readonly Cell[]): string[] => cells.map(cell => cellName(state.sight, cell));
	const all = named(tiles);
	return {
		first: all[0] ?? '',
		form: pieceFormOf(state, fact),
		all,
		traps: named(trapsIn(state, tiles)),
		hidden: named(hiddenIn(state, tiles)),
	};
}

/** A fact as something to look at. `isBrief` leaves out the rule's word for a clue. */
export function nameOf(state: Case, fact: Fact, isBrief = false): string {
	const {reach, law} = state.frame.rules;
	const noun = isBrief ? undefined : (voiceOf(state, fact)?.noun ?? reach.noun);
	switch (fact.kind) {
		case 'clue':
			return `${noun ? `the ${noun} at ` : ''}${cellName(state.sight, fact.cell)}`;
		case 'row':
			return `row ${fact.index + 1}`;
		case 'column':
			return `column ${columnName(fact.index)}`;
		case 'count':
			return 'the trap count';
		case 'piece':
			return law?.speech.name(pieceOf(state, fact)) ?? '';
		case 'law':
			return law?.speech.whole?.name ?? '';
	}
}

/** Whether a clue's true number is just a count of traps. */
export function countsTraps(state: Case, clue: Clue): boolean {
	return voiceOf(state, clue)?.measure === plainVoice.measure;
}

/** The true numbers that a clue may stand for; undefined where it could be anything. */
export function meaningsOf(state: Case, clue: Clue): readonly number[] | undefined {
	const {secret, meanings} = voiceOf(state, clue) ?? {};
	const shown = shownBy(state, clue);
	const meant = unknownOf(state, clue)?.values.map(value => secret?.means(shown, value)) ??
		meanings?.(shown) ?? [shown];
	return meant.every(number => number !== undefined) ? meant : undefined;
}

/** What a fact says, as a clause. */
export function statementOf(state: Case, fact: Fact): string {
	const {law} = state.frame.rules;
	const voice = voiceOf(state, fact);
	if (fact.kind === 'piece') return law?.speech.asks(pieceOf(state, fact)) ?? '';
	if (fact.kind === 'clue' && voice) {
		const {unknown = -1, values = []} = unknownOf(state, fact) ?? {};
		const why = state.told[unknown] === state.domains[unknown] ? '' : ` (${voice.secret?.exclusion})`;
		return `${nameOf(state, fact)} ${voice.speech.says(shownBy(state, fact), values)}${why}`;
	}
	const total = totalOf(state, fact) ?? 0;
	if (fact.kind !== 'count') return `${nameOf(state, fact)} totals ${total}`;
	const left = total - trapsIn(state, fact.tiles).length;
	return left <= 0 ? `the room has only ${total} traps` : `the room has ${counted(left, 'trap')} left to find`;
}

/** "a trap at B2", or "traps at B2 (dark) and C2 (light)"; empty where the fact has none. */
function trapsAt(state: Case, fact: Fact): string {
	const hasShades = voiceOf(state, fact)?.isChequered;
	const names = trapsIn(state, fact.tiles)
		.sort((a, b) => a - b)
		.map(cell => `${hasShades ? (isDark(state.sight, cell) ? 'dark ' : 'light ') : ''}${cellName(state.sight, cell)}`);
	if (names.length === 0) return '';
	return `${names.length === 1 ? 'a trap' : `${names.length} traps,`} at ${listed(names)}`;
}

/** "B2 and B3 are safe and C4 is a trap". */
export function claimOf(state: Case, {safe = [], traps = [], secrets = []}: Partial<Findings>): string {
	const said = (cells: readonly Cell[], one: string, many: string): string[] =>
		cells.length === 0 ? [] : [`${namesOf(state, cells)} ${cells.length === 1 ? one : many}`];
	const unknowns = secrets.map(({unknown, values}) => state.frame.secret?.states(state.sight, unknown, values) ?? '');
	return [...unknowns, ...said(traps, 'is a trap', 'are traps'), ...said(safe, 'is safe', 'are safe')].join(', and ');
}

/** The statement of a fact, with the traps that it has so far where those bear on it. */
export function standingOf(state: Case, fact: Fact): string {
	const statement = statementOf(state, fact);
	const isLine = fact.kind !== 'count' && totalOf(state, fact) !== undefined;
	const traps = isLine || (fact.kind === 'clue' && !voiceOf(state, fact)?.cases) ? trapsAt(state, fact) : '';
	if (traps === '') return statement;
	return statement.includes(',') ? `${statement}. It has ${traps}` : `${statement} and has ${traps}`;
}
