import {clueAt, isOpen} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf, centreOf, type Point, pointOf} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {rock} from '../../../board/rules/shape.js';
import {printLine} from '../../../cli/output.js';
import {roomLines, roomRecord} from '../../../room/print.js';
import {isRoom, roomsOf} from '../../../run/floors/plan.js';
import {doorLetters, planLines} from '../../../run/floors/print.js';
import type {Room} from '../../../run/model/room.js';
import {dealRoom, type Level, layFloor} from '../../../run/runs.js';
import {checkDungeon} from '../../../run/settings.js';
import {landOf} from '../rules/biomes.js';
import {isLair, placeOf, toFloor} from '../rules/boards.js';
import {prizeWords} from '../rules/laws/prizes.js';
import {puzzles, roomCard, seat} from '../rules/model/state.js';
import {delveKindAt, typeOf} from '../rules/sight/glimpse.js';
import {type DelveOptions, delveStart} from '../rules/start.js';

export type GenerateDelveOptions = DelveOptions & {
	/** The first floor printed. */
	readonly depth: number;
	readonly count: number;
	readonly json: boolean;
};

function lairAsRoom({board}: Room): Omit<RuledRoom, 'rules'> {
	const {field} = board;
	const laidOpen = (cell: Cell): number | null => clueAt({field, cover: 'o'.padStart(cell + 1, '.')}, cell) ?? null;
	const shown = cellsOf(field).map(cell => (field.tiles[cell] === '.' ? laidOpen(cell) : null));
	return {...field, shown, fog: [], lights: [], open: cellsOf(field).filter(cell => isOpen(board, cell))};
}

/** All the boards of a floor as one, with rock between them. */
function trapsAsRoom(room: Room): Omit<RuledRoom, 'rules'> {
	const {field} = room.board;
	const places = cellsOf(field).map(cell => placeOf(room, cell));
	const gathered = (part: 'fog' | 'lights' | 'open'): Cell[] =>
		puzzles.of(room).flatMap(puzzle => puzzle.play.room[part].map(tile => toFloor(field, puzzle, tile)));
	return {
		...field,
		tiles: places.map(place => place?.puzzle.play.room.tiles[place.tile] ?? rock).join(''),
		shown: places.map(place => place?.puzzle.play.room.shown[place.tile] ?? null),
		...{fog: gathered('fog'), lights: gathered('lights'), open: gathered('open')},
	};
}

/** The offsets that a clue in the middle of a room counts. */
function neighboursIn(room: Room, rules: readonly string[]): readonly Point[] {
	if (isLair(room)) return room.board.field.neighbours;
	const size = {width: 9, height: 9};
	const [left, top] = pointOf(size, centreOf(size));
	const around = rulesOf(rules).reach.around(size, centreOf(size));
	return around.map(cell => [pointOf(size, cell)[0] - left, pointOf(size, cell)[1] - top]);
}

function boardRecord(room: Room, guardian: string | undefined): object {
	const card = roomCard.of(room);
	if (!card) return {};
	const {field} = room.board;
	const heads = puzzles.of(room);
	const place = seat.of(room);
	const isOdd = guardian !== undefined && heads.length !== 1;
	const rules = [...card.rules, ...(isOdd ? [guardian] : []), ...(room.runes.length > 0 ? ['vault'] : [])];
	return {
		...roomRecord({...(isLair(room) ? lairAsRoom(room) : trapsAsRoom(room)), rules}, card.grade),
		neighbours: neighboursIn(room, card.rules),
		reward: prizeWords(card),
		guardian,
		...(room.runes.length > 0 && {runes: room.runes.map(rune => pointOf(field, rune))}),
		...(place !== null && {seat: pointOf(field, place)}),
		...(heads.length > 1 && {heads: heads.map(({corner, play}) => ({corner, ...roomRecord(play.room, card.grade)}))}),
	};
}

function floorRecord(level: Level): object {
	const {depth, plan} = level;
	const rooms = roomsOf(plan).map(at => {
		const room = dealRoom(level, at);
		const kind = delveKindAt(level, at);
		return {
			at: pointOf(plan, at),
			kind: typeOf(kind),
			doors: doorLetters(room),
			...boardRecord(room, kind.own?.guardian?.id),
		};
	});
	return {depth, biome: landOf(level).biome.id, entrance: pointOf(plan, plan.entrance), rooms};
}

function linesOfRoom(level: Level, at: Cell): string[] {
	const room = dealRoom(level, at);
	const {field} = room.board;
	const card = roomCard.of(room);
	const notes = [
		delveKindAt(level, at).name,
		`doors ${doorLetters(room)}`,
		...(card ? [`grade ${card.grade}`, `for ${prizeWords(card)}`] : []),
		...(room.runes.length > 0 ? [`runes ${room.runes.map(rune => cellName(field, rune)).join(' ')}`] : []),
	];
	const lair = cellsOf(field).map(cell => (isOpen(room.board, cell) ? 'o' : field.tiles[cell]));
	const boards = isLair(room)
		? rowsOf(field, lair.join(''))
		: puzzles.of(room).flatMap(({play}) => roomLines(play.room));
	return ['', `${cellName(level.plan, at)}: ${notes.join(', ')}`, ...boards];
}

function floorText(level: Level): string {
	const {depth, plan} = level;
	const ends = `entrance ${cellName(plan, plan.entrance)}, stairs ${cellName(plan, plan.stairs)}`;
	const map = planLines(plan, cell => (isRoom(plan, cell) ? delveKindAt(level, cell).letter : rock));
	const rooms = roomsOf(plan).flatMap(at => linesOfRoom(level, at));
	return [`Floor ${depth}, ${landOf(level).biome.name}: ${ends}`, ...map, ...rooms].join('\n');
}

export function runGenerateDelve({depth: first, count, json, ...options}: GenerateDelveOptions): void {
	const start = delveStart(options);
	checkDungeon(start, first);
	for (let depth = first; depth < first + count; depth++) {
		const level = {...start, depth, plan: layFloor({...start, depth})};
		printLine(json ? JSON.stringify(floorRecord(level)) : (depth > first ? '\n' : '') + floorText(level));
	}
}
