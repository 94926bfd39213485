import {filled} from '../engine/knowledge.js';

/** Twice a variable, plus the value that the literal gives it. */
export type Literal = number;

/** A constraint that is not a clause. */
export type Theory = {
	/** Draws what follows from a literal, by `imply`. Gives true literals that cannot all hold, where it meets some. */
	onAssigned(literal: Literal): Literal[] | undefined;
	/** The same, once nothing more follows from any literal. */
	onSettled(): Literal[] | undefined;
	/** True literals, assigned before this one, from which the theory drew it. */
	explain(literal: Literal, reason: number): Literal[];
};

/** A clause, a theory's own number, or nothing for a decision or a given. */
type Reason = Literal[] | number | undefined;

const conflictsPerRestart = 60;
/** After `every` conflicts, clauses up to `longest` are kept. That must cover those given to `addClause`. */
const keeping = {every: 400, longest: 9};
const activityGrowth = 1.08;

/** A search that learns a clause from each conflict, and keeps what it learns from one question to the next. */
export class Learner {
	/** For each variable: 0, 1, or -1 while it has no value. */
	readonly values: number[];
	/** Each variable's place in the order of assignment. */
	readonly places: number[];
	/** The value to try first. */
	private readonly phases: number[];
	readonly activity: Float64Array;
	/** Literals propagated so far. */
	steps = 0;
	private readonly levels: number[];
	private readonly reasons: Reason[];
	private watches: Literal[][][];
	/** For each variable, the groups in which at most one is 1. */
	private readonly rivals: (readonly number[])[][];
	private readonly isTraced: number[];
	private readonly trail: Literal[] = [];
	private readonly levelStarts: number[] = [];
	private failed: Literal = 0;
	/** For each variable, the last conflict that it had a part in. */
	private readonly marks: number[];
	private conflicts = 0;
	private forgotAt = 0;
	private head = 0;
	private bump = 1;
	private isRefuted = false;

	constructor(
		size: number,
		private readonly theory: Theory,
		/** Whether a variable next tries the value that it last had, and not the one that was favoured. */
		private readonly drifts = true,
	) {
		this.values = filled(size, -1);
		this.places = filled(size, 0);
		this.phases = filled(size, 0);
		this.activity = new Float64Array(size);
		this.levels = filled(size, 0);
		this.isTraced = filled(size, 0);
		this.marks = filled(size, 0);
		this.reasons = new Array(size).fill(undefined);
		this.rivals = Array.from({length: size}, () => []);
		this.watches = Array.from({length: size * 2}, () => []);
	}

	imply(literal: Literal, reason?: Reason): void {
		const variable = literal >> 1;
		this.values[variable] = literal & 1;
		this.levels[variable] = this.levelStarts.length;
		this.places[variable] = this.trail.length;
		this.reasons[variable] = reason;
		this.trail.push(literal);
	}

	/** A clause of two literals or more. Before the first question, or with its first two literals the last assigned. */
	addClause(clause: Literal[]): void {
		this.watches[clause[0]!]!.push(clause);
		this.watches[clause[1]!]!.push(clause);
	}

	/** At most one of these variables is 1. */
	addRivals(variables: readonly number[]): void {
		for (const variable of variables) this.rivals[variable]!.push(variables);
	}

	/** Whether all can hold with these literals; undefined if the steps ran out. After true, `values` is a solution. */
	solve(supposed: readonly Literal[], steps: number): boolean | undefined {
		const lastStep = this.steps + steps;
		this.backtrack(0);
		for (let conflicts = 0, restarts = 1; !this.isRefuted; ) {
			const conflict = this.propagate();
			if (conflict) {
				this.learn(conflict);
				conflicts++;
			} else if (this.steps > lastStep) {
				return undefined;
			} else if (conflicts >= conflictsPerRestart * (restarts & -restarts)) {
				[conflicts, restarts] = [0, restarts + 1];
				this.backtrack(0);
			} else {
				const next = supposed.find(literal => !this.isFalse(literal ^ 1));
				if (next !== undefined && this.isFalse(next)) {
					this.failed = next;
					this.trace(next ^ 1, this.isTraced);
					return false;
				}
				const literal = next ?? this.choose();
				if (literal < 0) return true;
				this.levelStarts.push(this.trail.length);
				this.imply(literal);
			}
		}
		return false;
	}

	/** After false: for each variable, whether the refutation went through it. */
	core(): number[] {
		const isTraced = filled(this.values.length, 0);
		if (!this.isRefuted) this.trace(this.failed ^ 1, isTraced);
		return isTraced;
	}

	/** Drops the long clauses, once there are so many that they slow each step. */
	forget(): void {
		if (this.conflicts < this.forgotAt + keeping.every) return;
		this.forgotAt = this.conflicts;
		this.watches = this.watches.map(clauses => clauses.filter(({length}) => length <= keeping.longest));
	}

	/** Has the next question try this value first. */
	favour(variable: number, value: number): void {
		this.backtrack(0);
		this.phases[variable] = value;
	}

	private isFalse(literal: Literal): boolean {
		return this.values[literal >> 1] === (~literal & 1);
	}

	private choose(): Literal {
		const {values, activity} = this;
		let best = -1;
		for (let variable = 0; variable < values.length; variable++) {
			if (values[variable]! < 0 && (best < 0 || activity[variable]! > activity[best]!)) best = variable;
		}
		return best < 0 ? -1 : best * 2 + this.phases[best]!;
	}

	private backtrack(level: number): void {
		if (level >= this.levelStarts.length) return;
		while (this.trail.length > this.levelStarts[level]!) {
			const literal = this.trail.pop()!;
			if (this.drifts) this.phases[literal >> 1] = literal & 1;
			this.values[literal >> 1] = -1;
		}
		while (this.levelStarts.length > level) this.levelStarts.pop();
		this.head = this.trail.length;
	}

	private propagate(): Literal[] | undefined {
		do {
			while (this.head < this.trail.length) {
				const literal = this.trail[this.head++]!;
				this.steps++;
				const conflict = this.oustRivals(literal) ?? this.visitClauses(literal ^ 1) ?? this.theory.onAssigned(literal);
				if (conflict) return conflict;
			}
			const conflict = this.theory.onSettled();
			if (conflict) return conflict;
		} while (this.head < this.trail.length);
		return undefined;
	}

	private oustRivals(literal: Literal): Literal[] | undefined {
		if ((literal & 1) === 0 || this.rivals[literal >> 1]!.length === 0) return undefined;
		for (const group of this.rivals[literal >> 1]!) {
			for (const rival of group) {
				if (this.values[rival]! < 0) this.imply(rival * 2, [literal ^ 1]);
				else if (this.values[rival] === 1 && rival !== literal >> 1) return [literal, rival * 2 + 1];
			}
		}
		return undefined;
	}

	private visitClauses(falsified: Literal): Literal[] | undefined {
		const {values} = this;
		const watching = this.watches[falsified]!;
		for (let at = watching.length - 1; at >= 0; at--) {
			const clause = watching[at]!;
			const other = clause[0]! ^ clause[1]! ^ falsified;
			if (values[other >> 1] === (other & 1)) continue;
			let spare = 2;
			while (spare < clause.length && values[clause[spare]! >> 1] === (~clause[spare]! & 1)) spare++;
			if (spare < clause.length) {
				clause[0] = other;
				clause[1] = clause[spare]!;
				clause[spare] = falsified;
				this.watches[clause[1]]!.push(clause);
				watching[at] = watching[watching.length - 1]!;
				watching.pop();
			} else if (this.isFalse(other)) return clause.map(literal => literal ^ 1);
			else this.imply(other, clause);
		}
		return undefined;
	}

	private causesOf(literal: Literal): Literal[] {
		const reason = this.reasons[literal >> 1];
		if (typeof reason === 'number') return this.theory.explain(literal, reason);
		const causes: Literal[] = [];
		for (let at = 0; reason && at < reason.length; at++) if (reason[at] !== literal) causes.push(reason[at]! ^ 1);
		return causes;
	}

	/** Asks for the causes of what holds before any decision, so that the theory hears of every constraint used. */
	private trace(literal: Literal, isTraced: number[]): void {
		if (isTraced[literal >> 1]) return;
		isTraced[literal >> 1] = 1;
		for (const cause of this.causesOf(literal)) this.trace(cause, isTraced);
	}

	/** Resolves a conflict back to one literal of its latest level, and jumps to where the new clause bites. */
	private learn(conflict: readonly Literal[]): void {
		const {levels, activity, trail, marks} = this;
		const level = conflict.reduce((latest, literal) => Math.max(latest, levels[literal >> 1]!), 0);
		const mark = ++this.conflicts;
		const earlier: Literal[] = [];
		let place = trail.length;
		let open = 0;
		for (let causes = conflict; ; causes = this.causesOf(trail[place]!)) {
			for (const cause of causes) {
				if (marks[cause >> 1] === mark) continue;
				marks[cause >> 1] = mark;
				activity[cause >> 1]! += this.bump;
				if (levels[cause >> 1] === 0) this.trace(cause, this.isTraced);
				else if (levels[cause >> 1] === level) open++;
				else earlier.push(cause ^ 1);
			}
			this.isRefuted = level === 0;
			if (this.isRefuted) return;
			do place--;
			while (marks[trail[place]! >> 1] !== mark);
			if (--open === 0) break;
		}
		const clause = [trail[place]! ^ 1, ...earlier.sort((a, b) => levels[b >> 1]! - levels[a >> 1]!)];
		this.backtrack(clause.length > 1 ? levels[clause[1]! >> 1]! : 0);
		if (clause.length > 1) this.addClause(clause);
		this.imply(clause[0]!, clause);
		this.bump *= activityGrowth;
		if (this.bump < 1e100) return;
		for (const variable of activity.keys()) activity[variable]! /= this.bump;
		this.bump = 1;
	}
}
