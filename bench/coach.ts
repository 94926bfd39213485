import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import type {Store} from '../source/app/store.js';
import {isOpen} from '../source/board/board.js';
import {centreOf} from '../source/board/grid.js';
import type {Move} from '../source/board/moves.js';
import {randomFrom} from '../source/board/random.js';
import {launchStore} from '../source/commands/launch.js';
import {dealField} from '../source/game/deal.js';
import {type Game, isOver, newGame, passTime, playMove} from '../source/game/game.js';
import {gameNoteOf} from '../source/game/history.js';
import {boardAfter, firstBoard, type Replay, replayOf} from '../source/game/replay.js';
import {levels, presetNames, presets} from '../source/game/setup.js';
import {judgeMove} from '../source/modes/coach/analysis/judge.js';
import {reviewOf} from '../source/modes/coach/analysis/review.js';
import {cardsFrom} from '../source/modes/coach/drills/cards.js';
import {dealDrill} from '../source/modes/coach/drills/deal.js';
import {notebooksIn} from '../source/modes/coach/state/notebooks.js';
import {historyIn} from '../source/modes/coach/state/notes.js';
import {hintFor} from '../source/solver/sums/explain/hint.js';
import {patterns} from '../source/solver/sums/patterns/list.js';
import {positionOf} from '../source/solver/sums/position.js';
import {Storage} from '../source/storage/storage.js';
import {figure, mean, median, millisecondsOf, percentile, printTable, timed} from './measure.js';

const date = '2030-01-15';
const expert = {...presets.expert, noGuess: false};

/** A whole game as the hints would play it, with flags, a few pauses, and luck at every guess, some of them needless. */
function expertGame(seed: string): Game {
	const random = randomFrom(seed);
	let cell = centreOf(expert);
	let {game} = playMove(newGame(expert, seed), {type: 'dig', cell});
	while (!isOver(game)) {
		const {board} = game;
		const isRash = random.below(100) === 0 || !board.cover.includes('1');
		const position = positionOf(board);
		cell = isRash ? (position.hidden[random.below(position.hidden.length)] ?? 0) : (hintFor(position, cell).cell ?? 0);
		if (board.cover[cell] === '1' || isOpen(board, cell)) continue;
		const move: Move = {type: board.field.tiles[cell] === '*' ? 'flag' : 'dig', cell};
		({game} = playMove(passTime(game, random.below(50) === 0 ? 4000 : 300), move));
	}
	return game;
}

/** The plain way: the whole solver on the position before every dig. */
function judgeEachAfresh(replay: Replay): void {
	let board = firstBoard(replay);
	for (const {move} of replay.moves) {
		if (move.type === 'dig') judgeMove(board, move);
		board = boardAfter(board, move);
	}
}

function spread(times: readonly number[]): string[] {
	return [median(times), percentile(times, 0.95), Math.max(...times)].map(figure);
}

function reviewing(replays: readonly Replay[]): void {
	const review = (replay: Replay): unknown => cardsFrom(replay.field, reviewOf(replay).moments);
	const [ours, plain]: [number[], number[]] = [[], []];
	// In turns, so that a busy moment of the machine falls on both alike. The first round warms up.
	for (const replay of [...replays, ...replays]) {
		timed(() => review(replay), ours);
		timed(() => judgeEachAfresh(replay), plain);
	}
	printTable(
		`Reviewing ${replays.length} won Expert games of ${figure(mean(replays.map(({moves}) => moves.length)))} moves, ms`,
		['Work', 'Median', '95%', 'Worst'],
		[
			['The whole review, with ZiNi and drills', ...spread(ours.slice(replays.length))],
			['The same, while warming up', ...spread(ours.slice(0, replays.length))],
			['Only the solver, afresh at every dig', ...spread(plain.slice(replays.length))],
		],
	);
}

function dealing(count: number): void {
	const rows = patterns.map(pattern => {
		const times = Array.from({length: count}, (_, seed) => millisecondsOf(() => dealDrill(pattern, `bench${seed}`)));
		return [pattern.name, figure(mean(times)), ...spread(times)];
	});
	printTable(`Dealing ${count} drills of each pattern, ms`, ['Pattern', 'Mean', 'Median', '95%', 'Worst'], rows);
}

function levelled(count: number): void {
	const rows = presetNames.map(name => [
		name,
		...[undefined, ...levels].map(level => {
			const setup = {...presets[name], noGuess: true, level};
			const times = Array.from({length: count}, (_, seed) =>
				millisecondsOf(() => dealField(setup, `bench${seed}`, centreOf(setup))),
			);
			return figure(mean(times));
		}),
	]);
	printTable('Dealing a no-guess board, mean ms', ['Board', 'Any', ...levels.map(level => `Level ${level}`)], rows);
}

function fill(storage: Storage, games: readonly Game[]): void {
	const notes = games.map(game => gameNoteOf(game, date));
	const reviews = games.map(game => reviewOf(replayOf(game)));
	const cards = games.flatMap(({board}, at) => cardsFrom(board.field, reviews[at]?.moments ?? []));
	for (let index = 0; index < 10_000; index++) {
		const [id, note, review] = [`game${index}`, notes[index % notes.length], reviews[index % reviews.length]];
		const card = cards[index % cards.length];
		if (!note || !review || !card) throw new Error('The games gave no mistake to drill.');
		const {survival, timings, numbers} = review;
		notebooksIn(storage).games.add([
			{...note, id},
			{type: 'review', id, zini: numbers.zini, mistakes: 1, survival, timings},
		]);
		if (index < 1000) notebooksIn(storage).drills.add([{...card, type: 'card', date, id: `card${index}`}]);
	}
}

function storeOn(storage: Storage): Store {
	const outlets = {ring() {}, vibrate() {}, copy() {}, quit() {}};
	const request = {opening: {type: 'start-preset', name: 'expert'}, seed: 'bench', overrides: {}} as const;
	return launchStore(request, storage, outlets, {width: 80, height: 24});
}

function moving(games: readonly Game[], rounds: number): void {
	const cases = ['Nothing stored', '10,000 games and 1,000 drills'].map((name, isFull) => {
		const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-bench-'));
		if (isFull) fill(new Storage(folder), games);
		const reading = millisecondsOf(() => historyIn(notebooksIn(new Storage(folder))));
		const store = storeOn(new Storage(folder));
		store.dispatch({type: 'recall'});
		return {name, folder, store, reading, times: [] as number[]};
	});
	// In turns, so that a busy moment of the machine falls on both alike.
	for (let round = 0; round < rounds; round++) {
		for (const {store, times} of cases)
			times.push(millisecondsOf(() => store.dispatch({type: 'move', move: {type: 'flag', cell: round % 400}})));
	}
	for (const {folder} of cases) rmSync(folder, {recursive: true});
	printTable(
		'A move on Expert with its save, ms',
		['History', 'Median', '95%', 'Worst', 'Reading it all, for the statistics'],
		cases.map(({name, times, reading}) => [name, ...spread(times), figure(reading)]),
	);
}

export async function run(full: boolean): Promise<void> {
	const games = Array.from({length: full ? 100 : 20}, (_, seed) => expertGame(`coach${seed}`));
	reviewing(games.map(replayOf));
	dealing(full ? 500 : 40);
	levelled(full ? 200 : 10);
	moving(games, full ? 2000 : 300);
}
