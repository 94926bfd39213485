import {describe, expect, it} from 'vitest';
import {deathProofOf, offersOf, openingMessages, roomOf} from '../../source/modes/dungeon/rules/index.js';
import {arrivalIn} from '../../source/modes/dungeon/rules/play/travel.js';
import {epitaphOf} from '../../source/modes/dungeon/rules/words.js';
import {opposite} from '../../source/run/sides.js';
import {InputError} from '../../source/text/input-error.js';
import {at, pictureOf} from '../support/pictures.js';
import {clear, newRun, play, playUntil, runIn, runOn} from './runs.js';

describe('a new run', () => {
	it('opens inside the entrance room, with Probe and shut doors', () => {
		const run = newRun();
		expect(run).toMatchObject({depth: 1, hearts: 3, charges: 3, abilities: ['probe'], room: {at: run.plan.entrance}});
		const [door] = roomOf(run).doors;
		expect(door).toMatchObject({isOpen: false, behind: undefined, inside: arrivalIn(run.room)});
		expect(play(run, {type: 'go', room: door!.to}).refusal).toMatch(/stay shut/);
		expect(openingMessages(run).join(' ')).toMatch(/amulet.*Probe/);
	});

	it.each([
		[{floorSize: 1}, '2 to 32'],
		[{floorSize: 33}, '2 to 32'],
		[{traps: 7}, '8 to 25'],
		[{traps: 12.5}, '8 to 25'],
		[{depth: 0}, '1 to 1000000'],
	])('refuses %o with the range', (settings, range) => {
		expect(() => newRun('a', settings)).toThrow(InputError);
		expect(() => newRun('a', settings)).toThrow(range);
	});
});

describe('a room', () => {
	const room = 'oo.* oo.. .*..';

	it('is cleared by flags on exactly the traps', () => {
		const turn = play(runOn('hall', room, {charges: 1}), 'flag D1', 'flag B3');
		expect(turn).toMatchObject({event: 'cleared', run: {score: 40, charges: 2, roomsCleared: 1}});
		expect(pictureOf(turn.run.room.board)).toBe('001F 1121 1F10');
		expect(play(turn.run, 'flag A1').refusal).toMatch(/cleared/);
	});

	it('stops listening to flags after a full but wrong set', () => {
		const wrong = play(runOn('hall', room), 'flag D1', 'flag A3');
		expect(wrong.messages.join()).toMatch(/flag is wrong/);
		const right = play(wrong.run, 'flag A3', 'flag B3');
		expect(right.event).toBeUndefined();
		expect(play(right.run, 'dig A3', 'dig C1', 'dig D3').event).toBe('cleared');
	});

	it('is not cleared by flags if it is a vault or a lair', () => {
		expect(play(runOn('vault', room), 'flag D1', 'flag B3').event).toBeUndefined();
		expect(play(runOn('lair', 'oo.2 oo.. .1..'), 'flag D1', 'flag D1', 'flag B3').event).toBeUndefined();
	});

	it('shows the totals of a library', () => {
		const run = runOn('library', room);
		const board = {...run.room.board, field: {...run.room.board.field, totals: true}};
		expect(roomOf({...run, room: {...run.room, board}}).totals).toEqual({rows: [1, 0, 1], columns: [0, 1, 0, 1]});
	});
});

describe('death', () => {
	it('is final, and comes with the move that was safe', () => {
		const {run, event} = play(runOn('hall', 'oo.* oo.. .*..'), 'dig D1');
		expect(event).toBe('died');
		expect(run).toMatchObject({depth: 4, cause: 'a trap in a hall', hasAmulet: false});
		expect(epitaphOf(run)[0]).toBe('Killed by a trap in a hall on floor 4.');
		expect(deathProofOf(run)).toMatchObject({kind: 'safe', fatal: 3, clues: [1]});
		for (const move of ['dig C1', {type: 'abandon'} as const]) expect(play(run, move).refusal).toMatch(/over/);
	});

	it('follows a chord beside a wrong flag', () => {
		const {run} = play(runOn('hall', 'oo.* oo.. .*..'), 'flag A3', 'chord A2');
		expect(deathProofOf(run)?.fatal).toBe(at(run.room.board, 'B3'));
	});

	it('points to a rune in a vault where logic had run out', () => {
		const run = runOn('vault', 'oo. oo*');
		const dead = play({...run, room: {...run.room, runes: [2]}}, 'dig C2').run;
		expect(deathProofOf(dead)).toMatchObject({cell: 2, sentence: 'The rune at C1 was still to be probed.'});
	});

	it('has no proof when the run was given up', () => {
		const {run} = play(newRun(), {type: 'abandon'});
		expect([run.status, deathProofOf(run)]).toEqual(['abandoned', undefined]);
	});
});

describe('a lair', () => {
	const lair = 'o1.1. ..1.. 2.2.3';

	it('raises strength when half of a level, rounded up, is slain, and lowers the clues', () => {
		const first = play(runOn('lair', lair), 'dig B1');
		expect(first.messages).toEqual(['You slay a rat.']);
		expect(roomOf(first.run).lair).toMatchObject({strength: 1, killsNeeded: 1});
		expect(pictureOf(first.run.room.board)).toMatch(/^01/);
		expect(play(first.run, 'dig D1').messages).toEqual(['You slay a rat. Your strength rises to 2.']);
	});

	it('is cleared, and the rest flee, when nothing alive is stronger', () => {
		const turn = play(runOn('lair', lair), 'dig B1', 'dig D1', 'dig A3');
		expect(turn.messages).toContain('3 monsters flee from you.');
		expect(turn).toMatchObject({event: 'cleared', run: {hearts: 3}});
	});

	it('takes the difference in hearts, and kills when none is left', () => {
		const hurt = play(runOn('lair', lair), 'dig E3');
		expect(hurt).toMatchObject({event: 'hurt', run: {hearts: 1}});
		expect(hurt.messages).toEqual(['The ghoul, of level 3, takes 2 hearts.', 'You slay a ghoul.']);
		expect(play(hurt.run, 'dig A3').run).toMatchObject({status: 'dead', cause: 'a kobold in a lair'});
	});

	it('keeps its guardian until that is dug', () => {
		const alone = play(runOn('stairs', lair), 'dig B1', 'dig D1', 'dig A3');
		expect(alone.messages.at(-1)).toMatch(/lich stands its ground/);
		expect(play(alone.run, {type: 'descend'}).refusal).toMatch(/guardian/);
		const freed = play(alone.run, 'dig E3');
		expect(freed).toMatchObject({event: 'cleared', run: {score: 120, hearts: 3}});
		expect(roomOf(freed.run).stairs).toBeDefined();
		expect(play(freed.run, {type: 'descend'})).toMatchObject({event: 'descended', run: {depth: 5, score: 120}});
	});

	it('lets hearts buy a short cut past the guardian', () => {
		expect(play(runOn('stairs', lair), 'dig E3')).toMatchObject({event: 'cleared', run: {hearts: 1}});
	});

	it('gives the amulet on floor 5, and lets the run go on', () => {
		const won = clear(runIn('stairs', {depth: 5}));
		expect(won).toMatchObject({event: 'amulet', run: {hasAmulet: true, score: 1150, status: 'alive'}});
		expect(play(won.run, {type: 'descend'}).run).toMatchObject({depth: 6, hasAmulet: true});
	});
});

describe('travel', () => {
	it('arrives inside the facing door, explains a kind once, and pays for a room once', () => {
		const {run} = clear(newRun());
		const door = roomOf(run).doors[0]!;
		const there = play(run, {type: 'go', room: door.to});
		expect(there.arrival).toBe(roomOf(there.run).doors.find(back => back.side === opposite[door.side])!.inside);
		const {id, introduction} = door.behind!.kind;
		expect(there.messages.slice(1)).toEqual(run.met.includes(id) ? [] : introduction);

		const done = {...clear(there.run).run, choice: undefined};
		const back = play(done, {type: 'go', room: run.room.at});
		expect(back.run.room.board).toEqual(run.room.board);
		const again = play(back.run, {type: 'go', room: door.to});
		expect([again.messages.length, again.run.score, again.run.charges]).toEqual([1, done.score, done.charges]);
	});

	it('crosses any number of cleared rooms in one move, and no other', () => {
		const {run} = playUntil(newRun(), turn => roomOf(turn.run).stairs !== undefined);
		expect(play(run, {type: 'go', room: run.plan.entrance}).event).toBe('entered');
		expect(play(run, {type: 'go', room: run.plan.kinds.indexOf('#')}).refusal).toMatch(/rock/);
		expect(play(clear(newRun()).run, {type: 'go', room: run.plan.stairs}).refusal).toMatch(/No way/);
	});

	it('lets a vault be left, and keeps its state', () => {
		const run = runIn('vault');
		const [rune] = run.room.runes;
		const probed = play(run, {type: 'use', slot: 0, target: {cell: rune!}}).run;
		const outside = clear(play(probed, {type: 'go', room: roomOf(run).doors[0]!.to}).run).run;
		expect(roomOf(outside).doors.find(door => door.to === run.room.at)!.behind!.runes).toBe(run.room.runes.length - 1);
		const back = play(outside, {type: 'go', room: run.room.at}).run;
		expect([back.room, back.unfinished]).toEqual([probed.room, []]);
	});
});

describe('gifts', () => {
	it('offers three, holds up other moves, and explains a new ability', () => {
		const {run} = clear(runIn('shrine'));
		const offers = offersOf(run);
		expect(new Set(offers.map(offer => offer.name)).size).toBe(3);
		expect(play(run, {type: 'descend'}).refusal).toMatch(/gift first/);
		expect(play(run, {type: 'choose', offer: 3}).refusal).toMatch(/one of the 3/);
		const turn = play(run, {type: 'choose', offer: 0});
		expect(turn.messages[1]).toContain(offers[0]!.description);
		expect(turn.run).toMatchObject({abilities: ['probe', run.choice!.offers[0]], choice: undefined});
	});

	it('makes a fifth ability replace one, but never Probe', () => {
		const {run} = clear(runIn('shrine', {abilities: ['probe', 'ward', 'sweep', 'dowse']}));
		expect(offersOf(run).map(offer => offer.needsSlot)).toEqual([true, true, false]);
		for (const replace of [undefined, 0, 4]) {
			expect(play(run, {type: 'choose', offer: 0, replace}).refusal).toMatch(/give up one/);
		}
		const {abilities} = play(run, {type: 'choose', offer: 0, replace: 2}).run;
		expect(abilities).toEqual(['probe', 'ward', run.choice!.offers[0], 'dowse']);
	});

	it('gives a heart or a slot, and two choices for a vault', () => {
		const run = {...newRun(), charges: 0, choice: {offers: ['heart', 'slot'], more: 0}};
		expect(play(run, {type: 'choose', offer: 0}).run.hearts).toBe(4);
		expect(play(run, {type: 'choose', offer: 1}).run).toMatchObject({charges: 4, maxCharges: 4});
		const second = play(clear(runIn('vault')).run, {type: 'decline'}).run;
		expect(offersOf(second).length).toBe(3);
		expect(play(second, {type: 'decline'}).run.choice).toBeUndefined();
	});
});
