/** Unicode keeps the ten digits of every script together and in order, so a digit's value is its place in its run. */
export function withLatinDigits(text: string): string {
	if (/^[ -~]*$/.test(text)) return text;
	return text.replace(/\p{Nd}/gu, digit => {
		const code = digit.codePointAt(0) ?? 0;
		let first = code;
		while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
		return String((code - first) % 10);
	});
}
