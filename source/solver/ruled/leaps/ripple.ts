import type {Cell} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {bitCount} from '../../../board/rules/shape.js';
import {type Findings, mergeFindings, type Narrowed, noFindings, type Sight, seen} from '../../../board/rules/sight.js';
import {type Deduction, type Knowledge, undecided} from '../engine/knowledge.js';
import {fromOne} from '../engine/singles.js';
import {lowestBit} from '../engine/table.js';
import {knowledgeOf} from '../reading.js';

/** What opening a tile uncovers. */
export type Numbers = Pick<RuledRoom, 'shown' | 'fog'>;

/** Each wave holds the tiles opened, the traps marked and the unknowns settled at once. `sight` is what is left. */
export type Ripple = {readonly waves: readonly Findings[]; readonly sight: Sight};

export function open(knowledge: Knowledge, {shown, fog}: Numbers, cell: Cell): void {
	knowledge.decide(cell, 0);
	if (!fog.includes(cell)) knowledge.showClue(cell, shown[cell]!);
}

/** Makes the plain moves that there are now, and none that follow from those. Undefined if there are none. */
export function plainWave(knowledge: Knowledge, numbers: Numbers): Findings | undefined {
	const facts = [...knowledge.pending, knowledge.frame.count];
	const deductions: Deduction[] = [];
	knowledge.pending = [];
	knowledge.isPending.fill(0);
	knowledge.steps += facts.length;
	for (const fact of facts) {
		const deduction = fromOne(knowledge, fact);
		if (deduction) deductions.push(deduction);
	}
	const wave = {safe: [] as Cell[], traps: [] as Cell[], secrets: [] as Narrowed[]};
	for (const {facts, safe, traps, domains} of deductions) {
		for (const cell of safe) {
			if (knowledge.values[cell] !== undecided) continue;
			open(knowledge, numbers, cell);
			wave.safe.push(cell);
		}
		for (const cell of traps) {
			if (knowledge.values[cell] === undecided) wave.traps.push(cell);
			knowledge.decide(cell, 1);
		}
		// Only a settled unknown can be drawn on the board, so "1 or 2" is not kept: a proof that needs it names its clue.
		const unknown = knowledge.unknowns[facts[0]!]!;
		if (domains && bitCount(domains[unknown]!) === 1 && knowledge.narrow(domains)) {
			wave.secrets.push({unknown, values: [lowestBit(domains[unknown]!)]});
		}
	}
	return wave.safe.length + wave.traps.length + wave.secrets.length > 0 ? wave : undefined;
}

export function makePlainMoves(knowledge: Knowledge, numbers: Numbers): void {
	while (plainWave(knowledge, numbers));
}

function sightAfter({shown, fog}: Numbers, sight: Sight, {safe, traps, secrets}: Findings): Sight {
	const tiles = [...sight.tiles];
	for (const cell of safe) tiles[cell] = seen.open;
	for (const cell of traps) tiles[cell] = seen.trap;
	return {
		...sight,
		tiles: tiles.join(''),
		shown: sight.shown.map((number, cell) => (safe.includes(cell) && !fog.includes(cell) ? shown[cell]! : number)),
		secrets: mergeFindings({...noFindings, secrets: sight.secrets}, {...noFindings, secrets}).secrets,
	};
}

/**
 * Makes every plain move. The first wave is what is new in `found`, such as a leap, with the tiles that the sight marks
 * safe. A clue that is open but hidden in the sight stays hidden.
 */
export function ripple(room: Numbers, sight: Sight, found: Partial<Findings> = {}): Ripple {
	const isHidden = (cell: Cell): boolean => sight.tiles[cell] === seen.hidden;
	const marked = [...sight.shown.keys()].filter(cell => sight.tiles[cell] === seen.safe);
	const first = {
		safe: [...(found.safe ?? []).filter(isHidden), ...marked],
		traps: (found.traps ?? []).filter(isHidden),
		secrets: found.secrets ?? [],
	};
	const waves: Findings[] = first.safe.length + first.traps.length + first.secrets.length > 0 ? [first] : [];
	const knowledge = knowledgeOf(sightAfter(room, sight, first));
	for (let wave = plainWave(knowledge, room); wave; wave = plainWave(knowledge, room)) waves.push(wave);
	return {waves, sight: sightAfter(room, sight, waves.reduce(mergeFindings, noFindings))};
}
