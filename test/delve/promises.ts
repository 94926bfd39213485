import * as v from 'valibot';
import {expect} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {delveMapOf, delveSightOf, delveSummaryOf} from '../../source/modes/delve/rules/index.js';
import {gold} from '../../source/modes/delve/rules/model/state.js';
import {playRun, recordingOf, replayRun, runSchema} from '../../source/run/runs.js';
import {act, soundMove} from './player.js';
import {anyRun, scrambled, sloppyMove} from './sloppy.js';

const schema = runSchema();
const json = value => JSON.parse(JSON.stringify(value));
const saved = run => ({...v.parse(schema, json(run)), moves: run.moves});

/** Walks out and back, marks, rerolls and trades, over and over, and gives the most gold that the run ever held. */
function farm(start) {
	let run = start;
	let most = 0;
	for (let round = 0; round < 3; round++) {
		const {room, wares} = delveSightOf(run);
		const away = room.doors.filter(({behind}) => behind.isVisited && !behind.isCleared).slice(0, 1);
		const reroll = wares.filter(({kind}) => kind === 'reroll');
		const moves = [...away, ...reroll].map(({move}) => move);
		for (const move of [
			...moves,
			{type: 'go', room: room.at},
			{type: 'flag', cell: round},
			act('hint', 0),
			act('wipe'),
		]) {
			run = playRun(run, move).run;
			most = Math.max(most, gold.of(run));
		}
	}
	return most;
}

/** Plays a random delve sloppily, and checks each promise of the ruleset along the way. */
export function checkPromises(seed, moves) {
	const random = randomFrom(seed);
	let run = anyRun(seed, random);
	for (let index = 0; index < moves && run.status === 'alive'; index++) {
		const sound = soundMove(run, index % 4 === 0);
		expect(sound, 'a provable move or a way out').toBeDefined();
		const isSloppy = random.below(5) < 2;
		const move = isSloppy ? sloppyMove(run, random) : sound;
		const turn = playRun(run, move);
		if (turn.refusal) expect(turn.run).toBe(run);
		if (!isSloppy) {
			expect(turn.refusal).toBeUndefined();
			expect(turn.events.filter(({type, grade}) => ['hurt', 'died'].includes(type) || grade === 'guess')).toEqual([]);
		}
		expect(JSON.stringify(playRun(saved(run), move).events)).toBe(JSON.stringify(turn.events));
		expect(turn.messages.join(' ')).toMatch(/^[ -~]*$/);
		run = turn.run;
		if (index % 5 > 0 || run.status !== 'alive') continue;
		expect(json(delveSightOf(scrambled(run, random)))).toEqual(json(delveSightOf(saved(run))));
		expect(farm(run)).toBeLessThanOrEqual(gold.of(run));
		expect(delveMapOf(run).stairsPlaces).toContain(run.plan.stairs);
		expect(Math.max(run.room.board.field.width, run.room.board.field.height)).toBeLessThanOrEqual(9);
	}
	expect(json(replayRun(recordingOf(saved(run))))).toEqual(json({run}));
	expect(delveSummaryOf(run).deathProof !== undefined).toBe(run.status === 'dead');
}
