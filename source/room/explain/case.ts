import type {Cell} from '../../board/grid.js';
import {clueOf} from '../../board/rules/clue.js';
import {clueAt} from '../../board/rules/room.js';
import type {Voice} from '../../board/rules/rule.js';
import {bitCount, maskOf} from '../../board/rules/shape.js';
import {type Findings, type Narrowed, noFindings, type Sight, seen} from '../../board/rules/sight.js';
import {type Frame, frameOf} from '../../solver/ruled/engine/frame.js';
import {narrowSecrets} from '../../solver/ruled/engine/secrets.js';
import {broken, pieceTable, type Table, trapShift} from '../../solver/ruled/engine/table.js';
import type {Fact} from '../../solver/ruled/proof.js';

/** What is known or supposed at one point of an argument. */
export type Case = {
	readonly sight: Sight;
	readonly frame: Frame;
	/** 1 for a trap, 0 for a safe tile, and -1 where that is not decided. */
	readonly tiles: Int8Array;
	/** The values that each unknown may have, as a mask. */
	readonly domains: number[];
	/** The same, without what follows only from the other unknowns, which the player has to be told. */
	readonly told: number[];
};

export type Clue = Fact & {readonly kind: 'clue'};

export function bitsOf(mask: number): number[] {
	return Array.from({length: 32 - Math.clz32(mask)}, (_, bit) => bit).filter(bit => (mask >> bit) & 1);
}

export function given(state: Case, {safe = [], traps = [], secrets = []}: Partial<Findings>): Case {
	const tiles = state.tiles.slice();
	for (const cell of safe) tiles[cell] = 0;
	for (const cell of traps) tiles[cell] = 1;
	if (secrets.length === 0) return {...state, tiles};
	const [domains, told] = [state.domains.slice(), state.told.slice()];
	for (const {unknown, values} of secrets) {
		domains[unknown] = values.reduce((mask, value) => mask | (1 << value), 0) & (domains[unknown] as number);
		told[unknown] = domains[unknown];
	}
	narrowSecrets(domains, state.frame.exclusive);
	return {...state, tiles, domains, told};
}

export function caseOf(sight: Sight): Case {
	const frame = frameOf(sight);
	const {secret} = frame;
	const tiles = Int8Array.from(sight.tiles, tile => (tile === seen.hidden ? -1 : Number(tile === seen.trap)));
	const domains = new Array<number>(secret?.unknowns(sight) ?? 0).fill((1 << (secret?.values ?? 0)) - 1);
	return given({sight, frame, tiles, domains, told: domains}, {secrets: sight.secrets});
}

export function hiddenIn({tiles}: Case, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => tiles[cell] === -1);
}

export function trapsIn({tiles}: Case, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => tiles[cell] === 1);
}

export function shownBy({sight, frame}: Case, {cell}: Clue): number {
	return clueOf(frame.rules.voice, sight.shown[cell] as number).shown;
}

/** The voice of a fact that is a clue. */
export function voiceOf({sight, frame}: Case, fact: Fact): Voice | undefined {
	return fact.kind === 'clue' ? clueOf(frame.rules.voice, sight.shown[fact.cell] as number).voice : undefined;
}

/** The form that a clue's own voice gives its tiles. */
export function formOf({sight, frame}: Case, {cell}: Clue): readonly number[] {
	return clueAt(frame.rules, frame.shape, cell, sight.shown[cell] as number).form;
}

export function pieceFormOf({sight, frame}: Case, {tiles}: Fact): number {
	return frame.rules.law?.formOf?.(frame.shape, tiles, sight.trapCount) ?? 0;
}

/** The unknown that a fact depends on, if any, with the values that it may still have. */
export function unknownOf(state: Case, fact: Fact): Narrowed | undefined {
	const unknown = fact.kind === 'clue' ? state.frame.secret?.unknownOf(fact.cell, shownBy(state, fact)) : undefined;
	return unknown === undefined ? undefined : {unknown, values: bitsOf(state.domains[unknown] as number)};
}

/** The traps that a total, the count or a piece that counts asks for; undefined for other facts. */
export function totalOf(state: Case, fact: Fact): number | undefined {
	const {sight, frame} = state;
	if (fact.kind === 'piece' && frame.rules.law?.formIsTotal) return pieceFormOf(state, fact);
	if (fact.kind === 'row') return sight.rowTotals[fact.index] ?? undefined;
	if (fact.kind === 'column') return sight.columnTotals[fact.index] ?? undefined;
	return fact.kind === 'count' ? sight.trapCount : undefined;
}

function knownMask({tiles}: Case, fact: Fact): number {
	return fact.tiles.reduce((mask, cell, index) => (tiles[cell] === -1 ? mask : mask | (1 << index)), 0);
}

/** Every true number that a clue could have in this case, whatever it shows, in rising order. */
export function measuresOf(state: Case, clue: Clue): number[] {
	const voice = voiceOf(state, clue) as Voice;
	const form = formOf(state, clue);
	const [known, traps] = [knownMask(state, clue), maskOf(clue.tiles, state.tiles)];
	const free = ((1 << form.length) - 1) & ~known;
	const layouts = voice.cases?.(form).flatMap(each => ((each.traps ^ traps) & each.read & known ? [] : each.traps));
	const measures = new Set(layouts?.map(layout => voice.measure(form, layout)));
	for (let some = free, left = layouts ? 0 : 1 << bitCount(free); left > 0; left--, some = (some - 1) & free) {
		measures.add(voice.measure(form, traps | some));
	}
	return [...measures].sort((a, b) => a - b);
}

function fromTables(state: Case, fact: Fact, tables: readonly Table[]): Findings | undefined {
	const [known, traps] = [knownMask(state, fact), maskOf(fact.tiles, state.tiles)];
	const unknown = unknownOf(state, fact);
	const answerTo = (value: number): number => (tables[value] as Table).forced(known, traps);
	const values = (unknown?.values ?? [0]).filter(value => answerTo(value) !== broken);
	if (values.length === 0) return undefined;
	const answer = values.reduce((common, value) => common & answerTo(value), broken);
	const tilesIn = (mask: number): Cell[] => fact.tiles.filter((_, index) => ((mask & ~known) >> index) & 1);
	const secrets = unknown && values.length < unknown.values.length ? [{...unknown, values}] : [];
	return {safe: tilesIn(answer), traps: tilesIn(answer >> trapShift), secrets};
}

function fromWholeLaw(state: Case, fact: Fact): Findings | undefined {
	const {rules, shape} = state.frame;
	const isBroken = ({tiles}: Case): boolean => rules.law?.breach?.(shape, tiles, state.sight.trapCount) !== undefined;
	if (isBroken(state)) return undefined;
	const hidden = hiddenIn(state, fact.tiles);
	const safe = hidden.filter(cell => isBroken(given(state, {traps: [cell]})));
	const traps = hidden.filter(cell => !safe.includes(cell) && isBroken(given(state, {safe: [cell]})));
	return {safe, traps, secrets: []};
}

/** What is new in all that one fact shows; undefined where it cannot hold. */
export function drawnFrom(state: Case, fact: Fact): Findings | undefined {
	const {frame} = state;
	const {law} = frame.rules;
	if (fact.kind === 'clue')
		return fromTables(state, fact, frame.tablesOf(fact.cell, state.sight.shown[fact.cell] as number));
	if (fact.kind === 'piece' && law)
		return fromTables(state, fact, [pieceTable(law, fact.tiles.length, pieceFormOf(state, fact))]);
	const total = totalOf(state, fact);
	if (total === undefined) return fromWholeLaw(state, fact);
	const hidden = hiddenIn(state, fact.tiles);
	const missing = total - trapsIn(state, fact.tiles).length;
	if (missing < 0 || missing > hidden.length) return undefined;
	return {...noFindings, safe: missing === 0 ? hidden : [], traps: missing === hidden.length ? hidden : []};
}

export function isEmpty({safe, traps, secrets}: Findings): boolean {
	return safe.length + traps.length + secrets.length === 0;
}
