import {tidiedJson} from '../formats/json-file.js';

type Parsed = {readonly value: unknown; readonly isSound: boolean};

type Open = {readonly container: unknown[] | Record<string, unknown>; key?: string | undefined};

/** A bracket or a comma; a string, and any colon that makes it a key; a whole bare word; or something cut short. */
const tokens = /[{}[\],]|("(?:[^"\\\n]|\\.)*")(\s*:)?|[^\s{}[\],":]+(?=\s*[,}\]])|(".*|[^\s{}[\],":]+)/g;

function parsed(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

/** Every whole value, in the place that the brackets around it give it. The text may stop anywhere. */
function remainsOf(text: string): unknown {
	const roots: unknown[] = [];
	const outermost: Open = {container: roots};
	const open: Open[] = [];
	for (const [token, string, colon, cutShort] of text.slice(Math.max(0, text.indexOf('{'))).matchAll(tokens)) {
		const inside = open.at(-1) ?? outermost;
		if (token === '}' || token === ']') open.pop();
		else if (token === ',' || colon) inside.key = parsed(string ?? '') as string | undefined;
		else if (cutShort === undefined) {
			const container = token === '[' ? [] : token === '{' ? Object.create(null) : undefined;
			const value = container ?? parsed(token);
			if (Array.isArray(inside.container)) inside.container.push(value);
			else if (inside.key !== undefined) inside.container[inside.key] = value;
			inside.key = undefined;
			if (container) open.push({container});
		}
	}
	return roots[0];
}

/** Parses JSON, or as much as can be read of JSON that was cut off or mistyped. */
export function readableJson(text: string): Parsed {
	const value = parsed(text) ?? parsed(tidiedJson(text));
	return value === undefined ? {value: remainsOf(text), isSound: false} : {value, isSound: true};
}
