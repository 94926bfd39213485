/** The widths of so many columns, which together fill a width. */
export function shares(width: number, count: number, between = 2): number[] {
	return Array.from({length: count}, (_, at) => Math.floor((width - between * (count - 1) + count - 1 - at) / count));
}
