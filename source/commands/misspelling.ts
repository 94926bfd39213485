/** Letters to add, drop, change or swap with a neighbour, counted no further than `most` and one. */
function editsBetween(typed: string, known: string, most: number): number {
	if (typed === '' || known === '') return typed.length + known.length;
	if (typed[0] === known[0]) return editsBetween(typed.slice(1), known.slice(1), most);
	if (most === 0) return 1;
	const after = (ofTyped: number, ofKnown: number): number =>
		1 + editsBetween(typed.slice(ofTyped), known.slice(ofKnown), most - 1);
	const isSwap = typed[0] === known[1] && typed[1] === known[0];
	return Math.min(after(1, 0), after(0, 1), isSwap ? after(2, 2) : after(1, 1));
}

/** The end of a sentence that offers the nearest known word, if one is near. */
export function suggestionFor(typed: string, known: readonly string[]): string | undefined {
	const word = typed.toLowerCase();
	const within = (most: number): string | undefined => known.find(other => editsBetween(word, other, most) <= most);
	const nearest = word.length < 3 ? undefined : (within(1) ?? (word.length > 5 ? within(2) : undefined));
	return nearest && `did you mean ${nearest}?`;
}
