import {execFileSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {difficultyOf} from '../source/board/bbbv.js';
import type {Field} from '../source/board/field.js';
import type {Cell} from '../source/board/grid.js';
import type {Layout} from '../source/board/lay.js';
import {presets} from '../source/game/setup.js';
import {visitLayouts} from '../source/solver/sums/deduce/search.js';
import {proverOf, unknownsOf} from '../source/solver/sums/deduce/unknowns.js';
import {Bot} from '../source/solver/sums/guess/bot.js';
import {type Survey, safestOf} from '../source/solver/sums/guess/survey.js';
import {oddsOf} from '../source/solver/sums/odds/odds.js';
import {type Position, positionOf} from '../source/solver/sums/position.js';
import {figure, mean, median, millisecondsOf, printTable} from './measure.js';
import {deals, fairBoards, oddsPositions, scatteredBoard, winsOf} from './solver-work.js';

const peer = '/usr/games/sgt-mines';
const enumerationSteps = 500_000;

/** It is given a quarter of the boards, being slower, and is not charged for starting up. */
function peerMilliseconds({width, height, mines}: Layout, count: number): number | undefined {
	if (!existsSync(peer)) return undefined;
	const generate = (boards: number, game: string): number =>
		millisecondsOf(() => execFileSync(peer, ['--generate', String(boards), game], {stdio: 'ignore'}));
	const startUp = Math.min(generate(1, '9x9n10'), generate(1, '9x9n10'));
	return (generate(count / 4, `${width}x${height}n${mines}`) - startUp) / (count / 4);
}

function benchDeals(): void {
	const rows = deals.map(({layout, count}) => {
		let fields: Field[] = [];
		const own =
			millisecondsOf(() => {
				fields = fairBoards(layout, count);
			}) / count;
		const peers = peerMilliseconds(layout, count);
		return [
			`${layout.width}x${layout.height}, ${layout.mines}`,
			figure(own),
			peers ? figure(peers) : 'not installed',
			peers ? figure(peers / own) : '',
			figure(mean(fields.map(field => difficultyOf(field).bbbv))),
		];
	});
	printTable('No-guess boards', ['Board', 'ms each', 'sgt-mines, ms', 'Times as fast', 'Mean 3BV'], rows);
}

function enumerate(position: Position): boolean {
	const unknowns = unknownsOf(proverOf(position), position.stock);
	return visitLayouts(unknowns, {sums: unknowns.sums, usesStock: true}, {steps: enumerationSteps}, () => true);
}

function oddsRow(name: string, positions: readonly Position[], solve: (position: Position) => boolean): string[] {
	// This first pass also warms the code up.
	const exact = positions.filter(solve).length;
	const times = positions.map(position => millisecondsOf(() => solve(position)));
	return [name, `${exact} of ${positions.length}`, figure(median(times)), figure(Math.max(...times))];
}

function benchOdds(): void {
	const positions = oddsPositions();
	const isExact = (position: Position): boolean => oddsOf(position).kind === 'exact';
	const tangled = [2, 3].map(oneIn => positionOf(scatteredBoard({width: 255, height: 255, mines: 26_000}, 0, oneIn)));
	printTable(
		'Odds',
		['Work', 'Exact', 'Median, ms', 'Worst, ms'],
		[
			oddsRow('Positions up to 100x100', positions, isExact),
			oddsRow(`The same by backtracking, stopped at ${enumerationSteps} steps`, positions, enumerate),
			oddsRow('Tangled 255x255', tangled, isExact),
		],
	);
}

function safestCell({unknowns, count}: Survey): Cell {
	return safestOf([...unknowns.frontier, ...unknowns.untouched], count.chances);
}

function benchBot(games: number): void {
	const rows = (['safe', 'opening'] as const).map(first => {
		let wins = 0;
		const milliseconds = millisecondsOf(() => {
			wins = winsOf(new Bot(presets.expert, first), games);
		});
		const margin = 196 * Math.sqrt((wins * (games - wins)) / games ** 3);
		const baseline = winsOf(new Bot(presets.expert, first, safestCell), games);
		return [
			first,
			`${((100 * wins) / games).toFixed(2)} +/- ${margin.toFixed(2)}`,
			((100 * baseline) / games).toFixed(2),
			figure((1000 * games) / milliseconds),
		];
	});
	const head = ['First cell', 'Won, % (95% interval)', 'Always the safest cell, %', 'Games a second'];
	printTable(`The bot on Expert, ${games} games each way`, head, rows);
}

function benchMemory(): void {
	const peak = execFileSync(process.execPath, ['scripts/run.js', 'bench/solver-memory.ts'], {encoding: 'utf8'});
	printTable(
		"The solver's memory",
		['Work', 'Peak, MB'],
		[['Deals, odds and bot in one process', figure(Number(peak))]],
	);
}

export async function run(full: boolean): Promise<void> {
	benchDeals();
	benchOdds();
	benchBot(full ? 50_000 : 2000);
	benchMemory();
}
