import {describe, expect, test} from 'vitest';
import {rememberLast} from '../../source/app/remember-last.js';
import {beforeBlast, clueAt, coveredBoard} from '../../source/board/board.js';
import {fieldFromRows, minesOf, neighboursOf} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {targetsOf} from '../../source/board/moves.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {exportFormats, readContent, replayText, saveText} from '../../source/formats/index.js';
import {lastBoard} from '../../source/formats/playback.js';
import {gameOnBoard, isOver, newGame, playMove} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {reviewOf} from '../../source/modes/coach/analysis/review.js';
import {drawLayout} from '../../source/solver/sums/odds/draw.js';
import {positionOf} from '../../source/solver/sums/position.js';

const bytes = text => (typeof text === 'string' ? new TextEncoder().encode(text) : text);
const numbersOn = board => cellsOf(board.field).map(cell => clueAt(board, cell));

/** Every set of mines that gives the numbers on show, found with no solver. */
function layoutsOf(board) {
	const numbers = numbersOn(board);
	const hidden = cellsOf(board.field).filter(cell => numbers[cell] === undefined);
	const clues = numbers.flatMap((sum, cell) =>
		sum === undefined ? [] : [{sum, cells: neighboursOf(board.field, cell)}],
	);
	const found = [];
	const place = (mines, from, left) => {
		const gaps = clues.map(({sum, cells}) => sum - cells.filter(cell => mines.includes(cell)).length);
		if (gaps.some(gap => gap < 0 || gap > left)) return;
		if (left === 0) found.push(mines);
		else for (let at = from; at < hidden.length; at++) place([...mines, hidden[at]], at + 1, left - 1);
	};
	place([], 0, minesOf(board.field).length);
	return {hidden, layouts: found};
}

/** Plays mostly well, and holds each dig and chord to the rule. */
function playOut(seed, seen) {
	const random = randomFrom('player', seed);
	const size = {width: 2 + random.below(4), height: 3 + random.below(2)};
	const mines = Math.min(2 + random.below(5), size.width * size.height - 2);
	let game = newGame({...size, mines, noGuess: false, judged: true, standard: random.below(2) === 0}, seed);
	({game} = playMove(game, {type: 'dig', cell: pick(random, cellsOf(size))}));
	let fault = '';
	while (!isOver(game)) {
		const {hidden, layouts} = layoutsOf(game.board);
		const safe = hidden.filter(cell => layouts.every(layout => !layout.includes(cell)));
		let move = {type: 'dig', cell: pick(random, safe.length > 0 && random.below(5) > 0 ? safe : hidden)};
		const clues = cellsOf(size).filter(cell => clueAt(game.board, cell) > 0);
		const isChord = clues.length > 0 && random.below(4) === 0;
		const flags = [];
		if (isChord) {
			move = {type: 'chord', cell: pick(random, clues)};
			const around = neighboursOf(game.board.field, move.cell).filter(cell => hidden.includes(cell));
			const believed = random.below(3) > 0 ? pick(random, layouts) : around;
			flags.push(...around.filter(cell => believed.includes(cell)).slice(0, clueAt(game.board, move.cell)));
		}
		const mark = to => {
			for (const cell of flags) ({game} = playMove(game, {type: 'mark', cell, mark: to}));
		};
		mark('1');
		const before = game;
		const targets = targetsOf(before.board, move);
		const turn = playMove(before, move);
		({game} = turn);
		if (targets.length > 0) {
			const isHopeless = layouts.every(layout => targets.some(cell => layout.includes(cell)));
			const isGuess = !isHopeless && targets.some(cell => !safe.includes(cell));
			const kind = isHopeless ? 'mine' : !isGuess ? 'safe' : safe.length > 0 ? 'needless' : 'forced';
			const hasMoved = game.board.field.tiles !== before.board.field.tiles;
			seen.add(`${move.type} ${kind}${hasMoved ? ' relaid' : ''}`);
			fault = kind;
			expect(game.status === 'lost', `${seed}: ${kind}`).toBe(kind === 'mine' || kind === 'needless');
			expect(turn.isForced === true).toBe(kind === 'forced');
			expect(layouts.map(String).includes(String(minesOf(game.board.field)))).toBe(true);
			expect(playMove(readContent(bytes(saveText(before))).game, move).game).toEqual(game);
		}
		mark('.');
	}
	return {game, fault};
}

describe('a judged game', () => {
	const seen = new Set();
	const games = rememberLast(() => Array.from({length: 300}, (_, seed) => playOut(`judged${seed}`, seen)));

	test('kills exactly on a certain mine or a needless guess, keeps every number, and resumes alike', () => {
		games();
		const kinds = ['safe', 'mine', 'needless', 'needless relaid', 'forced', 'forced relaid'];
		expect([...seen].sort()).toEqual(['dig', 'chord'].flatMap(type => kinds.map(kind => `${type} ${kind}`)).sort());
	}, 60_000);

	test('leaves a replay and exports whose board agrees with every move', () => {
		for (const {game} of games().slice(0, 100)) {
			const recordings = exportFormats.filter(({extension}) => /vf$/.test(extension)).map(({write}) => write(game));
			expect(recordings).toHaveLength(2);
			for (const file of [replayText(replayOf(game)), ...recordings]) {
				const {replay} = readContent(bytes(file));
				expect(replay.result).toBe(game.status);
				expect(numbersOn(lastBoard(replay))).toEqual(numbersOn(game.board));
			}
		}
	});

	test('is reviewed as it was judged, and a needless guess is shown a safe cell', () => {
		for (const {game, fault} of games()) {
			const {moments} = reviewOf(readContent(bytes(replayText(replayOf(game)))).replay);
			const fatal = moments.find(({isFatal}) => isFatal);
			const survived = moments.filter(({kind, isFatal}) => !isFatal && kind.endsWith('guess'));
			expect(survived.filter(({kind}) => kind !== 'forced-guess')).toEqual([]);
			if (game.status === 'won') expect(fatal).toBeUndefined();
			else if (fault === 'mine') expect(['misread', 'wrong-flag']).toContain(fatal.kind);
			else {
				expect(fatal.kind).toBe('needless-guess');
				expect(layoutsOf(beforeBlast(game.board)).layouts.flat()).not.toContain(fatal.marks.cell);
			}
		}
	});

	test('starts from the board that its seed always gave', () => {
		const first = judged =>
			playMove(newGame({width: 9, height: 9, mines: 10, noGuess: false, judged}, 'a'), {type: 'dig', cell: 40}).game
				.board;
		expect(first(true)).toEqual(first(false));
	});

	test('spares a forced guess where the layouts are too many to count', () => {
		const random = randomFrom('tangle');
		// Open cells two apart, each with one mine to its left or right, so that no clue or pair proves anything.
		const tileAt = (x, y) => (y % 2 ? '*...'[x % 4] : '.*'[random.below(2)]);
		const field = fieldFromRows(
			Array.from({length: 41}, (_, y) => Array.from({length: 41}, (_, x) => tileAt(x, y)).join('')),
		);
		const cover = cellsOf(field)
			.map(cell => ((cell % 41) % 2 && Math.floor(cell / 41) % 2 ? 'o' : '.'))
			.join('');
		const board = {field, cover};
		expect(drawLayout(positionOf(board), random)).toBe('too-large');
		const given = gameOnBoard(board, 'tangle');
		const cell = minesOf(field).find(mine => mine > 840);
		const {game, isForced} = playMove({...given, setup: {...given.setup, judged: true}}, {type: 'dig', cell});
		expect([game.status, isForced]).toEqual(['playing', true]);
		expect(numbersOn({field: game.board.field, cover})).toEqual(numbersOn(board));
		expect(minesOf(game.board.field)).toHaveLength(minesOf(field).length);
	});
});

test('every layout that fits is drawn equally often, across regions and untouched cells', () => {
	const field = fieldFromRows(['*.....*.', '...*....', '.*.....*']);
	const board = {...coveredBoard(field), cover: '........' + '..o....o' + 'o.......'};
	const counts = new Map(layoutsOf(board).layouts.map(layout => [layout.join(), 0]));
	const [position, random, each] = [positionOf(board), randomFrom('draws'), 12];
	for (let draw = 0; draw < counts.size * each; draw++) {
		const key = drawLayout(position, random)
			.sort((a, b) => a - b)
			.join();
		counts.set(key, counts.get(key) + 1);
	}
	// Chi-squared has the mean of its degrees of freedom, and twice that for variance.
	const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
	expect(counts.size).toBeGreaterThan(100);
	expect(Math.abs(chiSquared - counts.size)).toBeLessThan(4 * Math.sqrt(2 * counts.size));
});
