import {expect, test} from 'vitest';
import {outlookOf, playDelve} from '../../source/modes/delve/rules/bots/bot.js';
import {careless} from '../../source/modes/delve/rules/bots/careless.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import {delveSummaryOf, startDelve} from '../../source/modes/delve/rules/index.js';
import {puzzles} from '../../source/modes/delve/rules/model/state.js';
import {playRun} from '../../source/run/runs.js';
import {gradeDig} from '../../source/solver/ruled/prove.js';

test.each([
	{hero: 'rogue', rank: 0, pacts: []},
	{hero: 'monk', rank: 10, pacts: ['toil', 'iron']},
])('both bots pass a floor as $hero at rank $rank with no guess, and the clever one earns more', options => {
	const [plain, sly] = [careless, clever].map(bot =>
		delveSummaryOf(playDelve(startDelve({seed: 'bots', ...options}), bot(), 1)),
	);
	for (const summary of [plain, sly])
		expect(summary).toMatchObject({epitaph: 'Still delving on floor 1.', digs: {guess: 0}});
	expect(sly.earned / sly.rooms).toBeGreaterThan(plain.earned / plain.rooms);
});

test.each([careless, clever])('%o moves alike wherever the hidden traps lie', makeBot => {
	let run = startDelve({seed: 'blind'});
	let rearranged = 0;
	const bot = makeBot();
	while (run.roomsCleared === 0) {
		const outlook = outlookOf(run);
		const [puzzle] = puzzles.of(run.room);
		const {sight} = outlook.sight.room.boards[0];
		const truth = puzzle.play.room.tiles;
		const guesses = [...sight.tiles].flatMap((tile, cell) => (tile === '.' && truth[cell] === '.' ? cell : []));
		const other = guesses.map(cell => gradeDig(sight, cell)).find(({grade}) => grade === 'guess');
		const move = bot(outlook);
		if (other) {
			const tiles = [...truth].map((tile, cell) => (tile === '#' ? tile : other.layout.includes(cell) ? '*' : '.'));
			const play = {...puzzle.play, room: {...puzzle.play.room, tiles: tiles.join('')}};
			expect(makeBot()(outlookOf({...run, room: puzzles.set(run.room, [{...puzzle, play}])}))).toEqual(move);
			rearranged++;
		}
		run = playRun(run, move).run;
	}
	expect(rearranged).toBeGreaterThan(1);
});

test('a bot may take any number of moves over a floor, but not over one room', () => {
	const start = startDelve({seed: 'bots', floorSize: 2});
	const flag = {type: 'flag', cell: outlookOf(start).sight.room.tiles.findIndex(({state}) => state === 'hidden')};
	expect(() => playDelve(start, () => flag, 1)).toThrow('going in circles');

	const bot = careless();
	const wasted = new Map();
	const dawdler = outlook => {
		const {at, tiles, isCleared, lair} = outlook.sight.room;
		if (isCleared || lair || wasted.get(at) === 600) return bot(outlook);
		wasted.set(at, (wasted.get(at) ?? 0) + 1);
		return {type: 'flag', cell: tiles.findIndex(({state}) => state === 'hidden' || state === 'flag')};
	};
	expect(playDelve(start, dawdler, 1).status).toBe('alive');
	expect(wasted.size).toBeGreaterThan(1);
});
