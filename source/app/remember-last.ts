/** Skips the work when called with the same values as last time. State is immutable, so the answer is the same too. */
export function rememberLast<Inputs extends unknown[], Output>(
	work: (...inputs: Inputs) => Output,
): (...inputs: Inputs) => Output {
	let last: {inputs: Inputs; output: Output} | undefined;
	return (...inputs) => {
		if (!last || inputs.some((input, at) => input !== last?.inputs[at])) last = {inputs, output: work(...inputs)};
		return last.output;
	};
}

/** The same for each subject apart, for as long as that lives. */
export function rememberEach<Subject extends object, Rest extends unknown[], Output>(
	work: (subject: Subject, ...rest: Rest) => Output,
): typeof work {
	const known = new WeakMap<Subject, typeof work>();
	return (subject, ...rest) => {
		if (!known.has(subject)) known.set(subject, rememberLast(work));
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
