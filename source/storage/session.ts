import * as v from 'valibot';
import type {Board} from '../board/board.js';
import {areaOf, type Cell} from '../board/grid.js';
import {wholeNumber} from '../board/schema.js';
import {printable} from '../board/text.js';
import {type Game, isOver} from '../classic/game.js';
import type {Run} from '../content/runs.js';
import {runSchema} from '../content/runs.js';
import {gameSchema} from '../formats/game-schema.js';
import type {StoredFormat} from './reading.js';
import {dateSchema, idSchema} from './salvage.js';

type PlayBase = {
	readonly cursor: Cell;
	/** Counts the changes made, so that a copy of the game can tell when another has got ahead of it. */
	readonly revision: number;
	/** The process that is making moves in it. The save on leaving clears this. */
	readonly holder?: number | undefined;
};

export type GamePlay = PlayBase & {readonly kind: 'game'; readonly game: Game};
export type RunPlay = PlayBase & {readonly kind: 'run'; readonly run: Run; readonly log: readonly string[]};
/** A classic game or a run, with all that is needed to take it up again. */
export type Play = GamePlay | RunPlay;

export type Session = {
	/** The latest first. A finished one stays only until the records have it. */
	readonly plays: readonly Play[];
	/** Ids of the latest finished plays, so that another copy cannot bring one back. */
	readonly ended: readonly string[];
};

export function subjectOf(play: Play): Game | Run {
	return play.kind === 'game' ? play.game : play.run;
}

export function idOf(play: Play): string {
	return subjectOf(play).id;
}

export function boardOf(play: Play): Board {
	return play.kind === 'game' ? play.game.board : play.run.room.board;
}

export function isFinished(play: Play): boolean {
	return play.kind === 'game' ? isOver(play.game) : play.run.status !== 'alive';
}

function playSchema(): v.GenericSchema<unknown, Play> {
	const base = {cursor: wholeNumber(), revision: wholeNumber(), holder: v.optional(wholeNumber(1, 2 ** 31 - 1))};
	const log = v.array(v.pipe(v.string(), v.transform(printable)));
	return v.pipe(
		v.variant('kind', [
			v.object({...base, kind: v.literal('game'), game: v.lazy(gameSchema)}),
			v.object({...base, kind: v.literal('run'), run: v.lazy(runSchema), log}),
		]),
		v.check(play => v.is(idSchema(), idOf(play)) && play.cursor < areaOf(boardOf(play).field)),
		v.check(play => v.is(v.optional(dateSchema()), subjectOf(play).daily)),
	);
}

export const sessionFormat: StoredFormat<Session> = {
	name: 'session',
	version: 1,
	schema: ({list}) => v.object({plays: list(v.lazy(playSchema)), ended: list(idSchema())}),
};
