/**
 * Skips the work when called with the same values as last time. State is immutable, so the answer is the same too.
 * `basisOf` gives the values to compare, where those are not the inputs themselves.
 */
export function rememberLast<Inputs extends unknown[], Output>(
	work: (...inputs: Inputs) => Output,
	basisOf?: (...inputs: Inputs) => readonly unknown[],
): (...inputs: Inputs) => Output {
	let last: {basis: readonly unknown[]; output: Output} | undefined;
	return (...inputs) => {
		const basis = basisOf?.(...inputs) ?? inputs;
		if (last?.basis.length !== basis.length || basis.some((part, at) => part !== last?.basis[at]))
			last = {basis, output: work(...inputs)};
		return last.output;
	};
}

/** The same for each subject apart, for as long as that lives. */
export function rememberEach<Subject extends object, Rest extends unknown[], Output>(
	work: (subject: Subject, ...rest: Rest) => Output,
	basisOf?: (subject: Subject, ...rest: Rest) => readonly unknown[],
): typeof work {
	const known = new WeakMap<Subject, typeof work>();
	return (subject, ...rest) => {
		if (!known.has(subject)) known.set(subject, rememberLast(work, basisOf));
		return (known.get(subject) as typeof work)(subject, ...rest);
	};
}

/** Keeps every answer, for work on a few small values. */
export function rememberAll<Inputs extends (string | number)[], Output>(
	work: (...inputs: Inputs) => Output,
): typeof work {
	const known = new Map<string, Output>();
	return (...inputs) => {
		const key = inputs.join();
		if (!known.has(key)) known.set(key, work(...inputs));
		return known.get(key) as Output;
	};
}
