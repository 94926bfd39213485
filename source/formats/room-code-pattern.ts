/** The code of a room, alone or among words. It stands apart from its reader, so that to look for one loads no solver. */
export const roomCodePattern = /(?<![\w/.-])room-[a-z][a-z+-]{1,60}-\d[\da-z]{4,200}(?![\w/-]|\.\w)/i;

/** A code, or the JSON of a room. */
export function looksLikeRoom(text: string): boolean {
	return roomCodePattern.test(text) || /^\s*\{.*"rules"/s.test(text);
}
