import type {Cell} from '../../board/grid.js';
import type {Findings, Sight} from '../../board/rules/sight.js';
import type {Frame} from './engine/frame.js';
import type {Knowledge} from './engine/knowledge.js';
import {matchSecrets} from './engine/secrets.js';
import {fromOne} from './engine/singles.js';
import {broken} from './engine/table.js';
import type {Fact} from './proof.js';
import {findingsSince, knowledgeOf, narrowTo} from './reading.js';
import {Layouts} from './search/layouts.js';
import {sureTiles} from './search/long-proof.js';

function numberOf(frame: Frame, fact: Fact): number {
	if (fact.kind === 'clue') return fact.cell;
	if (fact.kind === 'row') return frame.area + fact.index;
	if (fact.kind === 'column') return frame.area + frame.shape.height + fact.index;
	if (fact.kind !== 'piece') return fact.kind === 'count' ? frame.count : frame.wholeLaw;
	const key = String(fact.tiles);
	return frame.tiles.findIndex((tiles, index) => index >= frame.firstPiece && String(tiles) === key);
}

function drawOne(knowledge: Knowledge, fact: number): boolean {
	const {known, traps} = knowledge;
	const fits = knowledge.tables[fact]!.some(
		(table, value) => (knowledge.domainOf(fact) >> value) & 1 && table.forced(known[fact]!, traps[fact]!) !== broken,
	);
	const deduction = fromOne(knowledge, fact);
	if (deduction) knowledge.apply(deduction);
	return fits;
}

function drawTogether(knowledge: Knowledge, facts: readonly number[]): boolean {
	const layouts = new Layouts(knowledge, facts);
	if (!layouts.exists()) return false;
	const model = layouts.model();
	const read = knowledge
		.undecidedTiles()
		.filter(tile => facts.some(fact => knowledge.frame.tiles[fact]!.includes(tile)));
	const sure = [...sureTiles(layouts, model, read)];
	const domains = knowledge.domains.map((domain, unknown) => {
		let kept = domain;
		for (let value = 0; domain >> value !== 0; value++) {
			if ((domain >> value) & 1 && !layouts.allowsSecret(unknown, value)) kept &= ~(1 << value);
		}
		return kept;
	});
	for (const tile of sure) knowledge.decide(tile, model.traps[tile]!);
	knowledge.narrow(domains);
	return true;
}

function implied(
	sight: Sight,
	assumed: Partial<Findings>,
	factsIn: (frame: Frame) => readonly number[],
): Findings | undefined {
	const start = knowledgeOf(sight);
	const {frame} = start;
	for (const cell of assumed.safe ?? []) start.decide(cell, 0);
	for (const cell of assumed.traps ?? []) start.decide(cell, 1);
	narrowTo(start, assumed.secrets ?? []);
	const facts = factsIn(frame);
	const isOnShow = facts.every(fact => fact >= frame.count || start.tables[fact]);
	if (!isOnShow || !matchSecrets(start.domains, frame.exclusive, start.domains.slice().fill(0))) return undefined;
	const end = start.copy();
	const fits = facts.length === 1 && facts[0]! < frame.count ? drawOne(end, facts[0]!) : drawTogether(end, facts);
	return fits ? findingsSince(start, end) : undefined;
}

/**
 * All that these facts show together, given the sight and what is assumed. Undefined where they contradict that, or one
 * is not on show. What is assumed of a tile that the sight has decided is passed over.
 */
export function impliedBy(sight: Sight, facts: readonly Fact[], assumed: Partial<Findings> = {}): Findings | undefined {
	return implied(sight, assumed, frame => facts.map(fact => numberOf(frame, fact)));
}

/** The same for one clue: with the player's flags assumed to be traps, this is a chord. */
export function impliedByClue(sight: Sight, cell: Cell, assumed: Partial<Findings> = {}): Findings | undefined {
	return implied(sight, assumed, () => [cell]);
}
