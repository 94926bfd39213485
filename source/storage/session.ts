import * as v from 'valibot';
import type {Board} from '../board/board.js';
import {areaOf} from '../board/grid.js';
import {wholeNumber} from '../board/schema.js';
import type {JournalMark} from './journal-file.js';
import type {GamePlay} from './kinds/game.js';
import type {PlayKind, Subject} from './kinds/kind.js';
import type {SingleRoomPlay} from './kinds/room.js';
import {sessionMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';
import {storedParts} from './registry.js';
import {dateSchema, idSchema} from './salvage.js';

export type {GamePlay} from './kinds/game.js';

/** By `kind`. A mode with a kind of its own adds it in its mode.ts. */
export interface Plays {
	game: GamePlay;
	room: SingleRoomPlay;
}

/** A play of any kind, with all that is needed to take it up again. */
export type Play = Plays[keyof Plays];

export type MarkedPlay = Play & {readonly journal?: JournalMark | undefined};

/** A play of a mode that is not loaded yet. It is written back as it was read. */
type Unread = {readonly kind: 'unread'; readonly entry: unknown};

export type Session = {
	/** The latest first. A finished one stays only until the records have it. */
	readonly plays: readonly (MarkedPlay | Unread)[];
	/** Ids of the latest finished plays, so that another copy cannot bring one back. */
	readonly ended: readonly string[];
};

export function kindOf(play: Play): PlayKind<Play> {
	return storedParts().kinds.find(kind => kind.owns(play)) as PlayKind<Play>;
}

export function playsIn({plays}: Session): Play[] {
	return plays.filter(play => play.kind !== 'unread');
}

export function subjectOf(play: Play): Subject {
	return kindOf(play).subjectOf(play);
}

export function idOf(play: Play): string {
	return subjectOf(play).id;
}

export function boardOf(play: Play): Board {
	return kindOf(play).boardOf(play);
}

export function isFinished(play: Play): boolean {
	return kindOf(play).isFinished(play);
}

export function isRanked(play: Play): boolean {
	return kindOf(play).isRanked(play);
}

export function clockOf(play: Play): number {
	return kindOf(play).clock?.of(play) ?? 0;
}

export function modeIdOf(play: Play): string {
	return kindOf(play).mode;
}

function playSchema(kind: PlayKind<Play>): v.GenericSchema<unknown, MarkedPlay> {
	const base = v.object({
		cursor: wholeNumber(),
		revision: wholeNumber(),
		holder: v.optional(wholeNumber(1, 2 ** 31 - 1)),
		printedAt: v.optional(v.pipe(v.number(), v.finite())),
		loggedFrom: v.fallback(v.optional(v.looseObject({})), undefined),
		journal: v.fallback(v.optional(v.object({bytes: wholeNumber(), hash: wholeNumber()})), undefined),
	});
	const shape = v.intersect([base, kind.schema()]) as v.GenericSchema as v.GenericSchema<unknown, MarkedPlay>;
	return v.pipe(
		shape,
		v.check(play => v.is(idSchema(), idOf(play)) && play.cursor < areaOf(boardOf(play).field)),
		v.check(play => v.is(v.optional(dateSchema()), subjectOf(play).daily)),
	);
}

function entrySchema(entry: unknown): v.GenericSchema<unknown, MarkedPlay | Unread> {
	if (!v.is(v.looseObject({kind: v.string()}), entry)) return v.never();
	const {kinds, isComplete} = storedParts();
	const kind = kinds.find(each => each.owns(entry));
	if (kind) {
		const upgraded = v.transform((): unknown => kind.upgraded?.(entry) ?? entry);
		return v.pipe(v.unknown(), upgraded, playSchema(kind));
	}
	if (isComplete) return v.never();
	return v.pipe(
		v.unknown(),
		v.transform((): Unread => ({kind: 'unread', entry})),
	);
}

export const sessionFormat: StoredFormat<Session> = {
	name: 'session',
	migrations: sessionMigrations,
	schema: ({list}) => v.object({plays: list(v.lazy(entrySchema)), ended: list(idSchema())}),
};
