import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {playOf} from '../../source/app/play/screen.js';
import {cellName} from '../../source/board/coordinates.js';
import {fieldFromRows} from '../../source/board/field.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {gameFrom} from '../../source/formats/index.js';
import {lineSplitter} from '../../source/lines/line-splitter.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {roomOf} from '../../source/modes/dungeon/rules/index.js';
import {Storage} from '../../source/storage/storage.js';
import {repeats} from '../support/repeats.js';

function talk(opening, {seed = 'lines', isTerminal = false, columns = undefined} = {}) {
	const listener = {isTerminal, columns: () => columns};
	const dialogue = dialogueFor({opening, seed, overrides: {}}, new Storage(undefined), listener);
	const opened = dialogue.open().join('\n');
	/** The answer to the last of these lines. */
	const say = (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
	return {dialogue, opened, say, run: () => playOf(dialogue.state).run};
}

function onBoard(options = {}) {
	const field = fieldFromRows(['....*', '.....', '.....', '*...*']);
	return talk({type: 'start-given', game: gameFrom({kind: 'board', field}, 'given')}, options);
}

describe('a classic game', () => {
	test('each move gets a sentence, the count and the board', () => {
		const {say} = onBoard();
		expect(say('DA1').split('\n')).toEqual([
			'Opened 15 cells: A1 shows 0.',
			expect.stringMatching(/^Mines 3, Time/),
			'  A B C D E',
			'1 0 0 0 1 .',
			'2 0 0 0 1 .',
			'3 1 1 0 1 .',
			'4 . 1 0 1 .',
		]);
		expect(say('fe1')).toMatch(/^Flagged E1\.\nMines 2/);
		expect(say('fe1')).toMatch(/^Put a question mark on E1/);
		expect(say('fe1')).toMatch(/^Cleared the mark on E1/);
		expect(say('de2')).toMatch(/^Opened 1 cell: E2 shows 1\./);
		expect(say('de3')).toMatch(/You win[\s\S]*3BV/);
	});

	test('a mistake or a bare cell gets one line, and no move is made', () => {
		const {say, dialogue} = onBoard();
		expect(say('F3')).toMatch(/^There is no column "F"/);
		expect(say('D3')).toMatch(/^D3 needs a verb[^\n]*$/);
		expect(playOf(dialogue.state).game.status).toBe('ready');
	});

	test('a loss has its verdict, and can be copied and replayed', () => {
		const {say} = onBoard();
		expect(say('da1', 'da4')).toMatch(/^Game over: A4 was a mine\.\nA misread[\s\S]*\n4 X 1 0 1 \*/);
		expect(say('copy')).toMatch(/^5x4:\S+$/);
		expect(say('replay')).toMatch(/Move 2 at .*: dig A4[\s\S]*4 X 1 0 1 \*\nLost after/);
		expect(say('restart')).toContain('1 . . . . .');
	});

	test('cells, lines, clues and odds are told in words', () => {
		const {say} = onBoard();
		say('da1', 'fa4');
		expect(say('row 3')).toBe('Row 3. A3 to B3: 1; C3: 0; D3: 1; E3: hidden.');
		expect(say('column a')).toBe('Column A. A1 to A2: 0; A3: 1; A4: flag.');
		expect(say('look a3')).toMatch(/^A3 shows 1\.\nNeighbours flag: A4\.\nNeighbours showing 0: A2 and B2\./);
		expect(say('clues')).toContain('D1 shows 1; hidden: E1 and E2.');
		expect(say('odds')).toBe('Chance of a mine:\nSafe: E2 and E3.\nMines: E1, A4 and E4.');
		expect(say('hint', 'hint')).toMatch(/E[23] is safe/);
		expect(say('quiet', 'de2').split('\n')).toHaveLength(2);
	});

	test('no other command passes over the question of abandoning a game', () => {
		const {say} = onBoard();
		expect(say('da1', 'expert', 'de2')).toMatch(/^Answer y or n\.\nAbandon your game\?/);
		expect(say('no', 'status')).toContain('Mines 3');
		expect(say('custom 6 7 8', 'Y')).toMatch(/6 rows by 7 columns[\s\S]*Mines 8/);
	});

	test('Expert fits 80 columns whole, and a huge board shows the part around the last move', () => {
		const expert = talk({type: 'start-preset', name: 'expert'}, {columns: 80});
		expect(expert.opened).toMatch(/^ {3}A B [A-Z ]{50,60} AD$/m);
		const {say} = talk({type: 'start-game', setup: {width: 255, height: 255, mines: 9000}}, {columns: 80});
		const lines = say('DIU255').split('\n');
		expect(lines.length).toBeLessThan(24);
		expect(Math.max(...lines.map(line => line.length))).toBeLessThan(80);
		expect(lines.join('\n')).toMatch(/ IU\n[\s\S]*\n255 /);
		expect(say('go a1')).toContain('rows 1 to 16');
		expect(say('board all').split('\n').length).toBeGreaterThan(255);
	});
});

test('a terminal waits for Enter, or offers a menu, and a pipe plays Beginner', () => {
	const named = onBoard({isTerminal: true});
	expect(named.opened).toMatch(/DA1[\s\S]*Press Enter to begin\.$/);
	expect(named.say('')).toContain('Mines 3');
	const menu = talk(undefined, {isTerminal: true});
	expect(menu.opened).toContain('3: Expert');
	expect(menu.say('no-guess')).toContain('No-guess (on)');
	expect(menu.say('3')).toMatch(/no-guess[\s\S]*Mines 99/);
	expect(menu.say('da1', 'menu')).toContain('1: Continue (Expert');
	expect(talk(undefined).opened).toContain('Mines 10');
});

describe('the dungeon', () => {
	/** The bot's next move as a player types it, but turning aside for any shrine or library next door. */
	function nextCommand(run) {
		const move = nextBotMove(run);
		const {board, doors} = roomOf(run);
		const isWorthIt = ({behind}) => !behind.isCleared && (behind.kind.id === 'shrine' || behind.kind.id === 'library');
		if (move.type === 'go') return `go ${cellName(run.plan, doors.find(isWorthIt)?.to ?? move.room)}`;
		if (move.type === 'use') return `probe ${cellName(board.field, move.target.cell)}`;
		if (move.type === 'choose') return String(move.offer + 1);
		return 'cell' in move ? `D${cellName(board.field, move.cell)}` : move.type;
	}

	test('is played by lines alone, down to the amulet', () => {
		const {say, run} = talk({type: 'start-run'});
		let transcript = '';
		for (let turn = 0; turn < 5000 && !run().hasAmulet; turn++) transcript += `${say(nextCommand(run()))}\n`;
		for (const wanted of [
			/^Traps \d+, Hearts 3/m,
			/^Door (north|east|south|west) to \w+, /m,
			/^Strength 1; slay/m,
			/^Choose one gift\n[\s\S]*^4: Take nothing/m,
			/^ ?1 .* = \d+$/m,
			/^The stairs lead down/m,
			/You win!/,
		])
			expect(transcript).toMatch(wanted);
	});

	test('has a map, a legend and abilities that ask for a target', () => {
		const {say, run} = talk({type: 'start-run'});
		expect(say('map')).toMatch(/@[\s\S]*You are here\.[\s\S]*could be[\s\S]*The stairs/);
		expect(say('legend')).toContain('draught');
		expect(say('probe')).toBe('Probe needs a target. Type probe B3.');
		const {field} = run().room.board;
		expect(say(`probe ${cellName(field, field.tiles.indexOf('*'))}`)).toMatch(/^Flagged[\s\S]*Charges 2 of 3/);
		expect(say(`d${cellName(field, field.tiles.lastIndexOf('*'))}`)).toMatch(
			/^Game over: killed by a trap[\s\S]*safe[\s\S]*Killed by a trap.* on floor 1/,
		);
	});
});

test('any lines get a printable answer, and never a crash', () => {
	const words = `da1 db2 dc5 fa1 fe5 chord_b2 around_b2 y n 1 2 4 new restart menu pause hint odds copy replay map map_a1
		legend log doors descend decline choose_1 probe probe_c3 go_b2 north look row_2 column clues status summary stats
		abilities board dungeon daily daily_dungeon beginner custom custom_2_2_1 continue help quiet \u001B[2J`;
	const line = fc.oneof({weight: 9, arbitrary: fc.constantFrom(...words.split(/\s+/))}, fc.string());
	fc.assert(
		fc.property(fc.array(line, {minLength: 40, maxLength: 40}), fc.boolean(), (lines, isTerminal) => {
			const {say} = talk(undefined, {isTerminal});
			for (const typed of lines) expect(say(typed.replaceAll('_', ' '))).toMatch(/^(?:[^\p{Cc}]|\n)+$/u);
		}),
		{seed: 5, numRuns: repeats(40)},
	);
});

test('lines are cut at any line break, across chunks, and an endless one is cut short', () => {
	const lines = [];
	const splitter = lineSplitter(line => lines.push(line));
	for (const chunk of ['a\r', '\nb', 'c\n\nd\r', 'x'.repeat(100_000), 'x\nlast']) splitter.write(chunk);
	splitter.end();
	expect(lines).toEqual(['a', 'bc', '', 'd', 'x'.repeat(65_536), 'last']);
});

describe('words that must not mislead', () => {
	const inRoom = (...rules) => talk({type: 'start-room', setup: {rules, grade: 2}});

	test("status leaves out a rule's example", () => {
		const status = inRoom('mimic').say('status');
		expect(status).toContain('Exactly one clue is false');
		expect(status).not.toContain('so it is the mimic');
	});

	test('look names every tile', () => {
		const {say} = inRoom('sight');
		const looks = [...'abcdefg'].flatMap(column => [1, 4, 7].map(row => say(`look ${column}${row}`))).join('\n');
		expect(looks).toMatch(/(?:[A-G]\d, ){7,}[A-G]\d and [A-G]\d/);
		expect(looks).not.toMatch(/\d more/);
	});

	test.each(['ＤＡ１', 'ｄｉｇ　ａ１'])('%s digs', line => {
		expect(onBoard().say(line)).toMatch(/^Opened 15 cells/);
		expect(onBoard().say('ｌｏｏｋ　Ａ１')).toMatch(/^A1 is hidden/);
	});
});
