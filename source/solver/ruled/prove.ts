import {type Cell, distanceBetween} from '../../board/grid.js';
import {type Findings, type Sight, seen} from '../../board/rules/sight.js';
import {InputError} from '../../text/input-error.js';
import {advance, easiestFirst} from './advance.js';
import {trimmed} from './chain.js';
import {type Deduction, type Knowledge, undecided} from './engine/knowledge.js';
import {allPairs, closePairs} from './engine/pairs.js';
import {closePlain, plainRound} from './engine/singles.js';
import type {Guess, Proof, ProvenGrade} from './proof.js';
import {findingsSince, knowledgeOf, proofOf} from './reading.js';
import {type Model, mostCountedTiles} from './search/few-facts.js';
import {Layouts, liveFacts} from './search/layouts.js';
import {longProof, sureTiles} from './search/long-proof.js';
import {type Effort, forHints, shortProof} from './search/short-proof.js';

const forOneTile: Effort = {facts: 8, finding: 15_000, shortening: 8_000};

function modelOf(layouts: Layouts): Model {
	if (!layouts.exists()) throw new InputError('No layout of traps fits what this room shows.');
	return layouts.model();
}

/** A model of just the facts that short proofs use, which is quick to find. */
function localModelOf(knowledge: Knowledge): Model {
	const last = knowledge.frame.count - (knowledge.tilesLeft <= mostCountedTiles ? 0 : 1);
	const facts = liveFacts(knowledge).filter(fact => fact <= last);
	return modelOf(new Layouts(knowledge, facts));
}

function logging(start: Knowledge): Knowledge {
	const knowledge = start.copy();
	knowledge.log = [];
	return knowledge;
}

/** Draws the steps of one fact, and then of two, until the cell is decided. Gives the grade of those, or else "deep". */
function reachFor(knowledge: Knowledge, cell: Cell): ProvenGrade {
	let grade: ProvenGrade = 'plain';
	while (knowledge.values[cell] === undecided) {
		if (plainRound(knowledge)) continue;
		const pairs = easiestFirst(knowledge, allPairs(knowledge));
		if (pairs.length === 0) return 'deep';
		grade = 'leap';
		const direct = pairs.find(({safe, traps}) => safe.includes(cell) || traps.includes(cell));
		for (const pair of direct ? [direct] : pairs) knowledge.apply(pair);
	}
	return grade;
}

/** Proves that a cell has this value, or gives a layout in which it has the other. */
function prove(sight: Sight, cell: Cell, value: number): Proof | Model {
	const start = knowledgeOf(sight);
	const knowledge = logging(start);
	const grade = reachFor(knowledge, cell);
	if (knowledge.values[cell] === 1 - value) return modelOf(new Layouts(knowledge));
	if (grade === 'deep') {
		const model = localModelOf(knowledge);
		let step = model.traps[cell] === value ? shortProof(knowledge, model, forOneTile, {left: 0}, cell) : undefined;
		if (!step) {
			const layouts = new Layouts(knowledge, undefined, model);
			if (layouts.allows(cell, 1 - value)) return layouts.model();
			step = longProof(knowledge, layouts.used, cell, value);
		}
		knowledge.apply(step);
	}
	return proofOf(start, trimmed(start, knowledge.log!, cell), cell, grade);
}

/**
 * The weakest reasoning that proves a tile safe; or, where none does, a layout with a trap on it. Like all here that
 * searches, it throws TooHard where it can settle neither.
 */
export function gradeDig(sight: Sight, cell: Cell): Proof | Guess {
	const result = prove(sight, cell, 0);
	if ('grade' in result) return result;
	return {grade: 'guess', cell, layout: [...sight.shown.keys()].filter(tile => result.traps[tile] === 1)};
}

/** The weakest reasoning that proves a tile a trap, if any does. */
export function proveTrap(sight: Sight, cell: Cell): Proof | undefined {
	const result = prove(sight, cell, 1);
	return 'grade' in result ? result : undefined;
}

/** All that reasoning up to this grade shows without opening a tile. Under "deep", unknowns are narrowed as by leaps. */
export function findingsOf(sight: Sight, grade: ProvenGrade): Findings {
	const start = knowledgeOf(sight);
	const knowledge = start.copy();
	(grade === 'plain' ? closePlain : closePairs)(knowledge);
	if (grade === 'deep') {
		const layouts = new Layouts(knowledge);
		const model = modelOf(layouts);
		const sure = [...sureTiles(layouts, model, knowledge.undecidedTiles())];
		for (const tile of sure) knowledge.decide(tile, model.traps[tile]!);
	}
	return findingsSince(start, knowledge);
}

/** The last resort of a hint: any tile that all the facts together prove safe. */
export function anyProof(knowledge: Knowledge): Deduction | undefined {
	const layouts = new Layouts(knowledge);
	const model = modelOf(layouts);
	const candidates = knowledge.undecidedTiles().filter(tile => model.traps[tile] === 0);
	const [cell] = sureTiles(layouts, model, candidates);
	return cell === undefined ? undefined : longProof(knowledge, layouts.used, cell, 0);
}

/** The easiest dig, and of those that are found together the nearest. Undefined where no hidden tile is provably safe. */
export function easiestDig(sight: Sight, near: Cell = 0): Proof | undefined {
	const start = knowledgeOf(sight);
	const knowledge = logging(start);
	knowledge.found.push(...start.frame.floor.filter(cell => sight.tiles[cell] === seen.safe));
	let model: Model | undefined;
	const longest = advance(knowledge, () => {
		model ??= localModelOf(knowledge);
		return shortProof(knowledge, model, forHints, {left: 0}) ?? anyProof(knowledge);
	});
	if (longest === 0) return undefined;
	const [cell] = knowledge.found.sort((a, b) => distanceBetween(sight, near, a) - distanceBetween(sight, near, b));
	const grade = longest === 1 ? 'plain' : longest === 2 ? 'leap' : 'deep';
	return proofOf(start, trimmed(start, knowledge.log!, cell!), cell!, grade);
}
