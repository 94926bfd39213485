import {describe, expect, test} from 'vitest';
import {eightAround} from '../../source/board/grid.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {allCombinations, parseRules} from '../../source/board/rules/combine.js';
import {allRules} from '../../source/board/rules/list.js';
import {roomCodeOf} from '../../source/formats/room-code.js';
import {roomAnswer} from '../../source/modes/coach/commands/analysis-room.js';
import {newRoomGame} from '../../source/room/game.js';
import {gradeRoom} from '../../source/room/graded.js';
import {roomRecord} from '../../source/room/print.js';
import {isTruthful} from '../../source/room/truth.js';
import {read, refusalOf} from './samples.js';

const roomsIn = text => read(text).rooms.map(({room}) => room);
const roomIn = json => roomsIn(JSON.stringify(json))[0];
const analysed = json => JSON.parse(roomAnswer('it', {room: roomIn(json)}, true));
const dealt = rules => newRoomGame({rules, grade: 1}, 'travels').play.room;

const random = randomFrom('travels');
const combinations = [
	...allRules.map(({id}) => [id]),
	...Array.from({length: 12}, () => pick(random, allCombinations())),
];

describe.each(combinations.map(rules => [rules.join('+'), rules]))('%s', (_, rules) => {
	test('travels whole as JSON and as a short code, and may leave its secrets out', () => {
		const room = dealt(rules);
		const same = {...room, lights: room.open};
		const {shown, voices, fog, grade, ...bare} = roomRecord(room, 1);
		expect(roomIn(roomRecord(room, 1))).toEqual(same);
		expect(roomsIn(roomCodeOf(room))).toEqual([same]);
		expect(roomCodeOf(room)).toMatch(/^room-[a-z+-]+-[\da-z]{5,60}$/);
		const written = roomIn(bare);
		expect(written.tiles).toBe(room.tiles);
		expect(isTruthful(written)).toBe(true);
		expect(roomIn(bare)).toEqual(written);
		if (rules.length === 1) expect(gradeRoom(written).isFair).toBe(true);
	});
});

/** B1 shows 1 and B2 shows 1, so the far side is safe. */
const small = {rules: ['plain'], rows: ['..*', '...', '...'], open: [[0, 0]]};
const liar = {
	rules: ['liar'],
	rows: ['.*', '..'],
	open: ['A1'],
	shown: [
		[0, null],
		[2, 0],
	],
};

test('a written room gets its numbers, and what its open tiles open', () => {
	expect(roomIn(small)).toMatchObject({shown: [0, 1, null, 0, 1, 1, 0, 0, 0], open: [0, 1, 3, 4, 5, 6, 7, 8]});
	expect(roomIn({...small, rules: 'Fog', open: 'B1, b2'})).toMatchObject({rules: ['fog'], open: [1, 4]});
});

test('secrets that are given are kept, and the rest are made to fit them', () => {
	expect(roomIn(liar).shown).toEqual([0, null, 2, 0]);
	const blank = [null, null, null];
	expect(roomIn({...small, rules: ['cipher'], shown: [['d', 'f', null], blank, blank]}).shown).toEqual([
		3,
		5,
		null,
		3,
		5,
		5,
		3,
		3,
		3,
	]);
	expect(roomIn({...small, rules: ['mimic'], shown: [[2, null, null], blank, blank]}).shown).toEqual([
		2,
		1,
		null,
		0,
		1,
		1,
		0,
		0,
		0,
	]);
	const voices = [['liar', 'groups', null], blank, blank];
	const printed = roomRecord(roomIn({...small, rules: ['mixed'], voices}));
	expect([printed.voices[0], printed.shown[0]]).toEqual([voices[0], [1, 1, null]]);
});

test('a code never changes its meaning', () => {
	expect(roomsIn('room-liar-1y9amswk')).toMatchObject([{tiles: '.*..', shown: [0, null, 2, 0], open: [0]}]);
});

test('a code opens among words, in capitals, and wrapped', () => {
	const room = dealt(['liar']);
	const code = roomCodeOf(room);
	for (const text of [`Try "${code}".`, `minedelve ${code.toUpperCase()}`, `${code.slice(0, 20)}\n${code.slice(20)}\n`])
		expect(roomsIn(text)[0].shown).toEqual(room.shown);
	for (const text of [code.slice(0, -1), code.replace('liar', 'heavy')])
		expect(refusalOf(text)).toContain('cut off or mistyped');
});

test('several rooms are read, one to a line or as a list, and a fault has its own line', () => {
	expect(roomsIn(`${JSON.stringify(small)}\n${JSON.stringify(liar)}\n`)).toHaveLength(2);
	expect(roomsIn(JSON.stringify([small, liar], null, 2))).toHaveLength(2);
	expect(refusalOf(`${JSON.stringify(small)}\n\n${JSON.stringify({...liar, open: ['B1']})}`)).toBe(
		'Line 3: B1 is open, but it is a trap.',
	);
});

test.each([
	[{rules: ['apart'], rows: ['...', '.**'], open: []}, /apart is broken at B2 and C2/],
	[{rules: ['pairs'], rows: ['...', '..*'], open: []}, /pairs is broken at C2/],
	[{rules: ['no-three'], rows: ['...', '***'], open: []}, /at A2, B2 and C2/],
	[{rules: ['crowded'], rows: ['*..', '...'], open: []}, /at B1, C1, B2 and C2/],
	[{rules: ['joined'], rows: ['**..**', '......'], open: []}, /joined is broken at [A-F]1/],
	[{rules: ['even'], rows: ['*.', '..', '.*'], open: []}, /square/],
	[{rules: ['even'], rows: ['*.', '..'], open: []}, /at A1: the lines cannot share/],
	[
		{
			...liar,
			shown: [
				[0, null],
				[1, 0],
			],
		},
		/A2 shows 1 where the true number is 1/,
	],
	[{...liar, rules: ['mimic']}, /A2 shows 2 .* only one clue is false/],
	[
		{
			...liar,
			rules: ['mimic'],
			shown: [
				[1, null],
				[1, 1],
			],
		},
		/every clue is true/,
	],
	[{...liar, rules: ['cipher']}, /A2 shows c .* each number has one letter/],
	[{...liar, fog: [[0, 1]]}, /A2 is fogged, but fog is not among the rules/],
	[{...liar, open: [[2, 0]]}, /\[2,0\] in "open" is outside the room/],
	[{...liar, open: [[0, null]]}, /in "open" is no tile/],
	[{...liar, shown: [[0]]}, /"shown" must have 2 rows of 2/],
	[{...liar, rules: ['fibs']}, /no rule "fibs"/],
	[{...liar, rules: ['sight', 'knight']}, /cannot go with/],
	[{...liar, open: undefined}, /"open" is missing/],
	[{...small, rows: ['*.........']}, /at most 9x9/],
	[{...small, rules: undefined, rule: ['pairs']}, /"rules" is missing/],
	[{Rules: ['pairs'], Rows: small.rows, Open: small.open}, /"rules" is not in small letters/],
	[{...small, rows: ['..']}, /needs a trap/],
])('%j is refused', (json, sentence) => {
	expect(refusalOf(JSON.stringify(json))).toMatch(sentence);
});

test('analysis gives a fair room its grade, and says where another sticks', () => {
	expect(analysed(small)).toMatchObject({rules: ['plain'], fair: true, grade: 1});
	// The last two tiles are alike to every clue.
	const unfair = analysed({rules: ['plain'], rows: ['..*', '...'], open: [[0, 0]]});
	expect(unfair).toMatchObject({
		fair: false,
		stuck: [
			[2, 0],
			[2, 1],
		],
	});
	expect(unfair).not.toHaveProperty('grade');
});

test('a rule is known by the name that the game shows', () => {
	for (const {id, name} of allRules) expect(parseRules(name.toUpperCase()).ids).toEqual([id]);
	expect(roomIn({rules: 'Twins', rows: ['...', '.**'], open: []}).rules).toEqual(['pairs']);
});

test("a dungeon's hall, which has no rules, is a classic board", () => {
	const hall = {at: [0, 0], kind: 'hall', doors: [], rows: small.rows, open: [[0, 0]], neighbours: eightAround};
	expect(read(JSON.stringify(hall)).kind).toBe('board');
});
