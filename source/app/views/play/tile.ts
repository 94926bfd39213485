import type {TileSight} from '../../../board/tile-sight.js';

/** What a tile is. Walls, doors and doorways, which are open doors, stand around a board. A pause veils every tile. */
export type TileState =
	| 'hidden'
	| 'question'
	| 'flag'
	| 'proven'
	| 'open'
	| 'fog'
	| 'blown'
	| 'rock'
	| 'veiled'
	| 'wall'
	| 'door'
	| 'doorway';

/** What else is true of a tile. Where two of its roles compete for the eye, the later one matters more. */
export type Role =
	// Of the place.
	| 'dark'
	| 'light'
	| 'joined'
	| 'over-door'
	| 'rune'
	| 'stairs'
	| 'slain'
	| 'visited'
	// The last move changed it.
	| 'fresh'
	// A foe's: a blow here is better, or worse, or stops its act; it will act on this clue; its mark comes here next.
	| 'weak'
	| 'guarded'
	| 'parry'
	| 'threatened'
	| 'upcoming'
	// The player's notes, and what the game has marked for certain.
	| 'pencil-safe'
	| 'pencil-trap'
	| 'pencil-yellow'
	| 'pencil-cyan'
	| 'pencil-magenta'
	| 'safe'
	// A clue with nothing left to settle; and where one is false, one proven true, the suspect, and the one proven false.
	| 'spent'
	| 'trusted'
	| 'suspect'
	| 'false-clue'
	// After the end: a mine that had no flag, a flag that had no mine, and any mine of a won game.
	| 'mine'
	| 'wrong'
	| 'found'
	// Read by the clue under the cursor, whose reach is the usual eight or another.
	| 'counted'
	| 'counted-afar'
	| 'aimed'
	| 'pressed'
	// Its chance is worth showing: it touches a clue or is certain, or else it is one of many alike.
	| 'odds'
	| 'far-odds'
	| 'needless-guess'
	// A fact of a hint or a proof, and the tile that it is about.
	| 'fact'
	| 'shown-safe'
	| 'shown-mine'
	| 'shown-doubtful';

export type Side = 'N' | 'E' | 'S' | 'W';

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

const noRoles: readonly Role[] = [];

export function plainTile(state: TileState, text = '', value?: number): TileView {
	return {state, text, value, roles: noRoles};
}

export function withRole(tile: TileView, role: Role, isSo = true): TileView {
	return isSo ? {...tile, roles: [...tile.roles, role]} : tile;
}

export function isUnsettledTile({state}: TileView): boolean {
	return state === 'hidden' || state === 'question';
}

export type Showing = {
	/** How the game ended, where that has laid its mines bare. */
	readonly end?: 'won' | 'lost' | undefined;
	/** In a lair, by level from 1. */
	readonly monsterLetters?: readonly string[] | undefined;
};

const hidden = plainTile('hidden');

/** The one place that says what a cell of any board is. */
export function tileFrom(sight: TileSight, {end, monsterLetters}: Showing): TileView {
	const {state, clue, flag = 0, weight = 0} = sight;
	if (state === 'rock') return plainTile('rock');
	if (state === 'open')
		return clue === undefined ? plainTile('fog') : withRole(plainTile('open', String(clue), clue), 'slain', weight > 0);
	const letterOf = (level: number): string => monsterLetters?.[level - 1] ?? '';
	if (state === 'blown') return plainTile('blown', letterOf(weight));
	if (sight.isProven) return plainTile('proven', letterOf(flag), flag);
	if (flag > 0) {
		const flagged = plainTile('flag', monsterLetters ? String(flag) : '', flag);
		return withRole(withRole(flagged, 'wrong', end !== undefined && weight === 0), 'found', end === 'won');
	}
	const covered = sight.isQuestioned ? plainTile('question') : hidden;
	if (!end || weight === 0) return covered;
	const bared = monsterLetters ? {...covered, text: letterOf(weight), value: weight} : covered;
	return withRole(withRole(bared, 'mine'), 'found', end === 'won');
}
