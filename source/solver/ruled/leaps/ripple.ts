import type {Cell} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {type Findings, mergeFindings, type Narrowed, noFindings, type Sight, seen} from '../../../board/rules/sight.js';
import type {Knowledge, MadeDeduction} from '../engine/knowledge.js';
import {plainRound} from '../engine/singles.js';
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
function plainWave(knowledge: Knowledge, numbers: Numbers): Findings | undefined {
	const log: MadeDeduction[] = [];
	knowledge.log = log;
	// Only a settled unknown can be drawn on the board, so "1 or 2" is not kept: a proof that needs it names its clue.
	if (!plainRound(knowledge, true)) return undefined;
	const safe = knowledge.found.splice(0);
	for (const cell of safe) open(knowledge, numbers, cell);
	const secrets = log.flatMap(({facts, domains}): Narrowed[] => {
		const unknown = knowledge.unknowns[facts[0]!]!;
		return domains ? [{unknown, values: [lowestBit(domains[unknown]!)]}] : [];
	});
	return {safe, traps: log.flatMap(({traps}) => traps), secrets};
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
