import {looksLikeGameId} from './game-id.js';
import {looksLikeRoom} from './room-code-pattern.js';

/** Whether a word that could have been a path holds a board or a room itself. */
export function isOwnContent(text: string): boolean {
	return looksLikeGameId(text) || looksLikeRoom(text);
}
