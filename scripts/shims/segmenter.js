// Making an Intl.Segmenter loads Unicode data, and Ink makes several as it loads. Plain text needs none of it.
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with ESC.
const oneCharacterEach = /^[ -\u00FF\u001B\u2026\u2190-\u2193\u2500-\u25C7\u276F]*$/;

export class LazySegmenter {
	#real;

	segment(text) {
		if (oneCharacterEach.test(text)) return Array.from(text, (segment, index) => ({segment, index, input: text}));
		this.#real ??= new Intl.Segmenter();
		return this.#real.segment(text);
	}
}
