import {describe, expect, it} from 'vitest';
import {isOpen, isProven} from '../../source/board/board.js';
import {weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {frontierOf} from '../../source/modes/dungeon/rules/dealer/judge.js';
import {allClues, solveRoom} from '../../source/modes/dungeon/rules/encounters/logic.js';
import {kindAt, mapOf, previewOf} from '../../source/modes/dungeon/rules/index.js';
import {obstacleTo} from '../../source/modes/dungeon/rules/play/use.js';
import {introductionOf} from '../../source/modes/dungeon/rules/words.js';
import {at, pictureOf} from '../support/pictures.js';
import {clear, play, runIn, runOn} from './runs.js';

const {abilities} = dungeon;

const holding = id => ({abilities: ['probe', id], charges: 5, maxCharges: 5});
const use = (run, name?, line?) =>
	play(run, {type: 'use', slot: 1, target: name && {cell: at(run.room.board, name), line}});
const seen = turn => pictureOf(turn.run.room.board);

describe.each(abilities)('every ability: $id', ability => {
	const runs = ['hall', 'knight', 'lair'].map(id => runIn(id, holding(ability.id)));
	const moveFor = run => {
		const unseen = mapOf(run).cells.findIndex(cell => cell.state === 'unseen');
		const cell = ability.aim === 'room' ? unseen : frontierOf(run.room.board)[0];
		return {type: 'use', slot: 1, target: {cell}} as const;
	};
	const used = runs.map(run => ({run, turn: play(run, moveFor(run))})).filter(({turn}) => !turn.refusal);

	it('explains itself in one ASCII line', () => {
		expect(introductionOf(ability)).toMatch(/^[ -~]{20,77}$/);
		expect(abilities.filter(other => other.id === ability.id)).toEqual([ability]);
	});

	it('costs what it says, does no harm, rolls no dice, and leaves the room fair', () => {
		expect(used.length).toBeGreaterThan(0);
		for (const {run, turn} of used) {
			const {board} = turn.run.room;
			expect(turn.run.charges - turn.run.roomsCleared).toBe(5 - ability.cost);
			expect([turn.run.status, turn.run.hearts]).toEqual(['alive', 3]);
			expect(turn.messages.length).toBeGreaterThan(0);
			expect(play(run, moveFor(run))).toEqual(turn);
			expect(cellsOf(board.field).some(cell => isProven(board, cell) && weightAt(board.field, cell) === 0)).toBe(false);
			expect(solveRoom(board, allClues).solved).toBe(true);
		}
	});

	it('previews exactly where it is aimed, and flags nothing outside its preview', () => {
		for (const {run, turn} of used) {
			const preview = previewOf(run, 1, moveFor(run).target);
			const flagged = cellsOf(run.room.board.field).filter(cell => isProven(turn.run.room.board, cell));
			expect(preview.length > 0).toBe(ability.aim !== 'none');
			if (ability.aim !== 'none') expect(preview).toEqual(expect.arrayContaining(flagged));
		}
	});

	it('says why it cannot be used, and then costs nothing', () => {
		const poor = {...runs[0]!, charges: ability.cost - 1};
		const turn = play(poor, moveFor(poor));
		expect(turn.refusal).toMatch(new RegExp(`^${ability.name} costs ${ability.cost} charges?, and you have`));
		expect(turn.refusal).toBe(obstacleTo(dungeon, poor, 1));
		expect(turn.run).toBe(poor);
	});

	it('refuses a missing or stray target, if it needs one', () => {
		const {run} = used[0]!;
		for (const target of [undefined, {cell: -1}, {cell: 9999}, {cell: 0.5}]) {
			const {refusal} = play(run, {type: 'use', slot: 1, target});
			expect(refusal?.includes('has to be aimed') ?? false).toBe(ability.aim !== 'none');
		}
	});
});

describe('what each does', () => {
	const room = 'oo.*. oo... .*..* ....*';

	it('Probe uncovers a safe tile, even under a wrong flag, and flags a trap for good', () => {
		const run = runOn('hall', room, holding('probe'));
		expect(seen(use(play(run, 'flag C1').run, 'C1'))).toBe('001.. 11... ..... .....');
		const flagged = use(run, 'D1').run;
		expect(play(flagged, 'flag D1').refusal).toMatch(/proven flag/);
		expect(play(flagged, 'dig D1').refusal).toMatch(/proven trap/);
		expect(use(flagged, 'D1').refusal).toMatch(/known already/);
	});

	it('Lantern settles a block', () => {
		expect(seen(use(runOn('hall', room, holding('lantern')), 'D2'))).toBe('001F1 11222 ..12F .....');
	});

	it('Dowse settles a line, a wrongly flagged tile included', () => {
		const run = play(runOn('hall', room, holding('dowse')), 'flag A3').run;
		expect(seen(use(run, 'C3', 'row'))).toBe('00... 11... 1F12F .....');
		expect(seen(use(run, 'E1', 'column'))).toBe('00..1 11..2 F...F ....F');
	});

	it('clears a room whose last trap it flags', () => {
		expect(use(runOn('hall', 'oo.. oo*F', holding('probe')), 'C2').event).toBe('cleared');
	});

	it('Sweep goes as far as single clues lead, and no further', () => {
		const turn = use(runOn('hall', 'oooo oooo ...o *.*. ....', holding('sweep')));
		expect(seen(turn)).toBe('0000 0000 1211 .... ....');
		expect(use(turn.run).refusal).toMatch(/No single clue/);
	});

	it('Insight gives a safe tile rather than a trap to flag', () => {
		const run = play(runOn('hall', 'ooo.. o*o.. ooo.* ....*', holding('insight')), 'flag E4').run;
		const {hint} = use(run, 'B2');
		expect(hint?.kind).toBe('safe');
		expect(weightAt(run.room.board.field, hint!.cell!)).toBe(0);
	});

	it('Insight costs nothing where nothing can be proven', () => {
		expect(use(runOn('vault', 'oo. oo*', holding('insight'))).refusal).toMatch(/probe a rune/);
	});

	it('Ward disarms one trap, does not stack, and ends with the room', () => {
		const warded = use(runOn('hall', room, holding('ward'))).run;
		expect(use(warded).refusal).toMatch(/do not stack/);
		const saved = play(warded, 'dig D1');
		expect([saved.run.status, saved.event]).toEqual(['alive', 'hurt']);
		expect(isProven(saved.run.room.board, 3)).toBe(true);
		expect(play(saved.run, 'dig B3').run.status).toBe('dead');
		expect(clear(use(runIn('hall', holding('ward'))).run).run.room.isWarded).toBe(false);
	});

	it('Foresight collapses one unseen room', () => {
		const run = runIn('hall', holding('foresight'));
		const cell = mapOf(run).cells.findIndex(other => other.kinds.length > 1);
		const foresee = from => play(from, {type: 'use', slot: 1, target: {cell}});
		const after = foresee(run).run;
		expect(mapOf(after).cells[cell]).toMatchObject({
			state: 'seen',
			kinds: [{id: kindAt(run.plan, cell).id}],
			isReachable: false,
		});
		expect(foresee(after).refusal).toMatch(/not seen/);
	});
});

describe('in a lair', () => {
	const lair = 'oo.3. oo... .1..2 1...2';

	it('Probe, Lantern and Dowse mark a level without a fight', () => {
		for (const id of ['probe', 'lantern', 'dowse']) {
			const {run} = use(runOn('lair', lair, holding(id)), 'D1');
			expect([run.room.board.cover[3], run.hearts]).toEqual(['C', 3]);
		}
	});

	it('Ward is kept through a fair fight, and absorbs a harmful one', () => {
		const {run} = play(use(runOn('lair', lair, holding('ward'))).run, 'dig B3');
		expect(run.room.isWarded).toBe(true);
		const after = play(run, 'dig D1').run;
		expect([after.hearts, after.room.isWarded]).toEqual([3, false]);
	});

	it('Sweep slays the weak and only marks the strong', () => {
		const {run} = use(runOn('lair', 'ooooo o1o3o ooooo ..... 11122', holding('sweep')));
		const {board} = run.room;
		expect([isOpen(board, 6), board.cover[8], run.hearts]).toEqual([true, 'C', 3]);
	});
});

it('each costs what the docs say', () => {
	const costs = Object.fromEntries(dungeon.abilities.map(({id, cost}) => [id, cost]));
	expect(costs).toEqual({probe: 1, insight: 1, foresight: 1, sweep: 2, ward: 2, dowse: 3, lantern: 3});
});
