import fnv1a from 'fnv1a';
import {type Cell, cellsOf} from '../board/grid.js';
import {parseRules, rulesOf} from '../board/rules/combine.js';
import {largestRoomSide, type RuledRoom} from '../board/rules/room.js';
import {Teller} from '../room/truth.js';
import {roomFrom} from '../room/written.js';
import {InputError, PlacedError} from '../text/input-error.js';
import type {Content, Format, Source} from './format.js';
import {faultAt, lineNumberAt} from './lines.js';
import {roomCodePattern} from './room-code-pattern.js';

// A code is "room-RULES-DIGITS". The digits are its version, and one number in base 36, which answers a row of questions about the room,
// each in as large a base as it has answers, and then four digits of checksum.

const version = '1';
const checkLength = 4;
const tileKinds = '.*#';

/** Gives the answer to a question that has so many. A writer passes on the one that it knows. */
type Ask = (answers: number, known: number) => number;

/** The questions, in their order. Writing and reading both go through here, so that they cannot disagree. */
function asked(rules: readonly string[], ask: Ask, room?: RuledRoom): RuledRoom {
	const isSo = (known: boolean | undefined): boolean => ask(2, Number(known)) === 1;
	const [width = 1, height = 1] = [room?.width, room?.height].map(side => 1 + ask(largestRoomSide, (side ?? 1) - 1));
	const kinds = isSo(room?.tiles.includes('#')) ? 3 : 2;
	const cells = cellsOf({width, height});
	const tiles = cells.map(cell => tileKinds[ask(kinds, tileKinds.indexOf(room?.tiles[cell] ?? '.'))]).join('');
	const safe = cells.filter(cell => tiles[cell] === '.');
	const among = (known: readonly Cell[] | undefined): Cell[] => safe.filter(cell => isSo(known?.includes(cell)));
	const open = among(room?.open);
	const fog = rulesOf(rules).fogShare > 0 ? among(room?.fog) : [];
	const teller = new Teller({width, height, tiles, rules});
	const shown = cells.map(cell => {
		if (tiles[cell] !== '.') return null;
		const choices = teller.choices(cell);
		const known = choices.indexOf(room?.shown[cell] ?? 0);
		// Most clues are the first choice, which so costs one bit at most.
		const code = choices[choices.length > 1 && isSo(known > 0) ? 1 + ask(choices.length - 1, known - 1) : 0] as number;
		teller.tell(cell, code);
		return code;
	});
	return {width, height, rules, tiles, shown, fog, open, lights: open};
}

function checksum(body: string): string {
	return ((fnv1a(body) >>> 0) % 36 ** checkLength).toString(36).padStart(checkLength, '0');
}

/** A word that holds the whole room, and that a shell and a chat both leave alone. */
export function roomCodeOf(room: RuledRoom): string {
	let [number, unit] = [0n, 1n];
	const write: Ask = (answers, known) => {
		number += BigInt(known) * unit;
		unit *= BigInt(answers);
		return known;
	};
	asked(room.rules, write, room);
	const body = `room-${room.rules.join('+')}-${version}${number.toString(36)}`;
	return body + checksum(body);
}

function roomIn(code: string): RuledRoom {
	const body = code.slice(0, -checkLength);
	if (body + checksum(body) !== code) throw new InputError("the room's code is cut off or mistyped");
	const cut = body.lastIndexOf('-');
	if (body[cut + 1] !== version) throw new InputError('this code is from a newer Minedelve');
	let number = [...body.slice(cut + 2)].reduce((sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)), 0n);
	const read: Ask = answers => {
		const answer = Number(number % BigInt(answers));
		number /= BigInt(answers);
		return answer;
	};
	return roomFrom(asked(parseRules(body.slice('room-'.length, cut)).ids, read));
}

/** Runs a reader of one room, and gives its fault a line. */
export function atLine<Read>(line: number, read: () => Read): Read {
	try {
		return read();
	} catch (error) {
		if (!(error instanceof InputError) || error instanceof PlacedError) throw error;
		throw faultAt(line, error.message.replace(/^[A-Z](?!\d)/, first => first.toLowerCase()).replace(/\.$/, ''));
	}
}

function read({text}: Source): Content {
	const codes = new Map<string, number>();
	for (const {0: found, index} of text.matchAll(new RegExp(roomCodePattern, 'gi'))) {
		const code = found.toLowerCase();
		// A mail program may have wrapped it.
		const [, rest = ''] = /^[ \t]*\n[ \t>]*([\da-z]+)/i.exec(text.slice(index + found.length, index + 300)) ?? [];
		const joined = code + rest.toLowerCase();
		codes.set(joined.endsWith(checksum(joined.slice(0, -checkLength))) ? joined : code, index);
	}
	const rooms = Array.from(codes, ([code, index]) => ({room: atLine(lineNumberAt(text, index), () => roomIn(code))}));
	return {kind: 'rooms', rooms};
}

export const roomCode: Format = {name: 'Room code', recognises: ({text}) => roomCodePattern.test(text), read};
