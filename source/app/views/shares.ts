/** The widths of so many columns, which together fill a width. */
export function shares(width: number, count: number, between = 2): number[] {
	return Array.from({length: count}, (_, at) => Math.floor((width - between * (count - 1) + count - 1 - at) / count));
}

export function inRows<Item>(items: readonly Item[], perRow: number): Item[][] {
	return Array.from({length: Math.ceil(items.length / perRow)}, (_, row) =>
		items.slice(row * perRow, (row + 1) * perRow),
	);
}
