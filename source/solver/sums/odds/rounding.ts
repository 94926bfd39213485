/** Far above the error of a sum of layouts, and far below anything that is shown. */
const noise = 1e-9;

/** A chance in so many parts. Equal odds differ in their last bits, which must not round 3/8 to both 37 and 38. */
export function roundedChance(chance: number, parts: number): number {
	return Math.round((chance + noise) * parts);
}

/** The percentage for a cell in doubt. Rounding never turns a doubt into a certainty. */
export function doubtPercent(chance: number): number {
	return Math.min(99, Math.max(1, roundedChance(chance, 100)));
}

export function isUnderHalf(chance: number): boolean {
	return chance + noise < 0.5;
}
