import {describe, expect, test} from 'vitest';
import {fieldFromRows} from '../../source/board/field.js';
import {looksLikeGameId} from '../../source/formats/game-id.js';
import {read, refusalOf} from './samples.js';

const boardOf = (picture: string) => ({kind: 'board', field: fieldFromRows(picture.split(' '))});
const keycap = digit => `${digit}\ufe0f\u20e3`;
const spoiled = (...cells) => cells.map(cell => `||${cell}||`).join('');

test.each([
	'..* <- start\n...',
	'..*<-start\n... \u2190 end',
	'..* // top\n... # bottom',
	'..*  first row\n...  second row',
	'. . * (start here)\n. . . -- safe',
	'start -> ..*\n...',
	'Row 1: ..*\nRow 2: ...',
	'  A B C\n1 . . *\n2 . . .',
	'  0 1 2\n0 . . *\n1 . . .',
	'123\n..*\n...',
	'> ..*\n> ...',
	'..*\n...\nGood luck, everyone!',
	'"..*"\n...',
	'"..*",\n"...",',
	"'..*'\n'...'",
	'\u201c..*\u201d\n\u201c\u2026\u201d',
	'`..*`\n`...`',
	'..\\*\n...',
	'..*/...',
	'..*, ...',
	'..*\\n...',
	',,*\n,,',
	';;*\r\n;;\r\n',
	'\t\t*\n\t\t',
	'My board,,\n"","","*"\n"","",""',
	',,x\n,,',
	'.,,*\n.,.,',
	',,,,\n,.,.,*,\n,.,.,.,\n,,,,',
	'..*,,\n...,,\n,,',
	'".",".","*"\n".",".","."',
	'| A | B | C |\n|---|---|---|\n| . | . | * |\n| . | . | . |',
	'|   |   | * |\n|   |   |   |',
	'+---+\n|  *|\n|   |\n+---+',
	'  *\n   ',
	'2 3\n..*\n...\n0 0',
	'3 2\n..*\n...',
	'2 3 1\n0 0 1\n0 0 0',
	'Field #1:\n01*\n011',
	'01*\n011',
	'0 1 *\n0 1 1',
	'0,1,-1\n0,1,1',
	'.1*\n.11',
	'01X\n011',
	'019\n011',
	'00*\n000',
	'0 0 1\n0 0 0',
	'--*\n---',
	'OOX\nOOO',
	'E E M\nE E E',
	'[["E","E","M"],["E","E","E"]]',
	'board = [["B","1","X"],["B","1","1"]], click = [0,0]',
	'[[0,0,1],[0,0,0]]',
	'[[0,1,-1],[0,1,1]]',
	'[[0,0,-1],[0,0,0]]',
	'[[0,1,9],[0,1,1]]',
	'[[0,1,"*"],[0,1,1]]',
	'[["","","*"],[null," ",""]]',
	'[[false,false,true],[false,false,false]]',
	'[\n [False, False, True],\n [False, False, False],\n]',
	"[['.', '.', '*'], ['.', '.', '.']]",
	'[[0 0 1]\n [0 0 0]]',
	'[[0. 0. 1.]\n [0. 0. 0.]]',
	'0.0,1.0,*\n0.0,1.0,1.0',
	'[0,0,1],[0,0,0]',
	'// mine\n{"rows": ["..*", "...",],}',
	'int mines[2][3] = {{0,0,1},{0,0,0}};',
	'["..*","..."]',
	'["  *","   "]',
	'{"board":[[0,0,1],[0,0,0]],"mines":1}',
	'{"rows":[[".",".","*"],[".",".","."]]}',
	'{grid: ["..*", "..."]}',
	JSON.stringify(
		[
			[false, false, true],
			[false, false, false],
		].map(row => row.map(isMine => ({isMine}))),
	),
	`${spoiled(':zero:', ':one:', ':bomb:')}\n${spoiled(':zero:', ':one:', ':one:')}`,
	`Minesweeper, 1 mine:\n:zero: || :one: || ||:boom:||\n||:white_large_square:|| ||:one:|| ||:one:||`,
	`${spoiled(keycap(0), keycap(1), '\u{1f4a3}')}\n${spoiled(keycap(0), keycap(1), keycap(1))}`,
	`\u2b1c${keycap(1)}\u{1f4a5}\n\u{1f7e6}${keycap(1)}${keycap(1)}`,
	'>!0!< >!1!< >!<:mine:1234>!<\n>!0!< >!1!< >!1!<',
	'||`0`||||`1`||||`X`||\n||`0`||||`1`||||`1`||',
])('%j is the board', paste => {
	expect(read(paste)).toEqual(boardOf('..* ...'));
});

test.each([
	[',,*\n*,,\n,,', '..* *.. ...'],
	[',,\n,*,\n,,', '... .*. ...'],
	['... <- start\n.*.', '... .*.'],
	['*** // wall\n...', '*** ...'],
	['111\n1*1\n111\n...', '... .*. ... ...'],
	[' 1*\n121\n*1 ', '..* ... *..'],
	['2024\n..*.', '..*.'],
	['1 1\n* 1', '.. *.'],
	['1 1 1\n1 * 1', '... .*.'],
	['1 1\n*\n0 0', '*'],
	['2 2\n* .\n. .\n0 0', '*. ..'],
	['* *\n * ', '*.* .*.'],
])('%j loses no row', (paste, picture) => {
	expect(read(paste)).toEqual(boardOf(picture));
});

test.each([
	['... and so on\n.*.', /^Line 1: .*may be a title or a row/],
	['Board: ..*\n...', /^Line 1: .*may be a title or a row/],
	['..*. <- start\n...', /^Line 2: this row has 3 cells/],
	['- ..*\n- ...', /^Line 1: /],
	['..*\n...\nand then .*.', /^Line 3: /],
	['011 start\n01*', /^Line 1: .*may be a title or a row/],
	['#1\n.*\n..', /^Line 2: the dot in column 1 has 1 mine/],
	['\u{1f7e5}\u{1f7e5}\n\u{1f4a3}1\n11', /^Line 1: /],
	['112\n.*.', /^Line 1: the 2 in column 3 has 1 mine around it/],
	['01*\n021', 'Line 2: the 2 in column 2 has 1 mine around it.'],
	[',,*\n,', /^Line 2: this row has 2 cells/],
	['  *\n*', /^Line 2: this row has 1 cell/],
	['3 3\n..*\n...\n0 0', 'Line 1: this says 3 rows of 3, but 2 of 3 follow.'],
	['2 3\n..*\n...\n1 3\n*..\n0 0', 'Line 4: a second board begins here: give one at a time.'],
	['2 2\n.*\n..\n2 2\n*.\n..\n0 0', /^Line 4: a second board/],
	['Field #1:\n1*\n\nField #2:\n*1', /^Line 4: a second board/],
	[`${spoiled(':one:', ':skull:')}\n${spoiled(':one:', ':bomb:')}`, /^Line 1: "\?" is not a cell.*as in "\.\.\*"/],
	['[[".","*"],[".",', /cut off/],
	['["..*","..', /cut off/],
	['My board,,\n,,\n,,*', /^Line 2: this empty row may be a gap/],
	['[[0,0,1],[0,0]]', /this row has 2 cells/],
	['[[0,"lava"]]', /"lava" is not a cell: list rows as in \[\[0, 0, 1\]/],
	['{"board":[[0,1]],"mines":2}', /mine count is 2/],
	['{"mines":[[0,1],[1,1]]}', /such as rows like "\.\.\*"/],
	['hello', /such as rows like "\.\.\*"/],
])('%j is refused', (paste, message) => {
	expect(refusalOf(paste)).toMatch(message);
});

describe('a link', () => {
	const id = '9x9:4,4,m9186791242a6cb5b91220';
	const page = 'https://example.org/puzzles/js/mines.html';

	test.each([
		`${page}#${id}`,
		`${page}#${encodeURIComponent(id)}`,
		`mines.html#${id}`,
		`http://example.com/?game=${encodeURIComponent(id)}&theme=dark`,
		`https://example.com/out?to=${encodeURIComponent(`${page}#${encodeURIComponent(id)}`)}`,
		`<${page}#${id}>`,
		`Try [${id}](${page}#${id}).`,
		`${page}#${id.slice(0, 20)}\n${id.slice(20)}\n`,
		`Game ID: ${id}`,
		encodeURIComponent(id),
		id.replace('9x9', '9x9n10X4Y4'),
		id.replace('9x9', '9X4Y4'),
		`${page}#${id.replace('9x9', '9x9n10aX4Y4')}`,
	])('%j holds the board', paste => {
		expect(looksLikeGameId(paste)).toBe(true);
		expect(read(paste)).toEqual(read(id));
	});

	test.each([
		[`${page}#9x9n10%23123456`, /random seed/],
		[`${page}#9x9n10X4Y4#123456`, /random seed/],
		[`${page}#${id.slice(0, -2)}`, /cut off/],
		[page, /nothing is fetched.*such as "mines.html#3x2:0,0,u04"/],
		[`${page}#${id}\n${page}#3x2:0,0,u04`, /^Line 2: a second game ID/],
	])('%j is refused', (paste, message) => {
		expect(refusalOf(paste)).toMatch(message);
	});
});
