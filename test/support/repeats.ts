/** How many cases a property tries: all of these under `npm run stress`, and otherwise the first fifth. */
export const repeats = (full: number) => (process.env.MINEDELVE_STRESS === undefined ? Math.ceil(full / 5) : full);
