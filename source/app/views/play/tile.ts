import type {TileSight} from '../../../board/tile-sight.js';
import type {Role, TileState, TileView} from '../../../formats/frames/tile.js';

export type {Role, TileState, TileView};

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
