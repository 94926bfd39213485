import {expect, test} from 'vitest';
import {dialogueFor} from '../../../source/commands/line-mode.js';
import {Storage} from '../../../source/storage/storage.js';

function talk(opening) {
	const listener = {isTerminal: false, columns: () => undefined};
	const dialogue = dialogueFor({opening, seed: 'lines', overrides: {}}, new Storage(undefined), listener);
	const opened = dialogue.open().join('\n');
	/** The answer to the last of these lines. */
	const say = (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
	return {opened, say};
}

const room = (...rules) => talk({type: 'start-room', setup: {rules, grade: 1}});
/** Lessons are the rooms whose pictures never change. */
const lesson = id => talk({type: 'rule-lessons', rules: [id]});

test('a room opens on its board, with its rule, and offers the lesson', () => {
	const {opened, say} = room('liar', 'totals');
	expect(opened).toMatch(
		/Liars: Every clue is one too high or too low\.[\s\S]*Traps \d+[\s\S]* = \d\n[\s\S]*or lesson/,
	);
	expect(say('row 1')).toMatch(/^Row 1, with \d traps?\./);
	expect(say('rules')).toContain('a 0 always means 1');
});

test('it is won by its hints alone, each with a proof', () => {
	const {say} = room('liar');
	let answer = '';
	while (!answer.includes('You win')) {
		const [, cell] = /([A-I]\d) is (?:safe|marked as safe)/.exec(say('hint', 'hint'));
		expect(say('why')).toMatch(/^1\. /);
		answer = say(`d${cell}`) + say('tidy');
		expect(answer).not.toMatch(/Lucky guess|Game over/);
	}
	expect(say('board')).toContain('Traps 0');
});

test('readings speak the rule', () => {
	const {say} = lesson('liar');
	expect(say('look a2')).toMatch(/^A2 shows 1, so it is 0 or 2\.\nTiles in its reach hidden: B1 and B3\./);
	expect(say('fb1', 'clues')).toContain('A2 shows 1, so it is 0 or 2; flagged: B1; hidden: B3.');
	expect(lesson('heavy').say('row 1')).toMatch(/A1: \w+, light; B1: \w+, dark/);
});

test('pencil marks, notes and the suspect are told and printed', () => {
	const cipher = lesson('cipher');
	expect(cipher.say('safe b1')).toMatch(/^Pencilled B1 as safe\.[\s\S]*f +s\? +f/);
	expect(cipher.say('wipe')).toMatch(/^Cleared the mark on B1\./);
	expect(cipher.say('c=0')).toContain('Key: c is 0 to 8, noted as 0.');
	expect(cipher.say('look d1')).toMatch(/^D1 shows 'c', noted as 0\./);
	expect(lesson('mimic').say('suspect c2', 'board')).toMatch(/1 +0\? +1/);
});

test.each([
	['room fibs', /^There is no rule "fibs"; the rules/],
	['room sight+knight', /cannot go with/],
	['room liar 6', /grade.* 1 to 5/],
	['room liar pairs', /^Join rules by \+/],
	['z=1', /^The letters of the key are a, /],
	['f=9', /from 0 to 8/],
	['note', /^Note a letter as in a=2/],
	['safe', /^Name a cell too/],
	['suspect a1', /needs no such mark/],
	['why', /no proof on show/],
])('%s is refused in a sentence', (line, sentence) => {
	expect(lesson('cipher').say(line)).toMatch(sentence);
});

test('rules are picked by name, and a room is started by its ids', () => {
	const {say} = talk(undefined);
	expect(say('rooms', 'traps', 'twins')).toContain('Deal liar+pairs at grade 2');
	expect(say('back', 'room Apart + fog 1')).toMatch(/grade 1.*Hermits.*Fog/);
});
