import type {PlayScreen} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import {isUndecided, type Spotlight} from '../../../app/room/state/in-play.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {doorAt} from '../../../app/run/state/room.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import type {Role, TileView} from '../../../app/views/play/tile.js';
import {isUnsettledTile, plainTile, withRole} from '../../../app/views/play/tile.js';
import type {Span} from '../../../app/words.js';
import type {Cell} from '../../../board/grid.js';
import {areaOf, centreOf} from '../../../board/grid.js';
import {changeText} from '../rules/index.js';
import type {FightSight, Zone} from '../rules/sight.js';
import type {RoomKind} from '../rules/state.js';
import {aimsOf, delveSeen, isLookingBack, roomOfDelve} from '../state/sight.js';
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

type FoeMark = {readonly zone: Zone; readonly role: Role; readonly sign: string};

/** The most pressing first. */
function marksOf(fight: FightSight): FoeMark[] {
	const {zone, intent} = fight;
	const {kind, movesLeft, parry} = intent;
	const isDue = kind === 'bury' || movesLeft === 1;
	const next = movingZone(fight);
	const marks: (FoeMark | false | undefined)[] = [
		parry &&
			isDue && {zone: parry, ...(kind === 'bury' ? {role: 'threatened', sign: '{}'} : {role: 'parry', sign: '!'})},
		zone && {zone, role: zone.isWeak ? 'weak' : 'guarded', sign: zoneSign(fight)},
		parry && !isDue && {zone: parry, role: 'upcoming', sign: '+'},
		next && {zone: next, role: 'upcoming', sign: '+'},
	];
	return marks.filter(mark => !!mark);
}

/** A tile bears one mark at most. A line is marked only where it can still be struck, and a clue wherever it is. */
const markedIn = rememberLast((fight: FightSight) => {
	const marks = marksOf(fight);
	return fight.board.tiles.map((tile, cell) =>
		marks.find(({zone}) => zone.cells.includes(cell) && (zone.kind === 'clue' || isUndecided(tile))),
	);
});

/** Such as " (!)", to follow the words for a mark, if any tile bears it. */
export function signFor(fight: FightSight, zone: Zone | undefined): string {
	const mark = zone && markedIn(fight).find(each => each?.zone === zone);
	return mark ? ` (${mark.sign})` : '';
}

/** What stands on a marked tile, or around a marked clue. */
export function zoneSign({zone, prospects}: FightSight): string {
	if (zone?.kind === 'clue') return zone.isWeak ? '*' : '-';
	const own = zone?.cells.flatMap(cell => prospects[cell]?.causes ?? []).find(({source}) => source === 'foe');
	const factor = own?.op === 'times' ? own.by : 0;
	return zone?.isWeak ? `x${Number.isInteger(factor) ? factor || '' : ''}` : factor === 0.5 ? '/2' : '-';
}

function withFoeMarks(plain: TileView, cell: Cell, fight: FightSight): TileView {
	const own = markedIn(fight)[cell];
	const isCounted = isUnsettledTile(plain) && plain.roles.some(role => role === 'counted' || role === 'counted-afar');
	const mark = own?.role === 'upcoming' && isCounted ? undefined : own;
	const roles: Role[] = mark ? [mark.role] : fight.fresh.includes(cell) ? ['fresh'] : [];
	const shades = plain.roles.filter(role => role === 'dark' || role === 'light' || role === 'spent');
	// A pencil mark and a hint are drawn over the foe's mark, but the clues of a past blow are not.
	const isPast = (role: Role): boolean => role === 'fact' && mark !== undefined && fight.lit.length === 0;
	const others = plain.roles.filter(role => !shades.includes(role as 'dark') && !isPast(role));
	return {
		...plain,
		text: mark && isUnsettledTile(plain) ? mark.sign : plain.text,
		roles: [...shades, ...roles, ...others],
	};
}

/** The same whether the tile is safe or not. */
function hereAt({prospects}: FightSight, cursor: Cell): BoardView['here'] {
	const prospect = prospects[cursor];
	if (!prospect) return undefined;
	const items: Span[] = [
		...(prospect.parries ? [{text: 'parries', tone: 'cyan', strong: true} as const] : []),
		...prospect.causes.map((cause): Span => ({text: causeWords(cause), briefs: [changeText(cause)], tone: 'yellow'})),
	];
	return {words: items.length > 0 ? [{text: 'Here:', tone: 'grey'}, ...items] : [], worth: prospect.worth};
}

function fightFloor(fight: FightSight, isLive: boolean, cursor: Cell, {spotlight, aim}: PlayScreen): BoardView {
	// Where a power may go is all that is marked while it is aimed.
	if (aim) return ruledBoard(fight.board, -1);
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
	const aims = aim && aimsOf(run, aim.slot);
	const aimed = (cell: Cell): TileView =>
		aims?.get(cursor)?.includes(cell)
			? withRole(floor.tileAt(cell), 'aimed')
			: withRole(floor.tileAt(cell), 'aimable', aims?.has(cell) === true);
	return {
		...floor,
		cursor,
		hasCursor: isAlive,
		tileAt: cell => (cell === room.stairs ? withRole(plainTile('open'), 'stairs') : aimed(cell)),
		wallAt(point) {
			const {side} = doorAt(room, room.doors, point) ?? {};
			const isOpen = side && sight.choices.some(choice => choice.side === side && !choice.obstacle);
			return isOpen ? plainTile('doorway', ' ') : (floor.wallAt?.(point) ?? plainTile('wall'));
		},
	};
}
