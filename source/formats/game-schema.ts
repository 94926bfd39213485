import * as v from 'valibot';
import type {Board} from '../board/board.js';
import {minesOf} from '../board/field.js';
import {areaOf, eightAround, largestSide} from '../board/grid.js';
import {boardSchema, wholeNumber} from '../board/schema.js';
import {type Game, gameStatuses} from '../game/game.js';
import {isLog, isWastedLog, movesIn} from '../game/move-log.js';
import {type BoardKind, checkSetup, levels, type Setup} from '../game/setup.js';
import {InputError} from '../text/input-error.js';

/** Whether a board has none of the dungeon's rock, monsters, fog, totals, odd neighbours or proven flags. */
function isClassic({field, cover}: Board): boolean {
	const countsEight = JSON.stringify(field.neighbours) === JSON.stringify(eightAround);
	return countsEight && !field.fog && !field.totals && /^[.*]*$/.test(field.tiles) && /^[.?1ox]*$/.test(cover);
}

/** Whether a cover could lie on these tiles: only mines are blown, and only safe cells are open. */
export function coverFits(tiles: string, cover: string | undefined): boolean {
	if (cover === undefined) return true;
	if (cover.length !== tiles.length || !/^[.?1ox]*$/.test(cover)) return false;
	for (let cell = 0; cell < tiles.length; cell++) {
		if (cover[cell] === (tiles[cell] === '*' ? 'o' : 'x')) return false;
	}
	return true;
}

/** Milliseconds, with no more digits than a log can hold. */
export function elapsedSchema(): v.GenericSchema<unknown, number> {
	return v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
}

export function logSchema(): v.GenericSchema<unknown, string> {
	return v.pipe(v.string(), v.check(isLog, 'the log is not a list of moves'));
}

export function wastedSchema(): v.GenericSchema<unknown, string> {
	return v.pipe(v.string(), v.check(isWastedLog, 'the wasted clicks are not a list of moves'));
}

export function logFits(area: number, log: string): boolean {
	return movesIn(log).every(({move}) => move.cell < area);
}

function canBeDealt(setup: Setup): boolean {
	try {
		checkSetup(setup);
		return true;
	} catch (error) {
		if (error instanceof InputError) return false;
		throw error;
	}
}

function faultIn({setup, seed, board, start, firstCover, log, wasted = ''}: Game): string | undefined {
	const {field, cover} = board;
	if (!isClassic(board)) return 'the board is not a classic one';
	if (setup.width !== field.width || setup.height !== field.height) return 'the board is not the size of the setup';
	if (minesOf(field).length !== (seed === undefined ? setup.mines : 0)) return 'the count of mines is wrong';
	if (!coverFits(field.tiles, cover) || !coverFits(field.tiles, firstCover)) return 'the cover does not fit the mines';
	if (seed !== undefined && (cover.includes('o') || !canBeDealt(setup))) return 'the mines cannot be dealt';
	if ((start ?? 0) >= areaOf(field)) return 'the first cell is off the board';
	return logFits(areaOf(field), log + wasted) ? undefined : 'a move is off the board';
}

/** The entries of a `BoardKind`, for every file that holds one. */
export function kindEntries(): {[Key in keyof BoardKind]-?: v.GenericSchema<unknown, BoardKind[Key]>} {
	const [side, rule] = [wholeNumber(1, largestSide), v.optional(v.boolean())];
	const variants = {noGuess: v.boolean(), level: v.optional(v.picklist(levels)), standard: rule, judged: rule};
	return {width: side, height: side, mines: wholeNumber(), ...variants};
}

/** Every part of a classic game, and the agreement between the parts on which the rules rely. */
export function gameSchema(): v.GenericSchema<unknown, Game> {
	const timeLimit = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));
	const bbbv = v.optional(v.object({least: wholeNumber(), most: wholeNumber()}));
	return v.pipe(
		v.object({
			id: v.string(),
			setup: v.object({...kindEntries(), noFlags: v.optional(v.boolean()), bbbv, timeLimit}),
			seed: v.optional(v.string()),
			judgedSeed: v.optional(v.string()),
			board: boardSchema(),
			status: v.picklist(gameStatuses),
			elapsed: elapsedSchema(),
			start: v.optional(wholeNumber()),
			firstCover: v.optional(v.string()),
			log: logSchema(),
			wasted: v.optional(wastedSchema()),
			clicks: wholeNumber(),
			practice: v.boolean(),
			assisted: v.boolean(),
			flagTrySpent: v.boolean(),
			daily: v.optional(v.pipe(v.string(), v.isoDate())),
		}),
		v.rawCheck(({dataset, addIssue}) => {
			const message = dataset.typed && !dataset.issues ? faultIn(dataset.value) : undefined;
			if (message) addIssue({message});
		}),
	);
}
