const slots = 1 << 14;

/**
 * The hashes of the latest pairs and positions that showed nothing, which a dealer keeps from draft to draft. A clash of
 * hashes can only hide a step, and never makes one up.
 */
export class Barren {
	private readonly prints = new Int32Array(slots);

	has(print: number): boolean {
		return this.prints[print & (slots - 1)] === print;
	}

	add(print: number): void {
		this.prints[print & (slots - 1)] = print;
	}
}
