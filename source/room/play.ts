import {withCharacter} from '../board/field.js';
import {areaOf, type Cell, cellsOf} from '../board/grid.js';
import type {RuledRoom} from '../board/rules/room.js';
import {type Findings, mergeFindings, noFindings, type Sight, seen, sightOf} from '../board/rules/sight.js';

export const digGrades = ['plain', 'leap', 'deep', 'guess'] as const;
export type DigGrade = (typeof digGrades)[number];
export type DigCounts = Readonly<Record<DigGrade, number>>;

export const roomStatuses = ['playing', 'won', 'lost'] as const;

/** Flags and pencil marks are the player's opinions. */
export const roomCovers = {hidden: '.', open: 'o', flag: 'F', 'safe?': 's', 'trap?': 't'} as const;

/** The pencil's colours, each for some tiles that belong together, as in "one trap among these". A tile may have several. */
export const pencilColours = ['yellow', 'cyan', 'magenta'] as const;
export type PencilColour = (typeof pencilColours)[number];

/** One room, and all that the player has done in it. It gives the traps away: show `viewOfRoom` instead. */
export type RoomPlay = {
	readonly room: RuledRoom;
	readonly status: (typeof roomStatuses)[number];
	/** A character a tile, one of `roomCovers`. Rock stays hidden. */
	readonly cover: string;
	/** What the game has marked for certain. */
	readonly certain: Findings;
	/** The rows and columns whose totals, and the fogged tiles whose numbers, were given as gifts. */
	readonly given: Readonly<Record<'rows' | 'columns' | 'unfogged', readonly Cell[]>>;
	/** The number that the player has noted for each letter of a key. */
	readonly notes: readonly (number | null)[];
	/** The clue that the player takes for the false one. */
	readonly suspect?: Cell | undefined;
	/** The hint on show: where it was asked for, and how much of it has been given. */
	readonly hint?: {readonly near: Cell; readonly step: 1 | 2} | undefined;
	/** How many hints have been asked for. */
	readonly hints: number;
	/** The safe tiles that a hint or a gift has given away. */
	readonly pointed: readonly Cell[];
	/** The player's own digs, without Tidy's. */
	readonly digs: DigCounts;
	/** The tiles that each colour of pencil has marked. */
	readonly coloured?: Readonly<Partial<Record<PencilColour, readonly Cell[] | undefined>>> | undefined;
	/** A guess loses, whatever the tile holds; unless nothing can be proven, and then it never does. */
	readonly isJudged?: boolean | undefined;
	/** What else a leap has settled is left for the player to see. */
	readonly marksNothing?: boolean | undefined;
	/** The trap that was dug. */
	readonly struck?: Cell | undefined;
	/** Where a guess on a safe tile was judged: the traps of a layout that fits all that was seen, and has one there. */
	readonly layout?: readonly Cell[] | undefined;
};

export const noDigs: DigCounts = {plain: 0, leap: 0, deep: 0, guess: 0};

export function enterRoom(room: RuledRoom): RoomPlay {
	const play: RoomPlay = {
		room,
		status: 'playing',
		cover: roomCovers.hidden.repeat(areaOf(room)),
		certain: noFindings,
		given: {rows: [], columns: [], unfogged: []},
		notes: [],
		hints: 0,
		pointed: [],
		digs: noDigs,
	};
	return withOpen(play, room.open);
}

export function coveredBy({room, cover}: RoomPlay, mark: keyof typeof roomCovers): Cell[] {
	return cellsOf(room).filter(cell => cover[cell] === roomCovers[mark]);
}

export function isOpenIn({cover}: RoomPlay, cell: Cell): boolean {
	return cover[cell] === roomCovers.open;
}

/** It is hidden, with no flag and no mark of the game's. */
export function isUndecidedIn(play: RoomPlay, cell: Cell): boolean {
	const isMarked =
		play.cover[cell] === roomCovers.flag || play.certain.traps.includes(cell) || play.certain.safe.includes(cell);
	return !isMarked && !isOpenIn(play, cell);
}

/** A colour shows only while its tile is undecided. */
export function colouredBy(play: RoomPlay, colour: PencilColour): Cell[] {
	return (play.coloured?.[colour] ?? []).filter(cell => isUndecidedIn(play, cell));
}

export function withMark(play: RoomPlay, cells: readonly Cell[], mark: keyof typeof roomCovers): RoomPlay {
	return {...play, cover: withCharacter(play.cover, cells, roomCovers[mark])};
}

/** The room, less the fog that has been lifted. */
export function roomNow({room, given}: RoomPlay): RuledRoom {
	return {...room, fog: room.fog.filter(cell => !given.unfogged.includes(cell))};
}

/** All that the player knows, as the solver takes it. */
export function sightIn(play: RoomPlay): Sight {
	return sightOf(roomNow(play), coveredBy(play, 'open'), {...play.certain, ...play.given});
}

/** The same room as it was when this much was known, without the player's own marks. */
export function rewound({room}: RoomPlay, {tiles, secrets}: Sight): RoomPlay {
	const those = (state: string): Cell[] => cellsOf(room).filter(cell => tiles[cell] === state);
	return withCertain(withOpen(enterRoom(room), those(seen.open)), {
		safe: those(seen.safe),
		traps: those(seen.trap),
		secrets,
	});
}

/** Opens these safe tiles, and no others. The room is won with the last. */
export function withOpen(play: RoomPlay, cells: readonly Cell[]): RoomPlay {
	const {room, certain} = play;
	const opened = withMark(play, cells, 'open');
	const isCleared = cellsOf(room).every(cell => room.tiles[cell] !== '.' || isOpenIn(opened, cell));
	const safe = certain.safe.filter(cell => !cells.includes(cell));
	return {...opened, certain: {...certain, safe}, status: isCleared ? 'won' : play.status, hint: undefined};
}

/** Those of the findings that are not open or marked already. */
export function newIn(play: RoomPlay, {safe, traps, secrets}: Findings): Findings {
	return {
		safe: safe.filter(cell => !isOpenIn(play, cell) && !play.certain.safe.includes(cell)),
		traps: traps.filter(cell => !play.certain.traps.includes(cell)),
		secrets,
	};
}

/** Marks true findings for certain, in place of the player's opinions of those tiles. */
export function withCertain(play: RoomPlay, findings: Findings): RoomPlay {
	const news = newIn(play, findings);
	const wiped = withMark(play, [...news.safe, ...news.traps], 'hidden');
	return {...wiped, certain: mergeFindings(play.certain, news), hint: undefined};
}
