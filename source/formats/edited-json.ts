import {createScanner, parse, visit} from 'jsonc-parser';

/** The value, or else the index of the first fault. */
type EditedJson = {readonly value?: unknown; readonly faultIndex?: number};

const options = {allowTrailingComma: true};

/** JSON as a hand or a web page leaves it: with comments, last commas, and no-break spaces for indents. */
export function editedJson(edited: string): EditedJson {
	const text = edited.replaceAll('\u00a0', ' ');
	let faultIndex = 0;
	// Left to itself the parser lists every fault, and a large file of another kind has millions.
	const onError = (_: unknown, index: number): never => {
		faultIndex = index;
		throw new SyntaxError();
	};
	try {
		visit(text, {onError}, options);
		return {value: parse(text, [], options)};
	} catch {
		return {faultIndex};
	}
}

/** Every whole value of JSON that is cut off or mistyped. The last token is left out, since 12 may be the start of 120. */
export function remainsOf(text: string): unknown {
	const body = text.slice(Math.max(0, text.indexOf('{'))).trimEnd();
	const scanner = createScanner(body);
	while (scanner.getPosition() < body.length) scanner.scan();
	try {
		return parse(body.slice(0, scanner.getTokenOffset() || 1), [], options);
	} catch {
		// Nested deeper than the stack.
		return undefined;
	}
}
