import type {Cell} from '../../board/grid.js';
import {type Deduction, type Knowledge, type MadeDeduction, undecided} from './engine/knowledge.js';
import {fromTwo} from './engine/pairs.js';
import {fromOne} from './engine/singles.js';

/** What an entry's facts show now. A long step is not worked out again: it stands if all that it read still does. */
function again(knowledge: Knowledge, entry: MadeDeduction): Deduction | undefined {
	const {facts, before} = entry;
	if (!before) return facts.length === 1 ? fromOne(knowledge, facts[0]!) : fromTwo(knowledge, facts[0]!, facts[1]!);
	const isAsBefore = (tile: Cell): boolean => before.values[tile] === undecided || knowledge.values[tile] !== undecided;
	const stands =
		facts.every(fact => knowledge.frame.tiles[fact]!.every(isAsBefore)) &&
		knowledge.domains.every((domain, unknown) => (domain & ~before.domains[unknown]!) === 0);
	return stands ? entry : undefined;
}

function replay(start: Knowledge, entries: readonly MadeDeduction[], cell: Cell, log?: MadeDeduction[]): Knowledge {
	const knowledge = start.copy();
	knowledge.log = log;
	for (const entry of entries) {
		if (knowledge.values[cell] !== undecided) break;
		const deduction = again(knowledge, entry);
		if (deduction) knowledge.apply(deduction);
	}
	return knowledge;
}

/** The entries that could have led to the cell. */
function ancestorsOf({frame}: Knowledge, log: readonly MadeDeduction[], cell: Cell): MadeDeduction[] {
	const read = new Set([cell]);
	const ancestors: MadeDeduction[] = [];
	for (const entry of log.toReversed()) {
		const gives = [...entry.safe, ...entry.traps].some(tile => read.has(tile));
		if (!gives && !(entry.domains && ancestors.length > 0)) continue;
		ancestors.unshift(entry);
		for (const fact of entry.facts) for (const tile of frame.tiles[fact]!) read.add(tile);
	}
	return ancestors;
}

/** Follows only those entries of a log that the cell cannot do without. The result's own log holds them. */
export function trimmed(start: Knowledge, log: readonly MadeDeduction[], cell: Cell): Knowledge {
	let entries = ancestorsOf(start, log, cell);
	const dropping = (dropped: readonly MadeDeduction[]): void => {
		const fewer = entries.filter(entry => !dropped.includes(entry));
		if (replay(start, fewer, cell).values[cell] !== undecided) entries = fewer;
		else if (dropped.length > 1) {
			dropping(dropped.slice(0, dropped.length >> 1));
			dropping(dropped.slice(dropped.length >> 1));
		}
	};
	const hardestFirst = entries.slice(0, -1).toReversed();
	if (hardestFirst.length > 0) dropping(hardestFirst.sort((a, b) => b.facts.length - a.facts.length));
	return replay(start, entries, cell, []);
}
