/** The weight of the layouts with each number of mines, from `least` up, divided by e to the `logScale`. */
export type Weights = {readonly least: number; readonly values: readonly number[]; readonly logScale: number};

/**
 * No positive weight is let fall below this, and the product of two is still above zero. So a weight is zero only
 * where there is no layout at all, and certainty is never a matter of rounding.
 */
export const faintest = 1e-140;

export const noMines: Weights = {least: 0, values: [1], logScale: 0};

/** Scales a run of values so that the largest is 1, and returns what the largest was. */
export function normalise(values: number[] | Float64Array, from = 0, to = values.length): number {
	let largest = 0;
	for (let index = from; index < to; index++) largest = Math.max(largest, values[index]!);
	const scale = 1 / largest;
	for (let index = from; index < to; index++) {
		if (values[index]! > 0) values[index] = Math.max(faintest, values[index]! * scale);
	}
	return largest;
}

export function zeros(length: number): number[] {
	return new Array<number>(length).fill(0);
}

export function weightsFromLogs(least: number, logs: readonly number[]): Weights {
	const logScale = logs.reduce((largest, log) => Math.max(largest, log), Number.NEGATIVE_INFINITY);
	const values = logs.map(log => (Number.isFinite(log) ? Math.max(faintest, Math.exp(log - logScale)) : 0));
	return {least, values, logScale};
}

/** The weights of two independent parts taken together. */
export function joined(first: Weights, second: Weights): Weights {
	const values = zeros(first.values.length + second.values.length - 1);
	for (let left = 0; left < first.values.length; left++) {
		const weight = first.values[left]!;
		for (let right = 0; right < second.values.length; right++) values[left + right]! += weight * second.values[right]!;
	}
	const logScale = first.logScale + second.logScale + Math.log(normalise(values));
	return {least: first.least + second.least, values, logScale};
}

/** From the weight of all that lies outside two parts, that of all outside one of them: the other part included. */
export function outsideWith(outside: readonly number[], {values: other}: Weights): number[] {
	const values = zeros(outside.length - other.length + 1);
	for (let own = 0; own < values.length; own++) {
		let sum = 0;
		for (let index = 0; index < other.length; index++) sum += other[index]! * outside[own + index]!;
		values[own] = sum;
	}
	normalise(values);
	return values;
}

const logFactorials = [0];

/** The logarithm of the number of ways to choose so many of the cells. */
export function logWays(cells: number, chosen: number): number {
	if (chosen < 0 || chosen > cells) return Number.NEGATIVE_INFINITY;
	for (let next = logFactorials.length; next <= cells; next++) {
		logFactorials.push(logFactorials[next - 1]! + Math.log(next));
	}
	return logFactorials[cells]! - logFactorials[chosen]! - logFactorials[cells - chosen]!;
}

/** Exactly 1 only where no layout leaves the cell safe. */
export function chanceFrom(mined: number, clear: number): number {
	return clear === 0 ? 1 : Math.min(1 - Number.EPSILON, mined / (mined + clear));
}
