import {type Board, isOpen} from '../source/board/board.js';
import {minesOf} from '../source/board/field.js';
import {type Cell, cellsOf, centreOf} from '../source/board/grid.js';
import type {Layout} from '../source/board/lay.js';
import type {Move} from '../source/board/moves.js';
import {pick, randomFrom} from '../source/board/random.js';
import {type Game, isOver, newGame, playMove} from '../source/game/game.js';
import {isPlainlySafe} from '../source/game/judged.js';
import {presets} from '../source/game/setup.js';
import {deduce} from '../source/solver/sums/deduce/deduce.js';
import {oddsOf} from '../source/solver/sums/odds/odds.js';
import {positionOf} from '../source/solver/sums/position.js';
import {figure, median, percentile, printTable, timed} from './measure.js';

const rows = {
	all: 'Every dig, judged',
	guesses: 'Only the guesses, forced or needless',
	relaid: 'Only those that lay the mines again',
	keys: "On the keys' path: all but the guesses and long proofs, which go to the thread",
	plain: 'The same digs, not judged',
} as const;

type Times = Record<keyof typeof rows, number[]>;

function doubtfulCells(board: Board): Cell[] {
	const odds = oddsOf(positionOf(board));
	return cellsOf(board.field).filter(cell => odds.kind !== 'impossible' && (odds.chances[cell] ?? 0) % 1 > 0);
}

function timedDig(game: Game, cell: Cell, times: Times, isGuess: boolean): Game {
	const move: Move = {type: 'dig', cell};
	timed(() => playMove({...game, setup: {...game.setup, judged: false}}, move), times.plain);
	timed(() => isPlainlySafe(game.board, move) && playMove(game, move), times.keys);
	const next = timed(() => playMove(game, move), times.all).game;
	const time = times.all.at(-1) as number;
	if (isGuess) times.guesses.push(time);
	if (minesOf(next.board.field).join() !== minesOf(game.board.field).join()) times.relaid.push(time);
	return next;
}

/** Digs what is proven, and any doubtful cell where nothing is. Now and then a needless guess is timed, and taken back. */
function play(layout: Layout, seed: string, rounds: number, times: Times): void {
	const random = randomFrom(seed);
	const setup = {...layout, noGuess: false, judged: true};
	let {game} = playMove(newGame(setup, seed), {type: 'dig', cell: centreOf(layout)});
	for (let round = 0; round < rounds && !isOver(game); round++) {
		const {safe} = deduce(positionOf(game.board));
		const doubtful = safe.length === 0 || round % 4 === 0 ? doubtfulCells(game.board) : [];
		const guessed = doubtful.length > 0 ? timedDig(game, pick(random, doubtful), times, true) : game;
		if (safe.length === 0) game = guessed;
		for (const {cell} of safe) if (!isOpen(game.board, cell)) game = timedDig(game, cell, times, false);
	}
}

function table(title: string, layout: Layout, games: number, rounds: number): void {
	const times: Times = {all: [], guesses: [], relaid: [], keys: [], plain: []};
	for (let game = 0; game < games; game++) play(layout, `judged${game}`, rounds, times);
	printTable(
		`Judged digs on ${title}, ms`,
		['Digs', 'Count', 'Median', '99%', 'Worst'],
		Object.entries(rows).map(([key, name]) => {
			const own = times[key as keyof Times];
			return [name, String(own.length), ...[median(own), percentile(own, 0.99), percentile(own, 1)].map(figure)];
		}),
	);
}

export async function run(full: boolean): Promise<void> {
	table('Expert', presets.expert, full ? 400 : 40, Number.POSITIVE_INFINITY);
	table('255x255 with 13,000 mines', {width: 255, height: 255, mines: 13_000}, 1, full ? 200 : 60);
}
