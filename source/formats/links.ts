import {lineNumberAt, type SourceLine} from './lines.js';

const longestPaste = 65_536;
/** Hex digits run on over line breaks, as a mail program leaves them. */
const idPattern =
	/(?<![\da-z])\d{1,9}(?:x\d+(?:n\d+)?|n\d+)a?(?:x\d+y\d+)?a?(?::(?:(?:\d+,\d+,[mu]?|[mu])[\da-z]+(?:\n[\da-f]+$)*|[\da-f]{3,}\b|r\d+,)|#\w+)/gim;

/** Twice encoded, too, as by a site that redirects. */
export function percentDecoded(text: string): string {
	return text.replace(/%(?:25)?([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The different game IDs that stand in links or among other words. */
export function idsAmongWords(pasted: string): SourceLine[] {
	const text = percentDecoded(pasted.slice(0, longestPaste));
	const indexes = new Map<string, number>();
	for (const {0: id, index} of text.matchAll(idPattern)) {
		if (!indexes.has(id) && indexes.size < 2) indexes.set(id, index);
	}
	return Array.from(indexes, ([id, index]) => ({number: lineNumberAt(text, index), text: id}));
}

export function linkIndexIn(text: string): number {
	return text.slice(0, longestPaste).search(/\bhttps?:\/\//i);
}
