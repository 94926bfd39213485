/** Stands for a mine among the numbers that a cell can show. */
export const mine = 31;

function stir(value: number): number {
	const once = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
	const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
	return twice ^ (twice >>> 13);
}

/** An option is one number, so that options sort by their survivors. */
const perSurvivor = 4096;

/** Plays out every line of an endgame. A state is the list of the layouts that still fit. */
export class GameTree {
	steps: number;
	/** The cell that wins most often from the state that was searched last; none if no cell would tell anything. */
	choice: number | undefined;
	private readonly shown: readonly Uint8Array[];
	/** By a hash of the layouts: their wins, or minus a bound on them. A rare clash could only mar the choice. */
	private readonly known = new Map<number, number>();

	/** For each cell, what it shows in each layout. */
	constructor(shown: readonly Uint8Array[], steps: number) {
		this.shown = shown;
		this.steps = steps;
	}

	/** How many of these layouts perfect play wins. If that is not above `toBeat`, any bound that is not either. */
	wins(layouts: readonly number[], cells: readonly number[], toBeat: number): number {
		const {length} = layouts;
		const options: number[] = [];
		for (const cell of cells) {
			const shown = this.shown[cell % perSurvivor]!;
			let [survivors, numbers] = [length, 0];
			for (let index = 0; index < length; index++) {
				const number = shown[layouts[index]!]!;
				survivors -= (number + 1) >> 5;
				numbers |= 1 << number;
			}
			this.steps -= length + 4;
			numbers &= ~(1 << mine);
			if ((numbers & (numbers - 1)) === 0) continue;
			// A safe cell costs nothing, so no other can do better.
			if (survivors === length) {
				const wins = this.winsAfter(cell % perSurvivor, layouts, length, cells, toBeat);
				this.choice = cell % perSurvivor;
				return wins;
			}
			const option = survivors * perSurvivor + (cell % perSurvivor);
			let place = options.length;
			for (; place > 0 && options[place - 1]! < option; place--) options[place] = options[place - 1]!;
			options[place] = option;
		}

		let most = 1;
		let choice: number | undefined;
		for (let index = 0; index < options.length && this.steps >= 0; index++) {
			const [cell, survivors] = [options[index]! % perSurvivor, Math.floor(options[index]! / perSurvivor)];
			if (survivors <= Math.max(most, toBeat)) {
				most = Math.max(most, survivors);
				break;
			}
			if (this.isOutdone(index, options, layouts)) continue;
			const wins = this.winsAfter(cell, layouts, survivors, options, Math.max(most, toBeat));
			if (wins > most) [most, choice] = [wins, cell];
		}
		this.choice = choice;
		return most;
	}

	/** Whether an earlier option is safe wherever this one is. That one could be dug first, at no further risk. */
	private isOutdone(index: number, options: readonly number[], layouts: readonly number[]): boolean {
		const own = this.shown[options[index]! % perSurvivor]!;
		for (let earlier = 0; earlier < index; earlier++) {
			const other = this.shown[options[earlier]! % perSurvivor]!;
			let at = 0;
			while (at < layouts.length && (other[layouts[at]!] !== mine || own[layouts[at]!] === mine)) at++;
			if (at === layouts.length) return true;
		}
		return false;
	}

	private winsAfter(
		cell: number,
		layouts: readonly number[],
		survivors: number,
		cells: readonly number[],
		toBeat: number,
	): number {
		const shown = this.shown[cell]!;
		const parts: (number[] | undefined)[] = [];
		for (const layout of layouts) {
			const number = shown[layout]!;
			if (number === mine) continue;
			parts[number] ??= [];
			parts[number].push(layout);
		}
		let wins = survivors;
		for (const part of parts) {
			if (!part || part.length === 1) continue;
			wins -= part.length;
			wins += this.winsAmong(part, cells, toBeat - wins);
			if (wins <= toBeat) break;
		}
		return wins;
	}

	private winsAmong(layouts: readonly number[], cells: readonly number[], toBeat: number): number {
		let key = 0;
		for (const layout of layouts) key = (key + stir(layout + 1)) | 0;
		const known = this.known.get(key);
		if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
		const wins = this.wins(layouts, cells, toBeat);
		this.known.set(key, wins > toBeat ? wins : -wins);
		return wins;
	}
}
