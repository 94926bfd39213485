import type {Cell} from '../../../board/grid.js';
import {type Question, visitLayouts} from '../deduce/search.js';
import {GameTree, mine} from './game-tree.js';
import {type Survey, safestOf, undecidedAround} from './survey.js';

export const mostLayouts = 1000;
const stepsToList = 50_000;
const stepsToSearch = 1_500_000;

/** The dig that wins most often, among cells that touch no other undecided cell; nothing if the search is too long. */
export function perfectGuess(survey: Survey, question: Question): Cell | undefined {
	let cells: readonly Cell[] = [];
	const layouts: number[][] = [];
	const isListed = visitLayouts(survey.unknowns, question, {steps: stepsToList}, (filled, weights) => {
		cells = filled;
		return layouts.push(weights.slice()) <= mostLayouts;
	});
	if (!isListed) return undefined;

	const shown = cells.map((cell, index) => {
		const around = undecidedAround(survey, cell).map(other => cells.indexOf(other));
		const numbers = new Uint8Array(layouts.length);
		for (let layout = 0; layout < layouts.length; layout++) {
			const weights = layouts[layout]!;
			let number = 0;
			for (const other of around) number += weights[other]!;
			numbers[layout] = weights[index] ? mine : number;
		}
		return numbers;
	});
	const tree = new GameTree(shown, stepsToSearch);
	tree.wins([...layouts.keys()], [...cells.keys()], 0);
	if (tree.steps < 0) return undefined;
	return tree.choice === undefined ? safestOf(cells, survey.count.chances) : cells[tree.choice];
}
