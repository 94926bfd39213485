import * as v from 'valibot';
import {expect, test} from 'vitest';
import {parseCell} from '../../source/board/coordinates.js';
import {fieldFromRows} from '../../source/board/field.js';
import {deathProofIn} from '../../source/room/hint.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom} from '../../source/room/play.js';
import {roomPlaySchema} from '../../source/room/schema.js';
import {viewOfRoom} from '../../source/room/view.js';
import {roomFrom} from '../../source/room/written.js';

function entered(rows, open, terms = {}) {
	const {width, height, tiles} = fieldFromRows(rows);
	const cells = open.split(' ').map(name => parseCell({width, height}, name));
	return {...enterRoom(roomFrom({width, height, tiles, rules: ['plain'], open: cells})), ...terms};
}

const dig = (play, name) => playRoom(play, {type: 'dig', cell: parseCell(play.room, name)});

// A1, B1 and C1 each show 1, so B2 is the trap of row 2. The other may be anywhere in row 3.
const rows = ['...', '.*.', '..*'];
const top = 'A1 B1 C1';

test('a needless guess on a safe tile is lucky; judged, it loses, and shows a layout with a trap there', () => {
	expect(dig(entered(rows, top), 'A3').events).toMatchObject([{grade: 'guess'}]);
	const {play} = dig(entered(rows, top, {isJudged: true}), 'A3');
	expect(
		viewOfRoom(play)
			.tiles.map(({state}) => state)
			.slice(3),
	).toEqual(['hidden', 'trap', 'hidden', 'struck', 'hidden', 'hidden']);
	expect(deathProofIn(play).text).toMatch(/^A3 was unproven/);
	expect(v.parse(roomPlaySchema(), JSON.parse(JSON.stringify(play)))).toMatchObject({status: 'lost', layout: [4, 6]});
});

test('a proven dig is safe, and a forced guess never loses', () => {
	expect(dig(entered(rows, top, {isJudged: true}), 'A2').play.status).toBe('playing');
	const toss = entered(['..*', '...'], 'A1', {isJudged: true});
	expect(dig(toss, 'C2').play.status).toBe('won');
	expect(dig(toss, 'C1').play).toMatchObject({status: 'playing', certain: {traps: [2]}, digs: {guess: 1}});
	expect(dig({...toss, isJudged: false}, 'C1').play.status).toBe('lost');
});

test('with nothing else to prove, a tile that is provably a trap still loses', () => {
	expect(dig(entered(['*..*', '....'], 'A2 B1 B2 C1 C2', {isJudged: true}), 'A1').play.status).toBe('lost');
});

test('the marks after a leap can be left out', () => {
	const leap = terms => dig(entered(['....', '.**.', '*..*'], 'A1 B1 C1 D1', terms), 'A2').play.certain.traps;
	expect(leap({})).not.toEqual([]);
	expect(leap({marksNothing: true})).toEqual([]);
});
