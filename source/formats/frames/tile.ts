import {type Side, sides} from '../../run/sides.js';
import {printable} from '../../text/printable.js';

/** What a tile is. Walls, doors and doorways, which are open doors, stand around a board. A pause veils every tile. */
// biome-ignore format: a list of words.
const states = ['hidden', 'question', 'flag', 'proven', 'open', 'fog', 'blown', 'rock', 'veiled', 'wall', 'door', 'doorway'] as const;

/** What else is true of a tile. Where two of its roles compete for the eye, the later one matters more. */
// biome-ignore format: a list of words.
const roles = [
	// Of the place.
	'dark', 'light', 'joined', 'over-door', 'rune', 'stairs', 'slain', 'visited',
	// The last move changed it.
	'fresh',
	// In a recording, the mouse has just crossed it, or is on it.
	'trail', 'pointer',
	// A foe's: a blow here is better, or worse, or stops its act; it will act on this clue; its mark comes here next.
	'weak', 'guarded', 'parry', 'threatened', 'upcoming',
	// The player's notes, and what the game has marked for certain.
	'pencil-safe', 'pencil-trap', 'pencil-yellow', 'pencil-cyan', 'pencil-magenta', 'safe',
	// A clue with nothing left to settle; and where one is false, one proven true, the suspect, and the one proven false.
	'spent', 'trusted', 'suspect', 'false-clue',
	// After the end: a mine that had no flag, a flag that had no mine, and any mine of a won game.
	'mine', 'wrong', 'found',
	// Read by the clue under the cursor, whose reach is the usual eight or another.
	'counted', 'counted-afar', 'pressed',
	// A power may be aimed at it, or would act on it.
	'aimable', 'aimed',
	// Its chance is worth showing: it touches a clue or is certain, or else it is one of many alike.
	'odds', 'far-odds', 'needless-guess',
	// A fact of a hint or a proof, and the tile that it is about.
	'fact', 'shown-safe', 'shown-mine', 'shown-doubtful',
] as const;

export type TileState = (typeof states)[number];
export type Role = (typeof roles)[number];

/** A tile of any board, as it is shown. Replays store these names, so none may change its meaning. */
export type TileView = {
	readonly state: TileState;
	/** What is written on it: a clue, a total, a noted level, or the letter of a monster or a room. Often nothing. */
	readonly text: string;
	/** The number in that: the clue, or the level of a flag or a monster. */
	readonly value?: number | undefined;
	readonly roles: readonly Role[];
	/** Of a mine, while odds are asked for. */
	readonly chance?: number | undefined;
	/** Of a trap that is on show: the sides on which the room's rule joins it to another. */
	readonly links?: readonly Side[] | undefined;
};

/** State, value, roles, links and text, as in "hidden" or "open,3,spent fact,,3". */
export function tileText(tile: TileView): string {
	const marks = [tile.state, tile.value, tile.roles.join(' '), tile.links?.join(' ')].join();
	return tile.text === '' ? marks.replace(/,+$/, '') : `${marks},${tile.text}`;
}

function among<Word extends string>(known: readonly Word[], words = ''): Word[] {
	return words.split(' ').filter((word): word is Word => known.includes(word as Word));
}

export function tileFromText(stored: string): TileView {
	const [state, value = '', roleWords, links, ...text] = stored.split(',');
	return {
		state: among(states, state)[0] ?? 'hidden',
		text: printable(text.join()).slice(0, 4),
		value: /^\d{1,4}$/.test(value) ? Number(value) : undefined,
		roles: among(roles, roleWords),
		...(links && {links: among(sides, links)}),
	};
}
