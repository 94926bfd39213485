/** CI sets this to 150 for its second pass: so many cases miss a fault of one run in fifty one time in twenty. */
export const leastCases = Number(process.env.MINEDELVE_CASES ?? 0);

/** How many cases a property tries: all of these under `npm run stress`, and otherwise the first fifth. */
export const repeats = (full: number) =>
	Math.max(leastCases, process.env.MINEDELVE_STRESS === undefined ? Math.ceil(full / 5) : full);
