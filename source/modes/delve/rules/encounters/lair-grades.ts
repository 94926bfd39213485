import {cellName} from '../../../../board/coordinates.js';
import type {Cell} from '../../../../board/grid.js';
import {digWords} from '../../../../room/answer.js';
import type {DigGrade} from '../../../../room/play.js';
import {applyChains} from '../../../../solver/sums/deduce/chains.js';
import {cluesBehind, Tracer} from '../../../../solver/sums/deduce/tracer.js';
import {load, webOfPosition} from '../../../../solver/sums/deduce/unknowns.js';
import type {Clue, Position} from '../../../../solver/sums/position.js';
import {listed} from '../../../../text/phrases.js';
import type {Dig} from '../model/events.js';

function traced(position: Position): Tracer {
	const tracer = new Tracer(webOfPosition(position));
	load(tracer, position);
	tracer.traceSingles();
	return tracer;
}

/** The tiles that are harmless to dig, and the stronger monsters whose level is certain. */
function settledBy({low, high}: Tracer, {hidden, strength, proven}: Position): {safe: Cell[]; traps: Cell[]} {
	const isSafe = (cell: Cell): boolean => (high[cell] as number) <= strength;
	return {
		safe: hidden.filter(isSafe),
		traps: hidden.filter(cell => !isSafe(cell) && low[cell] === high[cell] && !proven.has(cell)),
	};
}

/** All that one clue at a time shows. */
export function plainFindings(position: Position): {safe: Cell[]; traps: Cell[]} {
	return settledBy(traced(position), position);
}

function proofOf(position: Position, cell: Cell): {grade: DigGrade; clues: Clue[]; settled: Dig['settled']} {
	const tracer = traced(position);
	const isProven = (): boolean => (tracer.high[cell] as number) <= position.strength;
	const nothing = {clues: [], settled: {safe: [], traps: []}};
	if (isProven()) return {grade: 'plain', ...nothing};
	while (!isProven() && tracer.tracePairs());
	if (isProven()) {
		const clues = cluesBehind(tracer.findingsOn([cell])).map(index => position.clues[index] as Clue);
		const narrow = traced({...position, clues});
		while (narrow.tracePairs());
		return {grade: 'leap', clues, settled: settledBy(narrow, position)};
	}
	const known = settledBy(tracer, position).safe;
	applyChains(tracer, position.stock);
	if (!isProven()) return {grade: 'guess', ...nothing};
	const safe = settledBy(tracer, position).safe.filter(other => !known.includes(other));
	return {grade: 'deep', clues: position.clues.filter(({cells}) => cells.includes(cell)), settled: {safe, traps: []}};
}

/** Grades a harmless dig in a lair by the same scale as one among traps. */
export function gradeFight(position: Position, cell: Cell, isGiven: boolean): Omit<Dig, 'opened'> {
	if (isGiven) return {cell, grade: 'plain', lights: {clues: [], tiles: []}, settled: {safe: [], traps: []}, isGiven};
	const {grade, clues, settled} = proofOf(position, cell);
	const lights = {clues: clues.map(({source}) => source.index), tiles: [...new Set(clues.flatMap(clue => clue.cells))]};
	const name = cellName(position, cell);
	const reasons = {
		leap: `${listed(lights.clues.map(clue => cellName(position, clue)))} prove ${name} harmless.`,
		deep: `Only many facts together prove ${name} harmless.`,
		guess: `${name} could have been too strong.`,
	};
	return {
		cell,
		grade,
		lights,
		settled: {...settled, safe: settled.safe.filter(other => other !== cell)},
		isGiven,
		answer: grade === 'plain' ? undefined : `${digWords[grade]}! ${reasons[grade]}`,
	};
}
