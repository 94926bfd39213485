import {describe, expect, test} from 'vitest';
import {playOf} from '../../source/app/play/screen.js';
import {randomFrom} from '../../source/board/random.js';
import {parseArguments} from '../../source/cli/arguments.js';
import {playRequestOf} from '../../source/commands/choose-command.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {jsonLine} from '../../source/lines/json.js';
import {leapsIn} from '../../source/solver/ruled/leaps/leaps.js';
import {boardOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {fullSlots, runIn} from '../delve-play/scenes.js';
import {delveMove, moveByRules, movesBySums, nameOf, sightFrom} from '../support/json-player.js';

function open(request) {
	const dialogue = dialogueFor(request, new Storage(undefined), {isTerminal: false, isProgram: true, columns() {}});
	const seen = (said, before?) => JSON.parse(jsonLine(dialogue.state, said, before));
	const game = {
		now: seen(dialogue.open()),
		play: () => playOf(dialogue.state),
		send(line) {
			const before = dialogue.state;
			game.now = seen(dialogue.answer(line), before);
			return game.now;
		},
	};
	return game;
}

const start = async line => open(await playRequestOf(await parseArguments(`${line} --json`.split(' '))));
const delveAt = run =>
	open({opening: {type: 'replace', id: '', play: {kind: 'delve', run, cursor: 0, revision: 1, log: []}}});
const standing = ({messages: _, blow: __, ...rest}) => rest;

function expectRefusal(game, line) {
	const before = standing(game.now);
	const after = game.send(line);
	expect([after.messages.length, after.blow, standing(after)], line).toEqual([1, undefined, before]);
}

/** The board says nothing false of the layout that lies under it, and has a number only where it is open. */
function expectTrue({rows, shown, traps}, layout) {
	const tiles = [...rows.join('')];
	expect(layout.replace(/[.#]/g, '')).toHaveLength(traps);
	expect(tiles.filter((tile, cell) => tile === '*' && '.#'.includes(layout[cell]))).toEqual([]);
	expect(shown.flat().filter((number, cell) => number !== null && tiles[cell] !== 'o')).toEqual([]);
}

describe('a player that reads only the objects', () => {
	test.each(['squire', 'rogue --rank 4', 'rogue --pact mist'])('plays a delve to its end as the %s', async hero => {
		const game = await start(`delve --seed json --hero ${hero}`);
		const random = randomFrom('json', hero);
		let blows = 0;
		while (game.now.status === 'playing' && !game.now.amulet) {
			const before = game.now;
			if (random.below(8) === 0) expectRefusal(game, ['', 'nonsense', 'dig Z99', 'buy 9'][random.below(4)]);
			const command = delveMove(before, random);
			const {blow, messages} = game.send(command);
			expect(standing(game.now), command).not.toEqual(standing(before));
			expect(blow === undefined, command).toBe(!command.startsWith('dig'));
			if (!blow) continue;
			blows++;
			expect(before.leaps).toEqual(leapsIn(sightFrom(before.boards[0])).map(({length}) => length));
			expect(blow.clues).toBe(before.leaps.at(-1));
			expect(messages.join(' ').replaceAll(',', '')).toContain(`for ${blow.damage}`);
			const {fight} = game.play().run;
			for (const board of game.now.boards) expectTrue(board, fight.heads[fight.facing].play.room.tiles);
		}
		expect(blows).toBeGreaterThan(8);
		const {amulet} = game.now;
		while (game.now.status === 'playing')
			game.send(game.now.choices.find(({type, command}) => type === 'retire' || command === 'y').command);
		expect(game.now.status).toBe(amulet ? 'won' : 'lost');
		expect(game.send(game.now.choices[0].command)).toMatchObject({status: 'playing', depth: 1});
	});

	test("fells the Hydra's heads in any order", () => {
		const game = delveAt(runIn('hydra', ['rogue'], {health: 60}));
		expect(game.now.foe.heads.map(({command}) => command)).toEqual([undefined, 'head 2', 'head 3']);
		const {board} = game.now.foe.heads[2];
		expect(game.send('head 3').boards).toEqual([board]);
		const random = randomFrom('heads');
		while (game.now.foe || game.now.choices[0].type === 'onward') game.send(delveMove(game.now, random));
		expect(game.play().run.fight.isWon).toBe(true);
	});

	test('walks the dungeon to its amulet, and loses no heart', async () => {
		const game = await start('dungeon --seed json --floor-size 3');
		const visits = new Map();
		const visitsTo = ({to}) => visits.get(`${game.now.depth} ${to}`) ?? 0;
		while (game.now.status === 'playing') {
			const {boards, choices, at, depth} = game.now;
			expect(game.now.hearts).toBeGreaterThanOrEqual(3);
			if (choices.length > 0) {
				visits.set(`${depth} ${at}`, visitsTo({to: at}) + 1);
				const doors = choices.filter(({type, room}) => type === 'door' && room !== 'vault');
				const choice = choices.find(({type}) => type === 'retire') ?? choices.find(({type}) => type !== 'door');
				game.send((choice ?? doors.sort((a, b) => visitsTo(a) - visitsTo(b))[0]).command);
				continue;
			}
			expectTrue(boards[0], boardOf(game.play()).field.tiles);
			const moves = movesBySums(boards[0]);
			expect(moves).not.toEqual([]);
			for (const move of moves) if (game.now.choices.length === 0) game.send(move);
		}
		expect(game.now).toMatchObject({status: 'won', depth: 5});
	});

	const rooms = ['cipher', 'mimic+fog', 'mixed', 'runs', 'hex', 'even', 'liar+totals'].map(
		rules => `room ${rules} --seed json`,
	);
	test.each([...rooms, 'daily room'])('wins %s', async line => {
		const game = await start(line);
		while (game.now.status === 'playing') {
			expectTrue(game.now.boards[0], game.play().room.play.room.tiles);
			expect(game.send(moveByRules(game.now.boards[0])).messages.join()).not.toContain('Lucky guess');
		}
		expect(game.now.status).toBe('won');
	});

	test.each(['intermediate --no-guess --seed json', 'daily'])('wins %s', async line => {
		const game = await start(line);
		while (game.now.status === 'playing') {
			const moves = movesBySums(game.now.boards[0]);
			expect(moves).not.toEqual([]);
			for (const move of moves) game.send(move);
		}
		expect(game.now.status).toBe('won');
	});

	test('walks along the path, from room to room', async () => {
		const game = await start('path liar-1');
		const won = new Set();
		for (let turn = 0; turn < 600 && won.size < 3; turn++) {
			const {status, boards, choices} = game.now;
			if (status === 'won') won.add(boards[0].shown.join());
			game.send(choices[0]?.command ?? moveByRules(boards[0]));
		}
		expect(won.size).toBe(3);
	});

	test('with full slots, is offered each relic in place of each', () => {
		const game = delveAt({...runIn('shop', fullSlots), gold: 99});
		const swaps = game.now.choices.filter(({command}) => command.startsWith('buy 1'));
		expect(swaps.map(({command}) => command)).toEqual([1, 2, 3, 4, 5].map(slot => `buy 1 ${slot}`));
		expect(swaps[2].text).toContain(game.send('buy 1 3').relics[2].name);
		expect(game.now.gold).toBe(99 - swaps[2].gold);
	});

	test('is given the mines that a drill gives', async () => {
		const game = await start('drill 1-2-1 --seed json');
		expectTrue(game.now.boards[0], boardOf(game.play()).field.tiles);
		const [move] = movesBySums(game.now.boards[0]);
		expect(game.send(move).status).not.toBe('lost');
	});
});

describe('no hidden mine leaks', () => {
	const moved = (tiles, isHidden) => {
		const under = [...tiles].filter((_, cell) => isHidden(cell));
		return [...tiles].map((tile, cell) => (isHidden(cell) ? under.pop() : tile)).join('');
	};

	test.each(['plain', 'cipher', 'mimic'])(
		'a duel under %s prints the same whatever lies under its hidden tiles',
		rule => {
			const run = runIn('ghoul', ['rogue'], {rules: [rule]});
			const {now} = delveAt(run);
			const other = structuredClone(run);
			const {room} = other.fight.heads[0].play;
			const isHidden = cell => now.boards[0].rows.join('')[cell] === '.';
			room.tiles = moved(room.tiles, isHidden);
			room.shown = room.shown.map((shown, cell) => (isHidden(cell) ? 0 : shown));
			expect(room.tiles).not.toBe(run.fight.heads[0].play.room.tiles);
			expect(delveAt(other).now).toEqual(now);
		},
	);

	test.each(['expert', 'room plain', 'dungeon'])(
		'in %s a flag is an opinion, and a death bares nothing',
		async line => {
			const game = await start(`${line} --seed leak`);
			if (line === 'expert') game.send('dig A1');
			const layout = game.play().room?.play.room.tiles ?? boardOf(game.play()).field.tiles;
			const [board] = game.now.boards;
			const hidden = kind =>
				[...layout].flatMap((tile, cell) => (tile === kind && board.rows.join('')[cell] === '.' ? cell : []));
			for (const cell of [hidden('*')[0], hidden('.')[0]]) game.send(`flag ${nameOf(board, cell)}`);
			expect(game.now.boards).toEqual([{...board, flags: [expect.anything(), expect.anything()]}]);
			const {status, boards} = game.send(`dig ${nameOf(board, hidden('*')[1])}`);
			const changed = [...boards[0].rows.join('')].flatMap((tile, cell) =>
				tile === board.rows.join('')[cell] ? [] : cell,
			);
			expect(status).toBe('lost');
			expect(changed.filter(cell => cell !== hidden('*')[1])).toEqual([]);
			expect(boards[0].traps).toBe(board.traps);
		},
	);
});

test.each(['use 9', 'buy 9', 'take 1', 'dig a1', 'odds', 'descend', 'head 2', 'why', 'tidy'])(
	'"%s" is refused under a question, which stays open',
	line => {
		const game = delveAt(runIn('shop'));
		expect(game.send('shop').question).toContain('Shop');
		expectRefusal(game, line);
	},
);

test('a question is answered from the choices, and a wrong answer gets one message', async () => {
	const game = await start('delve --seed json');
	expect(game.send('give up')).toMatchObject({
		question: expect.stringContaining('Give up'),
		choices: [{command: 'n'}, {command: 'y'}],
	});
	expectRefusal(game, 'perhaps');
	expect(game.send('y').status).toBe('lost');
});
