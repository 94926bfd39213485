import distance from 'damerau-levenshtein';

/** The end of a sentence that offers the nearest known word, if one is near. */
export function suggestionFor(typed: string, known: readonly string[]): string | undefined {
	const word = typed.toLowerCase();
	const within = (most: number): string | undefined => known.find(other => distance(word, other).steps <= most);
	const nearest = word.length < 3 ? undefined : (within(1) ?? (word.length > 5 ? within(2) : undefined));
	return nearest && `did you mean ${nearest}?`;
}
