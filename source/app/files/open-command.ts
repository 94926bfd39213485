import {looksLikeRoom} from '../../formats/room-code-pattern.js';
import type {Action} from '../actions.js';

const pattern = /^\s*[oｏ][pｐ][eｅ][nｎ]\s+(.*)$/is;

/** What follows "open" is a path, and so keeps its capitals, its alphabet and its length. So does a room. */
export function isTypingPath(text: string): boolean {
	return pattern.test(text) || /^\s*(?:\{|(?:minedelve )?room-)/i.test(text);
}

export function openCommand(typed: string): Action | undefined {
	const path = pattern.exec(typed)?.[1]?.trim() ?? (looksLikeRoom(typed) && typed.trim());
	return path ? {type: 'browse', path} : undefined;
}
