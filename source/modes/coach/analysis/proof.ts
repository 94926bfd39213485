import {type Cell, cellsAround, eightAround} from '../../../board/grid.js';
import {noClue} from '../../../solver/sums/deduce/prover.js';
import type {Claim} from '../../../solver/sums/deduce/search.js';
import {cluesBehind, type Finding, Tracer} from '../../../solver/sums/deduce/tracer.js';
import {load, webOfPosition} from '../../../solver/sums/deduce/unknowns.js';
import {Arguer, type Argument} from '../../../solver/sums/explain/argument.js';
import {type Hint, hintBy, marksOf} from '../../../solver/sums/explain/hint.js';
import {Wording} from '../../../solver/sums/explain/wording.js';
import {matchesOn, settles} from '../../../solver/sums/patterns/find.js';
import type {Match, Pattern} from '../../../solver/sums/patterns/pattern.js';
import {chain, counting, full, satisfied} from '../../../solver/sums/patterns/plain.js';
import {readingOfPosition} from '../../../solver/sums/patterns/reduced-board.js';
import type {Position} from '../../../solver/sums/position.js';

/** Why a cell is safe or a mine, under the name of its pattern. */
export type Proof = {
	readonly cell: Cell;
	readonly pattern: Pattern;
	/** The open cells whose numbers matter. */
	readonly clues: Cell[];
	/** The cell, and those that the pattern settles along with it. */
	readonly settled: readonly Cell[];
	/** Where to look. */
	readonly lead: string;
	/** A clause that can be followed by ", so" and the move. */
	readonly reason: string;
	/** The cells in the reason besides `cell` and the clues. */
	readonly named: readonly Cell[];
};

/** With the numbers that decide the cells around its own. */
type Grounded = Match & {readonly grounds: readonly Cell[]; readonly needs: readonly number[]};

/** A finding and all that it rests on, the nearest first. */
function groundsOf(finding: Finding): Finding[] {
	const reached = new Set([finding]);
	for (const {premises} of reached) for (const premise of premises) reached.add(premise);
	return [...reached];
}

/** Proves things about one classic position, and names the patterns. */
export class Examiner {
	readonly #position: Position;
	readonly #arguer: Arguer;
	readonly #wording: Wording;

	/** To prove a given cell it must be thorough. For a hint, the easiest cell is enough. */
	constructor(position: Position, isThorough = true) {
		this.#position = position;
		this.#arguer = new Arguer(position, isThorough);
		this.#wording = new Wording(position, 'mine');
	}

	/** The simplest proof, near this cell, of any claim that is wanted. */
	prove(near: Cell, isWanted: (claim: Claim) => boolean): Proof | undefined {
		const argument = this.#arguer.argue(near, isWanted);
		return argument && this.#proofOf(argument);
	}

	proveCell(cell: Cell, weight: 0 | 1): Proof | undefined {
		return this.prove(cell, claim => claim.cell === cell && claim.low === weight && claim.high === weight);
	}

	hint(near: Cell): Hint {
		return hintBy(this.#position, near, this.#arguer, this.#wording, argument => this.#proofOf(argument));
	}

	/** The matches on a cell once these premises and single numbers are used up, each with the clues that it rests on. */
	#matchesOn(cell: Cell, premises: readonly Finding[]): Grounded[] {
		const position = this.#position;
		const tracer = new Tracer(webOfPosition(position));
		load(tracer, position, this.#arguer.facts);
		for (const {cell: known, low, high} of premises) tracer.narrow(known, low, high);
		tracer.traceSingles();
		const reading = readingOfPosition(position, tracer);
		return matchesOn(reading, cell).map(match => {
			const around = match.clues.flatMap(clue => cellsAround(position, clue, eightAround));
			const grounds = cluesBehind(tracer.findingsOn(around)).map(index => this.#clueCell(index));
			return {...match, grounds, needs: match.clues.map(clue => reading.clueAt(clue)?.need ?? 0)};
		});
	}

	#clueCell(index: number): Cell {
		return this.#position.clues[index]!.source.index;
	}

	/** The best known pattern that settles the cell outright; or else the one behind the last step of two numbers. */
	#matchOf(argument: Argument): Grounded | undefined {
		const key = argument.by === 'finding' && groundsOf(argument.finding).find(({partner}) => partner !== noClue);
		if (key === undefined) return undefined;
		const [outright] = this.#matchesOn(argument.cell, []);
		if (outright || !key) return outright;
		const used = [key.clue, key.partner].map(index => this.#clueCell(index));
		const matches = this.#matchesOn(key.cell, groundsOf(key).slice(1));
		const match = matches.find(({clues}) => used.every(clue => clues.includes(clue))) ?? matches[0];
		return match && {...match, grounds: marksOf(argument.clues).clues};
	}

	/** The solver may have come to the cell by another pair than the one that is named. */
	#argumentOfPair({cell, low, high}: Claim, {clues, needs}: Grounded): Argument {
		const indexes = clues.map(clue => this.#position.clues.findIndex(({source}) => source.index === clue));
		const [own, other] = high === 0 ? [0, 1] : [1, 0];
		const pair = {clue: indexes[own]!, partner: indexes[other]!, need: needs[own]!, partnerNeed: needs[other]!};
		const finding = {cell, low, high, ...pair, premises: [], effort: 0};
		return {cell, low, high, by: 'finding', finding, clues: indexes.map(index => this.#position.clues[index]!)};
	}

	#proofOf(argument: Argument): Proof {
		const {cell, by, high} = argument;
		const match = this.#matchOf(argument);
		const ofOneClue = high === 0 ? satisfied : full;
		const pattern = match?.pattern ?? (by === 'stock' ? counting : by === 'chain' ? chain : ofOneClue);
		const isDirect = match !== undefined && settles(match, cell);
		const clues = [...new Set([...(match?.clues ?? []), ...(match?.grounds ?? marksOf(argument.clues).clues)])];
		const told = isDirect && pattern.by === 'pair' ? this.#argumentOfPair(argument, match) : argument;
		const named = isDirect ? [] : this.#wording.minesNamed(told);
		const proof = {cell, pattern, clues, named, settled: isDirect ? [...match.safe, ...match.mines] : [cell]};
		const [lead, reason] = [this.#wording.lead(told), this.#wording.reason(told)];
		if (pattern.by === 'clue') return {...proof, lead, reason};
		if (pattern.by !== 'shape' || !isDirect)
			return {...proof, lead: `${lead} It is ${pattern.phrase}.`, reason: `${pattern.phrase}: ${reason}`};
		const ends = [Math.min(...match.clues), Math.max(...match.clues)].map(end => this.#wording.name(end));
		const place =
			pattern.shape.key[0] === 0 ? `from ${ends.join(' to ')}` : `at ${this.#wording.name(match.clues[0]!)}`;
		const figure = `${pattern.phrase} ${place}`;
		return {...proof, lead: `Look at ${figure}.`, reason: `${figure}: ${pattern.shape.rule}`};
	}
}

/** As the solver's hint, with the pattern named. */
export function namedHintFor(position: Position, near: Cell): Hint {
	return new Examiner(position, false).hint(near);
}
