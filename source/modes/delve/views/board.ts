import type {PlayScreen} from '../../../app/play/screen.js';
import {isUndecided, type Spotlight} from '../../../app/room/state/in-play.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {doorAt} from '../../../app/run/state/room.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import type {Role, TileView} from '../../../app/views/play/tile.js';
import {isUnsettledTile, plainTile, withRole} from '../../../app/views/play/tile.js';
import type {Span} from '../../../app/words.js';
import type {Cell, Size} from '../../../board/grid.js';
import {areaOf, centreOf} from '../../../board/grid.js';
import type {RoomTile} from '../../../room/view.js';
import {ruleset} from '../rules/index.js';
import type {FightSight, Zone} from '../rules/sight.js';
import type {RoomKind} from '../rules/state.js';
import {delveSeen, isLookingBack, roomOfDelve} from '../state/sight.js';
import type {DelvePlay} from '../stored.js';
import {bareRoom} from '../stored.js';
import {causeWords} from './news.js';
import {roomLetters} from './rooms.js';

/** A shop or a shrine: a bare floor, with its sign in the middle. */
function bareFloor(kind: RoomKind, cursor: Cell): BoardView {
	return {
		...bareRoom,
		cursor,
		covers: 'o'.repeat(areaOf(bareRoom)),
		tileAt: cell => plainTile('open', cell === centreOf(bareRoom) ? roomLetters[kind] : ''),
		setting: 'dungeon',
		hasCursor: true,
		isBared: false,
		countedFrom: () => [],
	};
}

/** Where the foe's mark will be, if that is somewhere else. */
export function movingZone({zone, nextZone}: FightSight): Zone | undefined {
	return nextZone?.text === zone?.text ? undefined : nextZone;
}

/** Such as " (!)", to follow the words for a mark. A length has no tiles to draw it on, nor has a line that is settled. */
export function signFor({board}: FightSight, mark: Zone | undefined, sign: string): string {
	const isDrawn = mark?.cells.some(cell => mark.kind === 'clue' || isUndecided(board.tiles[cell] as RoomTile));
	return isDrawn ? ` (${sign})` : '';
}

export function parrySign(fight: FightSight): string {
	const {kind, movesLeft, parry} = fight.intent;
	return signFor(fight, parry, kind === 'bury' ? '{}' : movesLeft === 1 ? '!' : '+');
}

/** What stands on a marked tile, or around a marked clue. */
export function zoneSign({zone, prospects}: FightSight): string {
	if (zone?.kind === 'clue') return zone.isWeak ? '*' : '-';
	const own = zone?.cells.flatMap(cell => prospects[cell]?.causes ?? []).find(({source}) => source === 'foe');
	const factor = own?.op === 'times' ? own.by : 0;
	return zone?.isWeak ? `x${Number.isInteger(factor) ? factor || '' : ''}` : factor === 0.5 ? '/2' : '-';
}

/** A line is marked only where it can still be struck, and a clue wherever it is. */
function withFoeMarks(plain: TileView, cell: Cell, fight: FightSight): TileView {
	const {zone, intent, fresh} = fight;
	const isIn = (mark: Zone | undefined): boolean =>
		mark?.cells.includes(cell) === true && (mark.kind === 'clue' || isUnsettledTile(plain));
	const isZoned = isIn(zone) && isUnsettledTile(plain);
	const isNow = intent.movesLeft === 1;
	const marks: [Role, boolean][] = [
		['fresh', fresh.includes(cell)],
		[zone?.isWeak ? 'weak' : 'guarded', isIn(zone)],
		['parry', isNow && intent.kind !== 'bury' && isIn(intent.parry)],
		['threatened', intent.kind === 'bury' && isIn(intent.parry)],
		['upcoming', isIn(movingZone(fight)) || (intent.movesLeft === 2 && intent.kind !== 'bury' && isIn(intent.parry))],
	];
	const roles = marks.flatMap(([role, isSo]) => (isSo ? role : []));
	const shades = plain.roles.filter(role => role === 'dark' || role === 'light' || role === 'spent');
	// A pencil mark, a proof and the cursor's reach are drawn over the foe's marks.
	const others = plain.roles.filter(role => !shades.includes(role as 'dark'));
	return {...plain, text: isZoned ? zoneSign(fight) : plain.text, roles: [...shades, ...roles, ...others]};
}

/** The same whether the tile is safe or not. */
function hereAt({prospects}: FightSight, cursor: Cell): BoardView['here'] {
	const prospect = prospects[cursor];
	if (!prospect) return undefined;
	const items: Span[] = [
		...(prospect.parries ? [{text: ' parries', tone: 'cyan', strong: true} as const] : []),
		...prospect.causes.map((cause): Span => ({text: ` ${causeWords(cause)}`, tone: 'yellow'})),
	];
	return {words: items.length > 0 ? [{text: 'Here:', tone: 'grey'}, ...items] : [], worth: prospect.worth};
}

function fightFloor(fight: FightSight, isLive: boolean, cursor: Cell, {spotlight}: PlayScreen): BoardView {
	const hinted: Spotlight | undefined = fight.lit.length > 0 ? {cause: 'lead', facts: fight.lit} : undefined;
	const board = ruledBoard(fight.board, cursor, hinted ?? spotlight);
	if (!isLive) return board;
	return {...board, here: hereAt(fight, cursor), tileAt: cell => withFoeMarks(board.tileAt(cell), cell, fight)};
}

/** The floor of any room of a delve. */
export function delveBoard({run, cursor}: DelvePlay, screen: PlayScreen): BoardView {
	const {aim, past, spotlight} = screen;
	if (past && isLookingBack(screen)) {
		const cell = spotlight?.reason?.proof.cell;
		const target = spotlight?.target ?? (cell === undefined ? undefined : ({cell, is: 'safe'} as const));
		return {...ruledBoard(past, -1, spotlight && {...spotlight, target}), cursor: 0, hasCursor: false};
	}
	const sight = delveSeen(run);
	const room = roomOfDelve(sight);
	const isAlive = run.status === 'alive';
	const floor = sight.fight
		? fightFloor(sight.fight, isAlive && !room.isCleared, isAlive ? cursor : -1, screen)
		: bareFloor(sight.room, cursor);
	const aimedAt = aim ? reachOf(sight.powers[aim.slot]?.id ?? '', cursor, room) : [];
	return {
		...floor,
		cursor,
		hasCursor: isAlive,
		tileAt: cell =>
			cell === room.stairs
				? withRole(plainTile('open'), 'stairs')
				: withRole(floor.tileAt(cell), 'aimed', aimedAt.includes(cell)),
		wallAt(point) {
			const {side} = doorAt(room, room.doors, point) ?? {};
			const isOpen = side && sight.choices.some(choice => choice.side === side && !choice.obstacle);
			return isOpen ? plainTile('doorway', ' ') : (floor.wallAt?.(point) ?? plainTile('wall'));
		},
	};
}

/** The tiles that a power would act on. */
function reachOf(id: string, cell: Cell, size: Size): readonly Cell[] {
	const {power} = [...ruleset.heroes, ...ruleset.relics].find(piece => piece.id === id) ?? {};
	return power?.uncovers?.(cell, size) ?? [cell];
}
