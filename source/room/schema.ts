import * as v from 'valibot';
import {areaOf, type Cell} from '../board/grid.js';
import {refusalOf, rulesOf} from '../board/rules/combine.js';
import {allRules} from '../board/rules/list.js';
import {largestRoomSide, type RuledRoom, secretsOf} from '../board/rules/room.js';
import {wholeNumber} from '../board/schema.js';
import {printable} from '../text/printable.js';
import type {RoomGame} from './game.js';
import {gradeRange} from './grades.js';
import {isRoomLog} from './move-log.js';
import {pencilColours, type RoomPlay, roomCovers, roomStatuses} from './play.js';
import {isTruthful} from './truth.js';

const cells = (): v.GenericSchema<unknown, Cell[]> => v.array(wholeNumber(0, largestRoomSide ** 2 - 1));
const grade = (): v.GenericSchema<unknown, number> => wholeNumber(gradeRange.least, gradeRange.most);

function isWhole(room: RuledRoom): boolean {
	const area = areaOf(room);
	const areSafe = [...room.fog, ...room.lights, ...room.open].every(cell => room.tiles[cell] === '.');
	const isShown = room.shown.every((shown, cell) => (shown !== null) === (room.tiles[cell] === '.'));
	return room.tiles.length === area && room.shown.length === area && areSafe && isShown;
}

function canCombine(ids: string[]): boolean {
	const rules = allRules.filter(({id}) => ids.includes(id));
	return rules.length === ids.length && refusalOf(rules) === undefined;
}

export function ruledRoomSchema(): v.GenericSchema<unknown, RuledRoom> {
	const side = wholeNumber(1, largestRoomSide);
	const room: v.GenericSchema<unknown, RuledRoom> = v.object({
		width: side,
		height: side,
		rules: v.pipe(v.array(v.string()), v.check(canCombine, 'the rules cannot share a room')),
		tiles: v.pipe(v.string(), v.regex(/^[.*#]*$/)),
		shown: v.array(v.nullable(wholeNumber())),
		fog: cells(),
		lights: cells(),
		open: cells(),
	});
	const isSound = (each: RuledRoom): boolean => canCombine([...each.rules]) && isWhole(each) && isTruthful(each);
	return v.pipe(room, v.check(isSound, 'the room does not keep its rules'));
}

/** Whether all that is open or marked for certain is as the room has it. The solver relies on that. */
function fitsRoom({room, cover, certain, given, struck, layout, status, hint}: RoomPlay): boolean {
	const open = [...cover].flatMap((mark, cell) => (mark === roomCovers.open ? [cell] : []));
	const truths = secretsOf(room);
	const unknowns = rulesOf(room.rules).voice.secret?.unknowns(room) ?? 0;
	return (
		cover.length === areaOf(room) &&
		[...open, ...certain.safe].every(cell => room.tiles[cell] === '.') &&
		certain.traps.every(cell => room.tiles[cell] === '*') &&
		(struck === undefined || (layout?.includes(struck) ?? room.tiles[struck] === '*')) &&
		certain.secrets.every(
			({unknown, values}) => unknown < unknowns && values.some(value => value === (truths.get(unknown) ?? value)),
		) &&
		given.rows.every(y => y < room.height) &&
		given.columns.every(x => x < room.width) &&
		(hint?.near ?? 0) < cover.length &&
		(status === 'lost') === (struck !== undefined)
	);
}

export function roomPlaySchema(): v.GenericSchema<unknown, RoomPlay> {
	const count = wholeNumber();
	const value = wholeNumber(0, 8);
	const play: v.GenericSchema<unknown, RoomPlay> = v.object({
		room: ruledRoomSchema(),
		status: v.picklist(roomStatuses),
		cover: v.pipe(v.string(), v.regex(/^[.oFst]*$/)),
		certain: v.object({
			safe: cells(),
			traps: cells(),
			secrets: v.array(v.object({unknown: count, values: v.array(value)})),
		}),
		given: v.object({rows: cells(), columns: cells(), unfogged: cells()}),
		notes: v.array(v.nullable(value)),
		suspect: v.optional(count),
		hint: v.optional(v.object({near: count, step: v.picklist([1, 2])})),
		hints: count,
		pointed: cells(),
		digs: v.object({plain: count, leap: count, deep: count, guess: count}),
		coloured: v.optional(v.record(v.picklist(pencilColours), v.optional(cells()))),
		isJudged: v.optional(v.boolean()),
		marksNothing: v.optional(v.boolean()),
		struck: v.optional(count),
		layout: v.optional(cells()),
	});
	// A check runs even after an earlier one has failed, and this one needs a sound room.
	const isSound = (each: RoomPlay): boolean => v.is(ruledRoomSchema(), each.room) && fitsRoom(each);
	return v.pipe(play, v.check(isSound, 'the marks do not fit the room'));
}

export function roomGameSchema(): v.GenericSchema<unknown, RoomGame> {
	return v.object({
		id: v.string(),
		seed: v.string(),
		grade: grade(),
		play: roomPlaySchema(),
		elapsed: v.pipe(v.number(), v.finite(), v.minValue(0)),
		log: v.pipe(v.string(), v.check(isRoomLog, 'the moves cannot be read')),
		practice: v.boolean(),
		daily: v.optional(v.pipe(v.string(), v.isoDate())),
		given: v.optional(v.object({name: v.optional(v.pipe(v.string(), v.transform(printable))), isFair: v.boolean()})),
	});
}
