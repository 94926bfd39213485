import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {courseOf} from '../../scripts/path/course.js';
import {traits} from '../../scripts/path/traits.js';
import {parseCell} from '../../source/board/coordinates.js';
import {allRules} from '../../source/board/rules/list.js';
import {mergeFindings, noFindings, sightOf} from '../../source/board/rules/sight.js';
import {boardText} from '../../source/modes/path/rooms/board-text.js';
import {boards} from '../../source/modes/path/rooms/boards.js';
import {boardOf, chapters, pathRooms, roomNamed} from '../../source/modes/path/rooms/list.js';
import {gradeRoom} from '../../source/room/graded.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom, sightIn} from '../../source/room/play.js';
import {easiestWay} from '../../source/room/review.js';
import {flood} from '../../source/solver/ruled/flood.js';
import {easiestDig, findingsOf, gradeDig, proveTrap} from '../../source/solver/ruled/prove.js';
import {nameOf} from '../oracle/checks.js';
import {floorTiles, isLawful, showsRightly} from '../oracle/meanings.js';
import {factsIn, settledBy} from '../oracle/oracle.js';
import {printed} from '../oracle/printed.js';

/** The oracle tries every layout, so it is asked about no more tiles than this at once. With 15 it finishes nearly all. */
const mostTiles = Number(process.env.ORACLE_TILES ?? 12);

test('the rooms never change', () => {
	const hash = createHash('sha256');
	for (const place of pathRooms) hash.update(JSON.stringify([place.id, boardOf(place).room]));
	expect([pathRooms.length, hash.digest('hex').slice(0, 16)]).toEqual([160, 'f7ce1da9fa25b4e9']);
	expect(Object.fromEntries(pathRooms.map(place => [place.id, boardText(boardOf(place))]))).toEqual(boards);
});

test('every rule has a chapter, which begins small and climbs', () => {
	expect(chapters.map(({id}) => id)).toEqual(expect.arrayContaining(allRules.slice(1).map(({id}) => id)));
	for (const {rooms} of chapters) {
		const [first, ...later] = rooms.map(boardOf);
		const grades = [first, ...later].map(({grade}) => grade);
		expect([rooms[0].id, first.room.width, first.room.height].join()).toMatch(/,(4,4|5,5)$/);
		expect([rooms[0].id, ...grades]).toEqual([rooms[0].id, ...grades.toSorted()]);
	}
});

test('each room has a name and an idea of its own, which fit a phone', () => {
	expect(pathRooms.filter(room => roomNamed(room.name) !== room || roomNamed(room.id) !== room)).toEqual([]);
	expect(new Set(pathRooms.map(({idea}) => idea)).size).toBe(pathRooms.length);
	expect(pathRooms.filter(({name, idea}) => name.length > 18 || idea.length > 76).map(({id}) => id)).toEqual([]);
});

test('a number that a room speaks of is on its tile', () => {
	const claims = pathRooms.flatMap(place => {
		const {room} = boardOf(place);
		const text = [place.idea, ...place.steps.map(([, , reason]) => reason)].join(' ');
		return [...text.matchAll(/\b(\d) at ([A-I]\d)/g)].map(([said, number, name]) => ({
			said: `${place.id}: ${said}`,
			isTrue: room.shown[parseCell(room, name)] === Number(number),
		}));
	});
	expect(claims.length).toBeGreaterThan(20);
	expect(claims.filter(({isTrue}) => !isTrue)).toEqual([]);
});

test('each room of the deep leaps has one that the game calls deep', () => {
	for (const place of chapters.find(({id}) => id === 'deep').rooms)
		expect(easiestWay(enterRoom(boardOf(place).room)).map(({kind}) => kind)).toContain('deep');
});

/** Clears a room by the solver's steps. The oracle checks each that is small enough, and the rest are counted. */
function stepsBeyondOracle(room) {
	let [open, known, beyond] = [room.open, noFindings, 0];
	while (open.length < room.tiles.split('.').length - 1) {
		const proof = easiestDig(sightOf(room, open, known));
		expect(proof).toBeDefined();
		for (const step of proof.steps) {
			const sight = printed(sightOf(room, open, known));
			const usesWhole = step.facts.some(({kind}) => kind === 'law');
			const facts = factsIn(sight).filter(
				({name}) => step.facts.map(nameOf).includes(name) || (usesWhole && name.startsWith('law')),
			);
			const read = usesWhole ? floorTiles(room) : facts.flatMap(({tiles}) => tiles);
			if (new Set(read.filter(cell => sight.tiles[cell] === '.')).size > mostTiles) beyond++;
			else {
				const settled = settledBy(sight, facts, usesWhole);
				const claimed = 's'.repeat(step.safe.length) + '*'.repeat(step.traps.length);
				expect([...step.safe, ...step.traps].map(cell => settled[cell]).join('')).toBe(claimed);
			}
			known = mergeFindings(known, step);
		}
		open = [...new Set([...open, ...known.safe])];
	}
	expect(open.filter(cell => room.tiles[cell] !== '.')).toEqual([]);
	return beyond;
}

describe('each room', () => {
	const finished = [];

	test.each(pathRooms.map(place => [place.id, place]))('%s is true, fair, and has its trait', (id, place) => {
		const {room, grade, trait} = boardOf(place);
		expect(gradeRoom(room).grade).toBe(grade);
		expect(showsRightly(printed(room)) && isLawful(room, cell => room.tiles[cell] === '*')).toBe(true);
		expect(flood(room, room.open)).toHaveLength(room.open.length);
		expect(traits[trait].holds(courseOf(room))).toBe(true);
		if (stepsBeyondOracle(room) === 0) finished.push(id);
	});

	test('has mostly been checked to the end by the oracle', () => {
		if (process.env.ORACLE_TILES) console.log(`The oracle finished ${finished.length} rooms.`);
		expect(finished.length).toBeGreaterThan(pathRooms.length / 2);
	});
});

test.each(pathRooms.filter(({steps}) => steps.length > 0).map(place => [place.id, place]))(
	'the steps of %s can be proven, and leave some of it to do',
	(_, place) => {
		let play = enterRoom(boardOf(place).room);
		for (const [verb, name, , number] of place.steps) {
			const [cell, sight] = [parseCell(play.room, name), sightIn(play)];
			const letter = play.room.shown[cell];
			if (verb === 'reveal') expect(gradeDig(sight, cell).grade).not.toBe('guess');
			if (verb === 'flag') expect(proveTrap(sight, cell)).toBeDefined();
			if (verb === 'note')
				expect(findingsOf(sight, 'leap').secrets).toContainEqual({unknown: letter, values: [number]});
			if (verb === 'suspect') expect(findingsOf(sight, 'leap').secrets).toContainEqual({unknown: cell, values: [1]});
			const turn = playRoom(play, {type: verb === 'reveal' ? 'dig' : verb, cell, letter, number});
			expect(turn.refusal).toBeUndefined();
			play = turn.play;
		}
		expect(play.status).toBe('playing');
	},
);
