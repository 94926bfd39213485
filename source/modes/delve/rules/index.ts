/** All that the layers above need of the delve. Each function takes another ruleset as its last argument. */
import type * as v from 'valibot';
import type {Cell} from '../../../board/grid.js';
import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import {keysAhead, keysAt, keysFor} from './ahead.js';
import {blowsFrom, type Option, optionsOf} from './blow.js';
import {ruleset} from './content/ruleset.js';
import {type Codex, codexOf} from './entries.js';
import {mapOf} from './map.js';
import {play} from './play.js';
import type {Blow, BoardKey, Stance} from './ruleset.js';
import {schemaOf} from './schema.js';
import {sightOf} from './see.js';
import type {DelveMap, DelveSight, DelveSummary} from './sight.js';
import {type DelveOptions, start, threshold} from './start.js';
import type {Delve} from './state.js';
import {summaryOf} from './summary.js';
import type {DelveMove, DelveTurn} from './turn.js';
import {messagesIn} from './words.js';

export {cluesText} from './blow.js';
export {dealKey} from './deal.js';
export type * from './ruleset.js';
export type * from './sight.js';
export type * from './state.js';
export type * from './turn.js';
export {changeText, rulesText} from './words.js';
export {type Codex, type DelveOptions, type Option, ruleset};

/** A new delve, inside its first room. Throws an InputError, with the choices, for an unknown hero, pact or rank. */
export const startDelve = (options: DelveOptions, rules = ruleset): Delve => start(rules, options).run;

/** The same, with the events of the entry. */
export const openDelve = (options: DelveOptions, rules = ruleset): DelveTurn => start(rules, options);

export const playDelve = (run: Delve, move: DelveMove, rules = ruleset): DelveTurn => play(rules, run, move);

/** The sentences for these events of a turn, by default all; or its refusal. */
export const messagesOf = (turn: DelveTurn, events = turn.events, rules = ruleset): string[] =>
	messagesIn(rules, turn, events);

export const delveSightOf = (run: Delve, rules = ruleset): DelveSight => sightOf({rules, run});
export const delveMapOf = (run: Delve, rules = ruleset): DelveMap => mapOf({rules, run});
export const delveSummaryOf = (run: Delve, rules = ruleset): DelveSummary => summaryOf({rules, run});
export const delveSchema = (rules = ruleset): v.GenericSchema<unknown, Delve> => schemaOf(rules);
export const delveCodex = (rules = ruleset): Codex => codexOf(rules);

/** The boards that may be needed next, the likeliest first; those that one move needs; and those that a start does. */
export const boardsAhead = (run: Delve, rules = ruleset): BoardKey[] => keysAhead({rules, run});
export const boardsFor = (run: Delve, move: DelveMove, rules = ruleset): BoardKey[] => keysFor({rules, run}, move);
export function firstBoards(options: DelveOptions, rules = ruleset): BoardKey[] {
	const scene = threshold(rules, options);
	return keysAt(scene, scene.run.floor.at);
}

/** What each dig of these leaps would do: first those that kill, then those that parry, then the hardest. */
export const blowsOf = (stance: Stance, leaps: readonly Leap[], rules = ruleset): Option[] =>
	optionsOf(rules, stance, leaps);

export function foresee(stance: Stance, leap: Leap, cell: Cell, rules = ruleset): Blow {
	return blowsFrom(rules, stance)({cell, leap, length: leap.length});
}
