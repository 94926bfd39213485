import type {Cell} from '../../../board/grid.js';
import {type Knowledge, undecided} from '../engine/knowledge.js';
import {newsIn} from '../engine/singles.js';
import {broken, lowestBit, trapShift} from '../engine/table.js';
import {TooHard} from '../too-hard.js';
import type {Model} from './few-facts.js';
import {Learner, type Literal, type Theory} from './learner.js';
import {type Constraint, overdrawn} from './packing.js';

const byCount = -1;
const stepsPerBreach = 5;
/** Most searches end sooner than this, and are quicker without the bound on the count. */
const stepsBeforeBound = 1_500;
/** For all the questions put to one search that have no budget of their own. */
const mostSteps = 400_000;

/** Every fact that still rules something out. */
export function liveFacts(knowledge: Knowledge): number[] {
	const {count, wholeLaw, rules} = knowledge.frame;
	const facts: number[] = [];
	for (let fact = 0; fact < count; fact++) if (knowledge.isLive(fact)) facts.push(fact);
	facts.push(count);
	if (rules.law?.breach) facts.push(wholeLaw);
	return facts;
}

/** The complete search for layouts that fit some facts. Its variables are the tiles, then each value of each unknown,
 * then a switch for each fact that a question may leave out. */
export class Layouts implements Theory {
	/** The facts that any refutation so far has rested on. */
	readonly used = new Set<number>();
	private readonly learner: Learner;
	private readonly constraints: Constraint[] = [];
	/** For each variable, the constraints that it is in. */
	private readonly readers: number[][];
	private readonly usesCount: boolean;
	private readonly usesWholeLaw: boolean;
	private readonly tiles: readonly Cell[];
	/** For each fact that may be left out, its switch. */
	private readonly switches: Map<number, number>;
	/** The count's switch as a cause, if it has one. */
	private readonly counting: Literal[];
	private boundFrom = stepsBeforeBound;
	/** How often in a row the bound has shown nothing under the law as a whole, where it seldom does. It waits the longer. */
	private idleBounds = 0;
	/** Whether the tiles and the count are as they were when the law last held. */
	private isLawful = false;
	private isFresh = true;
	// Set by `look`.
	private known = 0;
	private traps = 0;

	constructor(
		private readonly knowledge: Knowledge,
		facts: readonly number[] = liveFacts(knowledge),
		private readonly near?: Model,
		optional: readonly number[] = [],
	) {
		const {frame, domains, values} = knowledge;
		const firstSwitch = this.variableOf(domains.length, 0);
		const size = firstSwitch + optional.length;
		this.switches = new Map(optional.map((fact, at) => [fact, firstSwitch + at]));
		this.counting = this.switchedOn([frame.count]);
		// A layout that stays near the model breaks few of the facts left out, and so rules out more sets of them.
		this.learner = new Learner(size, this, optional.length === 0);
		this.readers = Array.from({length: size}, () => []);
		this.usesCount = facts.includes(frame.count);
		this.usesWholeLaw = facts.includes(frame.wholeLaw);
		this.tiles = knowledge.undecidedTiles();
		// The law as a whole includes its pieces.
		const pieces = this.usesWholeLaw ? liveFacts(knowledge).filter(fact => fact >= frame.firstPiece) : [];
		for (const fact of new Set([...facts, ...pieces])) if (fact < frame.count) this.addFact(fact);
		this.addSecrets();
		for (let cell = 0; cell < frame.area; cell++) {
			if (values[cell] !== undecided) this.learner.imply(cell * 2 + values[cell]!);
		}
		this.comeNear();
	}

	get steps(): number {
		return this.learner.steps;
	}

	/** Whether any layout fits; undefined if the steps ran out. */
	exists(steps?: number): boolean | undefined {
		return this.solve([], steps);
	}

	/** Whether a layout fits that gives a tile this value; undefined if the steps ran out. */
	allows(cell: Cell, value: number, steps?: number): boolean | undefined {
		return this.solve([cell * 2 + value], steps);
	}

	/** The same under just these of the optional facts. What is learnt serves every such question. */
	allowsUnder(facts: readonly number[], cell: Cell, value: number, steps: number): boolean | undefined {
		this.comeNear();
		this.boundFrom = this.steps + stepsBeforeBound;
		this.learner.forget();
		const uncounted = facts.includes(this.knowledge.frame.count) ? [] : this.counting.map(literal => literal ^ 1);
		return this.solve([...uncounted, ...this.switchedOn(facts), cell * 2 + value], steps);
	}

	/** The optional facts that the last refutation rested on. */
	core(): number[] {
		const isInCore = this.learner.core();
		return [...this.switches.keys()].filter(fact => isInCore[this.switches.get(fact)!]);
	}

	/** Has the next question try traps on these tiles first. */
	favour(cells: readonly Cell[]): void {
		for (const cell of cells) this.learner.favour(cell, 1);
	}

	/** The layout that the last question found. */
	model(): Model {
		const {values} = this.learner;
		const secrets = this.knowledge.domains.map((_, unknown) => {
			const first = this.variableOf(unknown, 0);
			return values.indexOf(1, first) - first;
		});
		return {traps: values.slice(0, this.knowledge.frame.area), secrets};
	}

	/** With no budget given, the answer is exact, or else TooHard is thrown. */
	private solve(supposed: Literal[], steps: number | undefined): boolean | undefined {
		const answer = this.learner.solve(supposed, steps ?? mostSteps - this.steps);
		if (answer === undefined && steps === undefined) throw new TooHard();
		return answer;
	}

	private comeNear(): void {
		const {near, learner} = this;
		if (!near) return;
		for (let cell = 0; cell < near.traps.length; cell++) learner.favour(cell, near.traps[cell]!);
		for (let unknown = 0; unknown < near.secrets.length; unknown++) {
			for (let value = 0; value < this.knowledge.frame.secret!.values; value++) {
				learner.favour(this.variableOf(unknown, value), Number(value === near.secrets[unknown]));
			}
		}
	}

	private switchedOn(facts: readonly number[]): Literal[] {
		return facts.filter(fact => this.switches.has(fact)).map(fact => this.switches.get(fact)! * 2 + 1);
	}

	private variableOf(unknown: number, value: number): number {
		const {area, secret} = this.knowledge.frame;
		return area + unknown * (secret?.values ?? 0) + value;
	}

	private addFact(fact: number): void {
		const {frame, tables, unknowns} = this.knowledge;
		const tiles = frame.tiles[fact]!;
		for (let left = this.knowledge.domainOf(fact); left !== 0; left &= left - 1) {
			const guards = unknowns[fact]! < 0 ? [] : [this.variableOf(unknowns[fact]!, lowestBit(left))];
			if (this.switches.has(fact)) guards.push(this.switches.get(fact)!);
			for (const variable of this.knowledge.undecidedTiles(tiles).concat(guards)) {
				this.readers[variable]!.push(this.constraints.length);
				this.learner.activity[variable]! += fact < frame.area ? 0.01 : 0.001;
			}
			this.constraints.push({fact, tiles, table: tables[fact]![lowestBit(left)]!, guards});
		}
	}

	private addSecrets(): void {
		const {domains, frame} = this.knowledge;
		const {learner} = this;
		const values = Array.from({length: frame.secret?.values ?? 0}, (_, value) => value);
		const holders = values.map((): number[] => []);
		domains.forEach((domain, unknown) => {
			const open = values.filter(value => (domain >> value) & 1);
			const variables = open.map(value => this.variableOf(unknown, value));
			for (const value of values) {
				if (open.includes(value)) holders[value]!.push(this.variableOf(unknown, value));
				else learner.imply(this.variableOf(unknown, value) * 2);
			}
			if (variables.length === 1) learner.imply(variables[0]! * 2 + 1);
			if (variables.length > 1) learner.addClause(variables.map(variable => variable * 2 + 1));
			learner.addRivals(variables);
		});
		for (const value of frame.secret?.exclusive ?? []) learner.addRivals(holders[value]!);
		// With as many exclusive values as unknowns, and no others, each is taken. Clauses learn that only slowly.
		if (frame.secret?.exclusive.length !== values.length || domains.length !== values.length) return;
		for (const variables of holders) {
			if (variables.length > 1) learner.addClause(variables.map(variable => variable * 2 + 1));
		}
	}

	/** Reads a constraint's tiles as they stood before this place in the order of assignment. */
	private look(tiles: readonly Cell[], before: number): void {
		const {values, places} = this.learner;
		let known = 0;
		let traps = 0;
		for (let index = 0; index < tiles.length; index++) {
			const value = values[tiles[index]!]!;
			if (value < 0 || places[tiles[index]!]! >= before) continue;
			known |= 1 << index;
			traps |= value << index;
		}
		this.known = known;
		this.traps = traps;
	}

	/** The guards but `variable`, and enough of the tiles just looked at to break a table, given those in `kept`. */
	private blame({fact, tiles, table, guards}: Constraint, kept: number, variable: number): Literal[] {
		const causes: Literal[] = [];
		this.used.add(fact);
		let {known} = this;
		for (let left = known & ~kept & ~this.knowledge.known[fact]!; left !== 0; left &= left - 1) {
			const fewer = known & ~(left & -left);
			if (table.forced(fewer, this.traps & fewer) === broken) known = fewer;
			else causes.push(tiles[lowestBit(left)]! * 2 + ((this.traps >> lowestBit(left)) & 1));
		}
		for (const guard of guards) if (guard !== variable) causes.push(guard * 2 + 1);
		return causes;
	}

	private check(index: number): Literal[] | undefined {
		const {learner} = this;
		const constraint = this.constraints[index]!;
		const {guards, tiles, table} = constraint;
		let open = -1;
		for (let at = 0; at < guards.length; at++) {
			const holds = learner.values[guards[at]!]!;
			if (holds === 0 || (holds < 0 && open >= 0)) return undefined;
			if (holds < 0) open = guards[at]!;
		}
		this.look(tiles, learner.values.length);
		const answer = table.forced(this.known, this.traps);
		if (answer === broken) {
			if (open < 0) return this.blame(constraint, 0, open);
			learner.imply(open * 2, index);
		} else if (open < 0) {
			for (let news = newsIn(answer, this.known); news !== 0; news &= news - 1) {
				const bit = lowestBit(news);
				learner.imply(tiles[bit % trapShift]! * 2 + (bit < trapShift ? 0 : 1), index);
			}
		}
		return undefined;
	}

	onAssigned(literal: Literal): Literal[] | undefined {
		if (this.isFresh) return undefined;
		if (literal >> 1 < this.knowledge.frame.area || literal === this.counting[0]) this.isLawful = false;
		const readers = this.readers[literal >> 1]!;
		for (let at = 0; at < readers.length; at++) {
			const conflict = this.check(readers[at]!);
			if (conflict) return conflict;
		}
		return undefined;
	}

	onSettled(): Literal[] | undefined {
		const {learner, knowledge} = this;
		const {frame, trapsLeft, tilesLeft} = knowledge;
		for (let index = 0; this.isFresh && index < this.constraints.length; index++) {
			const conflict = this.check(index);
			if (conflict) return conflict;
		}
		this.isFresh = false;
		const isCounted = this.usesCount && this.counting.every(literal => learner.values[literal >> 1] === 1);
		if (isCounted) {
			const spare = [tilesLeft - trapsLeft, trapsLeft];
			for (const tile of this.tiles) if (learner.values[tile]! >= 0) spare[learner.values[tile]!]!--;
			const scarce = spare[0]! < spare[1]! ? 0 : 1;
			if (spare[scarce]! < 0) return this.counted(scarce, learner.values.length);
			if (spare[scarce] === 0 && spare[1 - scarce]! > 0) {
				for (const tile of this.tiles) if (learner.values[tile]! < 0) learner.imply(tile * 2 + 1 - scarce, byCount);
				return undefined;
			}
			if (learner.steps > this.boundFrom) {
				const overdraft = overdrawn(this.constraints, learner.values, scarce, spare[scarce]!, this.used);
				this.idleBounds = overdraft || !this.usesWholeLaw ? 0 : this.idleBounds + 1;
				this.boundFrom = learner.steps + this.idleBounds - 1;
				if (overdraft) return [...overdraft, ...this.counted(scarce, learner.values.length)];
			}
		}
		if (!this.usesWholeLaw || this.isLawful) return undefined;
		learner.steps += stepsPerBreach;
		const breach = frame.rules.law!.breach!(frame.shape, learner.values, isCounted ? knowledge.trapCount : 0);
		this.isLawful = !breach;
		if (!breach) return undefined;
		this.used.add(frame.wholeLaw);
		// A breach that stands whatever the count is shorter, and serves the questions that leave the count out too.
		const uncounted = isCounted ? frame.rules.law!.breach!(frame.shape, learner.values, 0) : breach;
		if (!uncounted) this.used.add(frame.count);
		const causes = (uncounted ?? breach).map(tile => tile * 2 + learner.values[tile]!);
		return uncounted ? causes : causes.concat(this.counting);
	}

	private counted(value: number, before: number): Literal[] {
		const {values, places} = this.learner;
		this.used.add(this.knowledge.frame.count);
		const tiles = this.tiles.filter(tile => values[tile] === value && places[tile]! < before);
		return tiles.map(tile => tile * 2 + value).concat(this.counting);
	}

	explain(literal: Literal, reason: number): Literal[] {
		const variable = literal >> 1;
		const place = this.learner.places[variable]!;
		if (reason === byCount) return this.counted(~literal & 1, place);
		const constraint = this.constraints[reason]!;
		const {tiles} = constraint;
		this.look(tiles, place);
		const bit = tiles.includes(variable) ? 1 << tiles.indexOf(variable) : 0;
		this.known |= bit;
		if ((literal & 1) === 0) this.traps |= bit;
		return this.blame(constraint, bit, variable);
	}
}
