import type {Cell} from '../../../board/grid.js';
import {type Knowledge, undecided} from '../engine/knowledge.js';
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

/** The complete search for layouts that fit some facts. Its variables are the tiles, then each value of each unknown. */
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
	private isFresh = true;
	// Set by `look`.
	private known = 0;
	private traps = 0;

	constructor(
		private readonly knowledge: Knowledge,
		facts: readonly number[] = liveFacts(knowledge),
		near?: Model,
	) {
		const {frame, domains, values} = knowledge;
		const size = this.variableOf(domains.length, 0);
		this.learner = new Learner(size, this);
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
			this.learner.phases[cell] = near?.traps[cell] ?? 0;
		}
		for (const [unknown, value] of near?.secrets.entries() ?? [])
			this.learner.phases[this.variableOf(unknown, value)] = 1;
	}

	get steps(): number {
		return this.learner.steps;
	}

	/** Whether any layout fits; undefined if the steps ran out. */
	exists(steps?: number): boolean | undefined {
		return this.solve(undefined, steps);
	}

	/** Whether a layout fits that gives a tile this value; undefined if the steps ran out. */
	allows(cell: Cell, value: number, steps?: number): boolean | undefined {
		return this.solve(cell * 2 + value, steps);
	}

	/** Has the next question try traps on these tiles first. */
	favour(cells: readonly Cell[]): void {
		this.learner.favour(cells);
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
	private solve(supposed: Literal | undefined, steps: number | undefined): boolean | undefined {
		const answer = this.learner.solve(supposed, steps ?? mostSteps - this.steps);
		if (answer === undefined && steps === undefined) throw new TooHard();
		return answer;
	}

	private variableOf(unknown: number, value: number): number {
		const {area, secret} = this.knowledge.frame;
		return area + unknown * (secret?.values ?? 0) + value;
	}

	private addFact(fact: number): void {
		const {frame, tables, unknowns} = this.knowledge;
		const tiles = frame.tiles[fact]!;
		for (let left = this.knowledge.domainOf(fact); left !== 0; left &= left - 1) {
			const guard = unknowns[fact]! < 0 ? -1 : this.variableOf(unknowns[fact]!, lowestBit(left));
			for (const variable of guard < 0 ? tiles : [...tiles, guard]) {
				this.readers[variable]!.push(this.constraints.length);
				this.learner.activity[variable]! += fact < frame.area ? 0.01 : 0.001;
			}
			this.constraints.push({fact, tiles, table: tables[fact]![lowestBit(left)]!, guard});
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
		this.known = 0;
		this.traps = 0;
		for (let index = 0; index < tiles.length; index++) {
			const value = values[tiles[index]!]!;
			if (value < 0 || places[tiles[index]!]! >= before) continue;
			this.known |= 1 << index;
			this.traps |= value << index;
		}
	}

	/** Enough of the tiles just looked at to break a table, given that those in `kept` are as they are. */
	private blame({fact, tiles, table}: Constraint, kept: number): Literal[] {
		const causes: Literal[] = [];
		this.used.add(fact);
		let {known} = this;
		for (let left = known & ~kept & ~this.knowledge.known[fact]!; left !== 0; left &= left - 1) {
			const fewer = known & ~(left & -left);
			if (table.forced(fewer, this.traps & fewer) === broken) known = fewer;
			else causes.push(tiles[lowestBit(left)]! * 2 + ((this.traps >> lowestBit(left)) & 1));
		}
		return causes;
	}

	private check(index: number): Literal[] | undefined {
		const {learner} = this;
		const constraint = this.constraints[index]!;
		const {guard, tiles, table} = constraint;
		const holds = guard < 0 ? 1 : learner.values[guard]!;
		if (holds === 0) return undefined;
		this.look(tiles, learner.values.length);
		const answer = table.forced(this.known, this.traps);
		if (answer === broken) {
			if (holds === 1) return [...this.blame(constraint, 0), ...(guard < 0 ? [] : [guard * 2 + 1])];
			learner.imply(guard * 2, index);
		} else if (holds === 1) {
			for (let news = answer & ~(this.known | (this.known << trapShift)); news !== 0; news &= news - 1) {
				const bit = lowestBit(news);
				learner.imply(tiles[bit % trapShift]! * 2 + (bit < trapShift ? 0 : 1), index);
			}
		}
		return undefined;
	}

	onAssigned(literal: Literal): Literal[] | undefined {
		if (this.isFresh) return undefined;
		for (const index of this.readers[literal >> 1]!) {
			const conflict = this.check(index);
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
		if (this.usesCount) {
			const spare = [tilesLeft - trapsLeft, trapsLeft];
			for (const tile of this.tiles) if (learner.values[tile]! >= 0) spare[learner.values[tile]!]!--;
			const scarce = spare[0]! < spare[1]! ? 0 : 1;
			if (spare[scarce]! < 0) return this.counted(scarce, learner.values.length);
			if (spare[scarce] === 0 && spare[1 - scarce]! > 0) {
				for (const tile of this.tiles) if (learner.values[tile]! < 0) learner.imply(tile * 2 + 1 - scarce, byCount);
				return undefined;
			}
			const overdraft =
				learner.steps > stepsBeforeBound &&
				overdrawn(this.constraints, learner.values, scarce, spare[scarce]!, this.used);
			if (overdraft) return [...overdraft, ...this.counted(scarce, learner.values.length)];
		}
		if (!this.usesWholeLaw) return undefined;
		learner.steps += stepsPerBreach;
		const breach = frame.rules.law?.breach?.(frame.shape, learner.values, this.usesCount ? knowledge.trapCount : 0);
		if (breach) this.used.add(frame.wholeLaw);
		if (breach && this.usesCount) this.used.add(frame.count);
		return breach?.map(tile => tile * 2 + learner.values[tile]!);
	}

	private counted(value: number, before: number): Literal[] {
		const {values, places} = this.learner;
		this.used.add(this.knowledge.frame.count);
		return this.tiles.filter(tile => values[tile] === value && places[tile]! < before).map(tile => tile * 2 + value);
	}

	explain(literal: Literal, reason: number): Literal[] {
		const variable = literal >> 1;
		const place = this.learner.places[variable]!;
		if (reason === byCount) return this.counted(~literal & 1, place);
		const constraint = this.constraints[reason]!;
		const {tiles, guard} = constraint;
		this.look(tiles, place);
		if (variable === guard) return this.blame(constraint, 0);
		const bit = 1 << tiles.indexOf(variable);
		this.known |= bit;
		if ((literal & 1) === 0) this.traps |= bit;
		const causes = this.blame(constraint, bit);
		if (guard >= 0) causes.push(guard * 2 + 1);
		return causes;
	}
}
