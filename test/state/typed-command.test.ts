import {describe, expect, test} from 'vitest';
import {changePlayScreen, playOf} from '../../source/app/play/screen.js';
import {parseCommand} from '../../source/app/typed/command.js';
import {cellName, columnName} from '../../source/board/coordinates.js';
import {boardOf} from '../../source/storage/session.js';
import {testApp} from '../support/app.js';

const gameOfWidth = width =>
	testApp({seed: 'typed'}).do({type: 'start-game', setup: {width, height: 12, mines: 20, noGuess: false}});

function runState() {
	const {state, play} = testApp({seed: 'typed'}).do({type: 'start-run'});
	return changePlayScreen(state, {play: {...play, run: {...play.run, abilities: ['probe', 'dowse', 'ward']}}});
}

/** A command as a few words, or the message that refuses it. */
function meaning(state, text) {
	const {field} = boardOf(playOf(state));
	try {
		const command = parseCommand(state, text);
		if (command.type === 'move') return `${command.move.type} ${cellName(field, command.move.cell)}`;
		if (command.type === 'select') return `go ${columnName(command.x)}${command.y + 1}`;
		if (command.type === 'bare-cell') return `cell ${command.name}`;
		const {slot, target} = command;
		return target ? `use ${slot} ${cellName(field, target.cell)} ${target.line ?? ''}`.trim() : command.type;
	} catch (error) {
		expect(error.name).toBe('InputError');
		return error.message;
	}
}

describe('on a narrow board', () => {
	const {state} = gameOfWidth(9);

	test.each([
		['DA1', 'dig A1'],
		['da1', 'dig A1'],
		['  d  a 1 ', 'dig A1'],
		['da 1', 'dig A1'],
		['FB12', 'flag B12'],
		['dd4', 'dig D4'],
		['ff3', 'flag F3'],
		['DI5', 'dig I5'],
		['dig a1', 'dig A1'],
		['DIGG1', 'dig G1'],
		['Reveal c 2', 'dig C2'],
		['flagb2', 'flag B2'],
		['chord C3', 'chord C3'],
		['around c3', 'flag-around C3'],
		['go b2', 'go B2'],
		['F3', 'cell F3'],
		['d 4', 'cell D4'],
		['HINT', 'hint'],
	])('%j means %s', (text, wanted) => {
		expect(meaning(state, text)).toBe(wanted);
	});

	test.each([
		[' ', /^Nothing was typed/],
		['jump a1', /^"jump" is not a command/],
		['do a1', /^"do" is not a command/],
		['dance', /^"dance" is not a command/],
		['digest', /^"digest" is not a command/],
		['xa1', /^"xa1" is not a command/],
		['constructor', /is not a command/],
		['\u001B[2J', /^"\?\[2j" is not a command/],
		['d', /^Name a cell too, as in DA1/],
		['chord', /^Name a cell too, as in chord A1/],
		['DZ1', /^There is no column "Z": columns run from A to I/],
		['DZZZ1', /^There is no column "ZZZ"/],
		['dig5', /^The column letter is missing/],
		['flag 5', /^The column letter is missing/],
		['DA', /^The row number is missing/],
		['DA0', /^There is no row "0": rows run from 1 to 12/],
		['DA13', /^There is no row "13"/],
		['DA-1', /^There is no row "-1"/],
		['DA1x', /^There is no row "1X"/],
	])('%j is refused', (text, wanted) => {
		expect(meaning(state, text)).toMatch(wanted);
	});

	test('an open cell and a flagged cell have messages of their own, and change nothing', () => {
		const app = gameOfWidth(9).type('FI12', 'DA1');
		const {board} = app.play.game;
		expect(app.type('DA1').said).toMatch(/already open/);
		expect(app.type('DI12').said).toMatch(/is flagged/);
		expect(app.play.game.board).toBe(board);
	});
});

describe('on a board where DA, FB and GO are columns', () => {
	const {state} = gameOfWidth(255);

	test.each([
		['DA1', 'dig A1'],
		['FB2', 'flag B2'],
		['DIG5', 'dig IG5'],
		['DIGA5', 'dig A5'],
		['GO5', 'cell GO5'],
		['GOA5', 'go A5'],
		['AB3', 'cell AB3'],
	])('%j means %s', (text, wanted) => {
		expect(meaning(state, text)).toBe(wanted);
	});

	test('every verb reaches every column', () => {
		const verbs = {D: 'dig', F: 'flag', 'd ': 'dig', dig: 'dig', 'flag ': 'flag', chord: 'chord', 'go ': 'go'};
		for (const [typed, verb] of Object.entries(verbs)) {
			for (let x = 0; x < 255; x++)
				expect(meaning(state, `${typed}${columnName(x)}7`)).toBe(`${verb} ${columnName(x)}7`);
		}
	});
});

test.each([
	['probe B3', /^use 0 B3$/],
	['use 1 b3', /^use 0 B3$/],
	['dowse row 4', /^use 1 A4 row$/],
	['dowse 4', /^use 1 A4 row$/],
	['dowse column c', /^use 1 C1 column$/],
	['dowse c', /^use 1 C1 column$/],
	['dowse col c3', /^use 1 C3 column$/],
	['dowse row c', /^A row has a number/],
	['dowse column 4', /^The column letter is missing/],
	['ward', /^ability$/],
	['ward b3', /^Ward takes no target/],
	['lantern b3', /^You do not carry Lantern/],
	['choose 2', /^gift$/],
])('in a run, %j gives %s', (text, wanted) => {
	expect(meaning(runState(), text)).toMatch(wanted);
});
