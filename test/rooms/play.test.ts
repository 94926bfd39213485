import {expect, test} from 'vitest';
import {turnAnswer} from '../../source/room/answer.js';
import {fullProof} from '../../source/room/explain/explain.js';
import {deciphered, probed, survived, withTotal} from '../../source/room/gifts.js';
import {deathProofIn} from '../../source/room/hint.js';
import {playRoom} from '../../source/room/moves.js';
import {viewOfRoom} from '../../source/room/view.js';
import {after, roomOf, seenIn} from './pictures.js';

// The top row is open. Its 1-2-1 takes two clues at a time, and the bottom row is out of their reach.
const hall = () => roomOf('plain', ['11211', '1*2*1', '22322', '*11*1'], 'A1 B1 C1 D1 E1');
const liars = () => roomOf('liar', ['0*32', '114*', '2*10'], 'A1 A2 B2 A3');
const cipher = () => roomOf('cipher', ['f*fc', 'ffbf', 'ccf*'], 'A1 C1 D1 A2 B2 C2 D2');
const mimic = () => roomOf('mimic', ['1*10', '1101', '001*'], 'A1 C1 D1 A2 B2 C2 D2');
const answer = ({play, events}) => turnAnswer(play.room, events);

test('a leap names its facts, and marks what else they settle', () => {
	const turn = after(hall(), 'dig A2');
	expect(turn.events).toMatchObject([{type: 'dug', grade: 'leap', opened: [5], isPointed: false}]);
	expect(turn.events[0].facts.every(({kind}) => kind === 'clue')).toBe(true);
	expect(answer(turn)).toBe('Leap! B1 and C1 together show that A2 is safe.');
	expect(seenIn(turn.play)[1]).toBe('1..!.');
	expect(turn.play.digs).toEqual({plain: 0, leap: 1, deep: 0, guess: 0});
});

test('a plain dig has no answer, and a guess is called one', () => {
	expect(answer(after(liars(), 'dig C2'))).toBeUndefined();
	expect(answer(after(hall(), 'dig B4'))).toBe('Lucky guess! B4 could have been a trap.');
});

test('a tile that is marked safe is a plain dig', () => {
	const [event] = after(probed(hall(), [16]), 'dig B4').events;
	expect(event).toMatchObject({grade: 'plain', facts: [], isPointed: true});
});

test('flags do not enter a grade', () => {
	expect(after(hall(), 'flag B2', 'dig A2').events[0].grade).toBe('leap');
});

test('a chord makes the digs that a clue and the flags imply, each with its grade', () => {
	expect(after(liars(), 'chord B2').refusal).toBe('B2 and your flags make no tile safe yet.');
	expect(after(liars(), 'flag B1', 'flag B3', 'flag C1', 'chord B2').refusal).toBe('B2 does not fit your marks.');
	expect(seenIn(after(liars(), 'flag B1', 'flag B3', 'chord B2').play)).toEqual(['0F3.', '114.', '2F1.']);
	const {events} = after(hall(), 'flag B2', 'chord B1');
	expect(events.map(({cell, grade}) => [cell, grade])).toEqual([
		[5, 'leap'],
		[7, 'plain'],
	]);
});

test('a chord on wrong flags stops at the trap', () => {
	const {play, events} = after(hall(), 'flag A2', 'chord B1');
	expect(events).toEqual([{type: 'struck', cell: 6}]);
	expect(seenIn(play)).toEqual(['11211', 'WX.*.', '.....', '*..*.']);
	expect(after(play, 'dig C2').refusal).toBe('This room is over.');
});

test("a chord goes by the player's key, and trusts a clue unless it is suspected", () => {
	const flagged = after(cipher(), 'flag B1').play;
	expect(after(flagged, 'chord B2').refusal).toContain('no tile safe');
	const noted = playRoom(flagged, {type: 'note', letter: 5, number: 1}).play;
	expect(viewOfRoom(noted).tiles[0]).toMatchObject({label: 'f', deciphered: 1});
	expect(seenIn(after(noted, 'chord B2').play)[2]).toBe('ccf!');
	expect(seenIn(after(mimic(), 'flag B1', 'chord B2').play)[2]).toBe('001!');
	expect(after(mimic(), 'suspect B2', 'chord B2').refusal).toContain('marked as the false clue');
});

test('flag-around flags what a clue needs, under its voice', () => {
	expect(seenIn(after(liars(), 'flag-around A1', 'flag-around A2').play)).toEqual(['0F..', '11..', '2F..']);
});

test('only a clue that proves its neighbours safe by itself opens them', () => {
	const rows = ['0000', '0011', '001*'];
	expect(after(roomOf('plain', rows, ''), 'dig A1').play.status).toBe('won');
	expect(after(roomOf('plain+fog', rows, '', 'A1'), 'dig A1').events[0].opened).toEqual([0]);
	expect(after(roomOf('balance', ['1*01', '000*', '*111'], ''), 'dig A2').events[0].opened).toEqual([4]);
	expect(after(roomOf('mimic', ['0000', '0021', '001*'], ''), 'dig A1').events[0].opened).toEqual([0]);
});

test('Tidy does not say that no plain move is left where a flag makes one', () => {
	const room = roomOf('plain', ['11211', '1*2*1', '11211', '00000'], 'A3 B3 C3 D3 E3 A4 B4 C4 D4 E4');
	expect(after(room, 'tidy').refusal).toContain('No plain move');
	expect(after(room, 'flag B2', 'tidy').refusal).toContain('Tidy trusts no flag');
});

test('Tidy makes plain moves until none is left, and counts as no dig', () => {
	expect(after(hall(), 'tidy').refusal).toContain('No plain move');
	const turn = after(roomOf('plain', ['1*10', '1121', '001*'], 'A1 A2 B2'), 'flag C2', 'tidy');
	expect(turn.events.map(({type}) => type)).toEqual(['tidied', 'won']);
	expect(answer(turn)).toBe('Tidy opened 7 tiles and marked 2 traps.');
	expect(turn.play.digs.plain).toBe(0);
});

test('pencil marks step round, stop no dig, and are wiped together', () => {
	const {play} = after(hall(), 'pencil A2', 'pencil B2', 'pencil B2', 'trap? C2', 'flag D2', 'safe? E2', 'safe? E2');
	expect(seenIn(play)[1]).toBe('sttF.');
	expect(seenIn(after(play, 'pencil B2').play)[1]).toBe('s.tF.');
	expect(after(play, 'dig C2').events[0].type).toBe('dug');
	expect(seenIn(after(play, 'wipe').play)[1]).toBe('...F.');
});

test.each([
	[['dig A1'], 'A1 is already open.'],
	[['flag A1'], 'A1 is already open, and needs no flag.'],
	[['flag A2', 'dig A2'], 'A2 is flagged: remove the flag first.'],
	[['flag A2', 'pencil A2'], 'A2 is flagged: remove the flag to pencil it.'],
	[['dig A2', 'dig D2'], 'D2 is a proven trap.'],
	[['dig A2', 'flag D2'], 'D2 has a proven flag, which stays.'],
	[['chord A2'], 'A2 shows no number to work from.'],
	[['suspect A1'], 'A1 needs no such mark in this room.'],
	[['wipe'], 'There is no pencil mark to wipe.'],
])('%j is refused', (moves, refusal) => {
	expect(after(hall(), ...moves)).toEqual({play: after(hall(), ...moves.slice(0, -1)).play, events: [], refusal});
});

test('a move that names nothing on the board is refused', () => {
	expect(playRoom(hall(), {type: 'dig', cell: 20}).refusal).toBe('That cell is off the board.');
	expect(playRoom(hall(), {type: 'note', letter: 0, number: 0}).refusal).toContain('no key');
	expect(playRoom(cipher(), {type: 'note', letter: 9, number: 0}).refusal).toContain('no such letter');
	expect(playRoom(cipher(), {type: 'note', letter: 0, number: 9}).refusal).toContain('0 to 8');
});

test('a hint first says where to look, then gives the move, which is remembered', () => {
	const first = after(hall(), 'hint A2');
	expect(first.events[0].hint).toEqual({
		kind: 'safe',
		facts: expect.any(Array),
		text: expect.stringMatching(/^Look at .* together\.$/),
	});
	expect(first.play.pointed).toEqual([]);
	const second = after(first.play, 'hint E4');
	const {cell} = second.events[0].hint;
	expect(second.play.hints).toBe(1);
	expect(playRoom(second.play, {type: 'dig', cell}).events[0]).toMatchObject({grade: 'leap', isPointed: true});
});

test("a hint builds on the player's right flags, and finds a wrong one", () => {
	const told = (...moves) => after(liars(), ...moves, 'hint C2', 'hint C2').events[0].hint;
	expect(fullProof(told('flag B1', 'flag B3').reason)).toHaveLength(1);
	expect(fullProof(told().reason).length).toBeGreaterThan(1);
	expect(told('flag C2')).toMatchObject({kind: 'wrong-flag', cell: 6});
});

test('the death proof shows that the tile was a trap, or the move that was there', () => {
	expect(deathProofIn(hall())).toBeUndefined();
	expect(deathProofIn(after(liars(), 'dig B1').play)).toMatchObject({
		kind: 'trap',
		text: 'B1 was provably a trap. The liar at A1 shows 0, so it is 1. So B1 is a trap.',
	});
	const proof = deathProofIn(after(hall(), 'dig A4').play);
	expect(proof.kind).toBe('needless-guess');
	expect(hall().room.tiles[proof.cell]).toBe('.');
});

test('the caller may let the player survive a trap', () => {
	const play = survived(after(hall(), 'dig A4').play);
	expect(seenIn(play)).toEqual(['11211', '.....', '.....', '!....']);
	expect(viewOfRoom(play)).toMatchObject({status: 'playing', trapsLeft: 3});
});

test('gifts add knowledge', () => {
	expect(seenIn(probed(hall(), [5, 6]))[1]).toBe('+!...');
	const totalled = withTotal(hall(), 'rows', 2);
	expect(viewOfRoom(totalled).rowTotals).toEqual([null, null, 0, null]);
	expect(after(totalled, 'dig A3').events[0].grade).toBe('plain');
	expect(viewOfRoom(deciphered(cipher(), 0)).key[5].possible).toEqual([1]);
	expect(viewOfRoom(deciphered(mimic(), 6)).tiles[6].falseClue).toBe('certain');
});

test('the view is the same for rooms that differ only in what is hidden', () => {
	const seen = (rules, rows) => viewOfRoom(roomOf(rules, rows, 'A1'));
	expect(seen('plain', ['1*1', '111'])).toEqual(seen('plain', ['110', '*10']));
	expect(seen('cipher', ['a*a', 'aaa'])).toEqual(seen('cipher', ['aab', 'ab*']));
	expect(seen('mimic', ['1*1', '121'])).toEqual(seen('mimic', ['111', '01*']));
});
