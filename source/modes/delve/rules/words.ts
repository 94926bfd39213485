export function percent(share: number): string {
	return `${Math.round(share * 100)}%`;
}

/** As in "pay double" or "pay x4". */
export function times(factor: number): string {
	return {2: 'double', 3: 'triple'}[factor] ?? `x${factor}`;
}
