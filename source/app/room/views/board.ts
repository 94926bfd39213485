import {type Cell, contains, distanceBetween, type Point} from '../../../board/grid.js';
import {clueOf} from '../../../board/rules/clue.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {readingOf} from '../../../board/rules/room.js';
import {pencilColours} from '../../../room/play.js';
import type {RoomPlayView, RoomTile, RoomTileState} from '../../../room/view.js';
import {beside} from '../../../run/floors/plan.js';
import {sides} from '../../../run/sides.js';
import type {Fact} from '../../../solver/ruled/proof.js';
import {rememberLast} from '../../remember-last.js';
import type {BoardView} from '../../views/play/board-view.js';
import {plainTile, type Role, type TileState, type TileView, withRole} from '../../views/play/tile.js';
import {cellsOfFact, isUndecided, type Spotlight} from '../state/in-play.js';

const looks: Record<RoomTileState, readonly [state: TileState, cover: string, role?: Role]> = {
	hidden: ['hidden', '.'],
	open: ['open', 'o'],
	fogged: ['fog', 'o'],
	rock: ['rock', '.'],
	flag: ['flag', 'F'],
	'safe?': ['hidden', 's', 'pencil-safe'],
	'trap?': ['hidden', 't', 'pencil-trap'],
	'certain-safe': ['hidden', 'S', 'safe'],
	'certain-trap': ['proven', '^'],
	struck: ['blown', 'x'],
	trap: ['hidden', '.', 'mine'],
	'wrong-flag': ['flag', 'F', 'wrong'],
};

const targetRoles = {safe: 'shown-safe', trap: 'shown-mine', doubtful: 'shown-doubtful'} as const;

const isMarkedTrap = (tile: RoomTile | undefined): boolean => tile?.state === 'flag' || tile?.state === 'certain-trap';

/** The tiles that can still bear on a clue. One whose view a flag has cut short reads nothing behind the flag. */
function readsOf(room: RoomPlayView, cell: Cell): readonly Cell[] {
	const rules = rulesOf(room.sight.rules);
	const {tiles, form} = readingOf(rules, room.sight, cell);
	const cases = rules.voice.cases?.(form);
	if (!cases) return tiles;
	const flags = tiles.reduce((mask, tile, bit) => mask | (Number(isMarkedTrap(room.tiles[tile])) << bit), 0);
	const read = cases.reduce((mask, {read, traps}) => (read & flags & ~traps ? mask : mask | read), 0);
	return tiles.filter((_, bit) => (read >> bit) & 1);
}

function tileOf(room: RoomPlayView, tile: RoomTile, reads: readonly Cell[]): TileView {
	const {state, label = '', shown, deciphered, falseClue, isTrusted, shade} = tile;
	const [kind, , role] = looks[state];
	// A zero says something under most rules, so it is always written.
	const value = kind === 'flag' || kind === 'proven' ? 1 : (room.key.length > 0 ? deciphered : shown) || undefined;
	// A letter or a clue in doubt still tells of itself when its tiles are settled.
	const isInDoubt = room.key.length > 0 ? deciphered === undefined : room.hasFalseClue && !isTrusted;
	const isSpent = state === 'open' && !isInDoubt && !reads.some(other => isUndecided(room.tiles[other] as RoomTile));
	const roles = [
		shade,
		role,
		...(tile.colours ?? []).map(colour => `pencil-${colour}` as const),
		isSpent && room.status === 'playing' && 'spent',
		isTrusted && room.status === 'playing' && 'trusted',
		falseClue && (falseClue === 'certain' ? 'false-clue' : 'suspect'),
		state === 'certain-trap' && room.status === 'won' && 'found',
	] as const;
	return {
		...plainTile(kind, `${label}${deciphered ?? ''}`, value),
		roles: roles.filter(each => typeof each === 'string'),
	};
}

/** A character that changes with any mark on the tile. */
function coverOf({state, colours = []}: RoomTile): string {
	const mask = colours.reduce((sum, colour) => sum + 2 ** pencilColours.indexOf(colour), 0);
	return String.fromCharCode(looks[state][1].charCodeAt(0) + 128 * mask);
}

function isTrapOnShow(tile: RoomTile | undefined): boolean {
	return isMarkedTrap(tile) || tile?.state === 'trap' || tile?.state === 'struck';
}

function linked(room: RoomPlayView, tile: TileView, cell: Cell): TileView {
	if (!rulesOf(room.sight.rules).law?.joinsTraps || !isTrapOnShow(room.tiles[cell])) return tile;
	return {...tile, links: sides.filter(side => isTrapOnShow(room.tiles[beside(room, cell, side) ?? -1]))};
}

const drawn = rememberLast((room: RoomPlayView) => {
	const reads = room.tiles.map(({shown}, cell) => (shown === undefined ? [] : readsOf(room, cell)));
	return {reads, tiles: room.tiles.map((tile, cell) => linked(room, tileOf(room, tile, reads[cell] ?? []), cell))};
});

function litFacts(spotlight: Spotlight | undefined): readonly Fact[] {
	return spotlight?.reading?.lines[spotlight.reading.at]?.facts ?? spotlight?.facts ?? [];
}

/** Those on show; or where the law gives every line one total, that, which saves the player a division. */
const totalsOf = rememberLast(({sight, rowTotals, columnTotals}: RoomPlayView): NonNullable<BoardView['totals']> => {
	const {law} = rulesOf(sight.rules);
	const each = law?.formIsTotal ? law.formOf?.(sight, [], sight.trapCount) : undefined;
	return {rows: rowTotals.map(total => each ?? total), columns: columnTotals.map(total => each ?? total)};
});

/** Totals stand on the east and south walls. Where edges join, the walls give way. */
function wallOf(room: RoomPlayView, [x, y]: Point, facts: readonly Fact[]): TileView {
	const [isEast, isSouth] = [x === room.width && contains(room, 0, y), y === room.height && contains(room, x, 0)];
	const {rows, columns} = totalsOf(room);
	const total = (isEast ? rows[y] : isSouth ? columns[x] : null) ?? null;
	if (total === null) return withRole(plainTile('wall'), 'joined', room.joinsEdges);
	const isFact = facts.some(fact => fact.kind === (isEast ? 'row' : 'column') && fact.index === (isEast ? y : x));
	return withRole(plainTile('wall', String(total), total), 'fact', isFact);
}

/** What a clue says, in its rule's own words. */
function sayingOf(room: RoomPlayView, cell: Cell): string | undefined {
	const {shown, falseClue, isTrusted} = room.tiles[cell] as RoomTile;
	if (shown === undefined) return undefined;
	const {speech, secret} = clueOf(rulesOf(room.sight.rules).voice, room.sight.shown[cell] ?? 0).voice;
	const all = Array.from({length: secret?.values ?? 0}, (_, value) => value);
	const {possible = all, note = null} = room.key[shown] ?? {};
	const noted = note !== null && possible.length > 1 && `noted as ${note}`;
	const doubt = falseClue && (falseClue === 'certain' ? 'which is false' : 'which you suspect');
	return [speech.says(shown, possible), noted, doubt, isTrusted && 'which is true'].filter(Boolean).join(', ');
}

function tilingOf({isHexagonal, sight}: RoomPlayView): BoardView['tiling'] {
	return isHexagonal ? 'hexagons' : rulesOf(sight.rules).voice.isWide ? 'wide' : undefined;
}

/** A room with rules as a board: its tiles, what the clue under the cursor reads, and what is in the spotlight. */
export function ruledBoard(room: RoomPlayView, cursor: Cell, spotlight?: Spotlight): BoardView {
	const {width, height, status} = room;
	const {tiles, reads} = drawn(room);
	const facts = litFacts(spotlight);
	const lit = new Set(facts.flatMap(cellsOfFact));
	const counted = status === 'playing' ? (reads[cursor] ?? []) : [];
	const isAfar = counted.some(cell => distanceBetween(room, cell, cursor) >= 2);
	const {target} = spotlight ?? {};
	const tileAt = (cell: Cell): TileView => {
		const tile = tiles[cell] as TileView;
		if (cell === target?.cell) return withRole(tile, targetRoles[target.is]);
		// With the usual eight, only the hidden tiles need pointing out.
		const isCounted = counted.includes(cell) && (isAfar || tile.state === 'hidden');
		return withRole(
			withRole(tile, isAfar ? 'counted-afar' : 'counted', isCounted),
			'fact',
			lit.has(cell) && tile.state !== 'blown',
		);
	};
	const totals = totalsOf(room);
	return {
		...{width, height, cursor, tileAt},
		setting: 'dungeon',
		tiling: tilingOf(room),
		hasCursor: status === 'playing',
		isBared: status === 'lost',
		covers: room.tiles.map(coverOf).join(''),
		countedFrom: cell => (room.tiles[cell]?.shown === undefined ? readsOf(room, cell) : (reads[cell] ?? [])),
		saying: cell => sayingOf(room, cell),
		wallAt: point => wallOf(room, point, facts),
		totals: [...totals.rows, ...totals.columns].some(total => total !== null) ? totals : undefined,
	};
}
