import {rowsOf} from '../../../board/field.js';
import {type Cell, pointOf} from '../../../board/grid.js';
import {parseRules} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {refuseMore} from '../../../cli/arguments.js';
import {printLine} from '../../../cli/output.js';
import {pictureOf} from '../../../room/picture.js';
import {enterRoom, withOpen} from '../../../room/play.js';
import {printedClues} from '../../../room/printed.js';
import {viewOfRoom} from '../../../room/view.js';
import {seededRoom} from '../../../solver/ruled/deal/deal.js';
import {shortened} from '../../../text/printable.js';

export type GenerateRoomOptions = {
	/** The rules, as one word. */
	readonly words: readonly string[];
	readonly grade: number;
	readonly seed: string;
	readonly count: number;
	readonly json: boolean;
};

/** The JSON fields of a room. */
export function roomRecord(room: RuledRoom, grade: number): object {
	const {rules} = room;
	const points = (cells: readonly Cell[]): unknown => cells.toSorted((a, b) => a - b).map(cell => pointOf(room, cell));
	return {
		rules,
		grade,
		rows: rowsOf(room, room.tiles),
		open: points(room.open),
		fog: points(room.fog),
		...printedClues(room),
	};
}

/** A room to be read: its rules, the room as it is on entry, and its solution. */
export function roomLines(room: RuledRoom): string[] {
	const play = enterRoom(room);
	const view = viewOfRoom(play);
	const solved = withOpen(
		play,
		[...room.tiles].flatMap((tile, cell) => (tile === '.' ? [cell] : [])),
	);
	const rules = view.rules.map(({name, line}) => `${name}: ${line}`);
	return [
		...rules,
		`Traps ${view.trapsLeft}`,
		'',
		...pictureOf(view),
		'',
		'Solution',
		...pictureOf(viewOfRoom(solved)),
	];
}

export function runGenerateRoom({words: [named = '', ...extra], grade, seed, count, json}: GenerateRoomOptions): void {
	const {ids} = parseRules(named);
	refuseMore(extra, 'generate room, whose rules are joined by +');
	for (let index = 0; index < count; index++) {
		// Each room is the one that play deals from its seed.
		const ownSeed = index === 0 ? seed : `${seed}/${index + 1}`;
		const {room} = seededRoom(ids, grade, ownSeed);
		const title = `${index > 0 ? '\n' : ''}Room ${ids.join('+')}, grade ${grade}, seed ${shortened(ownSeed)}`;
		printLine(
			json ? JSON.stringify({...roomRecord(room, grade), seed: ownSeed}) : [title, ...roomLines(room)].join('\n'),
		);
	}
}
