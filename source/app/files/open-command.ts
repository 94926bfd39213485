import type {Action} from '../actions.js';

const pattern = /^\s*[oｏ][pｐ][eｅ][nｎ]\s+(.*)$/is;

/** What follows "open" is a path, and so keeps its capitals, its alphabet and its length. */
export function isTypingPath(text: string): boolean {
	return pattern.test(text);
}

export function openCommand(typed: string): Action | undefined {
	const path = pattern.exec(typed)?.[1]?.trim();
	return path ? {type: 'browse', path} : undefined;
}
