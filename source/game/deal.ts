import {difficultyOf} from '../board/bbbv.js';
import type {Field} from '../board/field.js';
import {areaOf, type Cell, centreOf} from '../board/grid.js';
import {layMines} from '../board/lay.js';
import {type Random, randomFrom} from '../board/random.js';
import {dealFair} from '../solver/sums/deal/deal.js';
import {dealAtLevel} from '../solver/sums/deal/levels.js';
import {InputError} from '../text/input-error.js';
import {counted} from '../text/phrases.js';
import {bbbvText, type Setup} from './setup.js';

/** A range of 3BV is tried on this many cells' worth of boards. */
const trialCells = 500_000;
/** A deal has so many times as long, so that a range which passed its trial hardly ever fails. */
const patience = 20;

function dealOne(setup: Setup, start: Cell, random: Random): Field | undefined {
	if (!setup.noGuess) return layMines(setup, start, random, setup.standard ? 'safe' : 'opening');
	return setup.level ? dealAtLevel(setup, start, random, setup.level) : dealFair(setup, start, random);
}

/** The first board in the setup's range of 3BV, which keeps those equally likely; or else the 3BV of each that was not. */
function search(setup: Setup, seed: string, start: Cell, cells: number): Field | number[] {
	const {noGuess, level, bbbv: range} = setup;
	const random = noGuess && level ? randomFrom(seed, level) : randomFrom(seed);
	const tries = cells / areaOf(setup) / (noGuess ? 30 : 1);
	const missed: number[] = [];
	while (missed.length < tries) {
		const field = dealOne(setup, start, random);
		if (!field) break;
		if (!range) return field;
		const {bbbv} = difficultyOf(field);
		if (bbbv >= range.least && bbbv <= range.most) return field;
		missed.push(bbbv);
	}
	return missed;
}

/** The mines that a seed gives for a first cell; none if no such board was found. */
export function dealField(setup: Setup, seed: string, start: Cell): Field | undefined {
	const found = search(setup, seed, start, trialCells * patience);
	return Array.isArray(found) ? undefined : found;
}

export function dealRefusal({level, bbbv}: Setup, from: string): string {
	if (bbbv) return `No board with a ${bbbvText(bbbv)} was found from ${from}: try another cell, or a wider range.`;
	if (level) return `No board of level ${level} was found from ${from}: try another, or another level.`;
	return `No fair board was found from ${from}: try another.`;
}

/** Throws an InputError for a range of 3BV that is too rare to deal. The answer is the same for every seed. */
export function tryRange(setup: Setup): void {
	const missed = setup.bbbv && search(setup, 'trial', centreOf(setup), trialCells);
	if (!setup.bbbv || !Array.isArray(missed) || missed.length === 0) return;
	missed.sort((a, b) => a - b);
	const seen = `${counted(missed.length, 'such board')} had from ${missed[0]} to ${missed.at(-1)}`;
	throw new InputError(`A ${bbbvText(setup.bbbv)} is too rare to deal: ${seen}.`);
}
