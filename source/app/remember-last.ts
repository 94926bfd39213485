/** Skips the work when called with the same value as last time. State is immutable, so the answer is the same too. */
export function rememberLast<Input, Output>(work: (input: Input) => Output): (input: Input) => Output {
	let last: {input: Input; output: Output} | undefined;
	return input => {
		if (!last || last.input !== input) last = {input, output: work(input)};
		return last.output;
	};
}
