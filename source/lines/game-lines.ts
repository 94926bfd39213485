import {clueAt} from '../board/board.js';
import {neighboursOf} from '../board/field.js';
import type {Cell} from '../board/grid.js';
import {clockText} from '../board/text.js';
import {type Game, isOver, minesLeft} from '../classic/game.js';
import {layoutTitle} from '../classic/setup.js';
import {cellText} from '../formats/board-text.js';
import type {Odds} from '../solver/odds/odds.js';
import type {GamePlay} from '../storage/session.js';
import {namesOf} from './cell-words.js';
import {cellsIn, excerptLines, excerptOf, extentOf, type Paper} from './excerpt.js';

export function gameTitle({setup, daily, practice, status, seed, firstCover}: Game): string {
	const tags = [setup.noGuess && 'no-guess', practice && 'practice'].filter(Boolean);
	const size = `${setup.height} rows by ${setup.width} columns`;
	const title = `${[daily ? 'Daily board' : layoutTitle(setup), size, ...tags].join(', ')}.`;
	if (status !== 'ready' || firstCover) return title;
	return `${title} ${seed === undefined ? 'These mines are fixed: the first dig can lose.' : 'The first dig is safe.'}`;
}

export function gameStatus(game: Game): string {
	const {timeLimit} = game.setup;
	const seconds = Math.floor(game.elapsed / 1000);
	const time = timeLimit === undefined ? `Time ${clockText(seconds)}` : `Time left ${clockText(timeLimit - seconds)}`;
	return `Mines ${minesLeft(game)}, ${time}`;
}

export function gameBoardLines({game, cursor}: GamePlay, paper: Paper): string[] {
	const {board, setup} = game;
	const excerpt = excerptOf(setup, cursor, paper);
	const extent = extentOf(setup, excerpt);
	return [
		...excerptLines(setup, excerpt, cell => cellText(board, cell, isOver(game) && game.seed === undefined)),
		...(extent ? [`Shown: ${extent}. See more: go A1, board all.`] : []),
	];
}

/** Rounding never turns a doubt into a certainty. */
function chanceWords(chance: number): string {
	if (chance === 0 || chance === 1) return chance === 0 ? 'Safe' : 'Mines';
	return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

/** The hidden cells in sight, by their chance of a mine: a list can be heard, where a second grid cannot. */
export function oddsLines({game: {board, setup}, cursor}: GamePlay, odds: Odds, paper: Paper): string[] {
	if (odds.kind === 'impossible') return ['No layout of the mines fits these numbers.'];
	const excerpt = excerptOf(setup, cursor, paper);
	const chanceAt = (cell: Cell): number => odds.chances[cell] ?? 0;
	const hidden = cellsIn(setup, excerpt).filter(cell => odds.chances[cell] !== null);
	const groups = new Map<string, Cell[]>();
	let elsewhere: string | undefined;
	for (const cell of hidden.sort((a, b) => chanceAt(a) - chanceAt(b))) {
		const words = chanceWords(chanceAt(cell));
		const isByClue = neighboursOf(board.field, cell).some(other => clueAt(board, other) !== undefined);
		if (isByClue) groups.set(words, [...(groups.get(words) ?? []), cell]);
		else elsewhere = words.toLowerCase();
	}
	const extent = extentOf(setup, excerpt);
	return [
		`Chance of a mine${odds.kind === 'estimate' ? ', estimated' : ''}${extent ? `, in ${extent}` : ''}:`,
		...[...groups].map(([words, cells]) => `${words}: ${namesOf(board, cells, cells.length)}.`),
		...(elsewhere ? [`Cells beside no number: ${elsewhere}.`] : []),
	];
}
