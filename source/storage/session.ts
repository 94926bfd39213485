import * as v from 'valibot';
import type {Board} from '../board/board.js';
import {areaOf} from '../board/grid.js';
import {wholeNumber} from '../board/schema.js';
import type {JournalMark} from './journal-file.js';
import type {PlayKind, Subject} from './kinds/kind.js';
import {kinds} from './kinds/list.js';
import {sessionMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';
import {dateSchema, idSchema} from './salvage.js';

export type {GamePlay} from './kinds/game.js';
export type {RunPlay} from './kinds/run.js';

type Kinds = typeof kinds;

/** A play of any kind, with all that is needed to take it up again. */
export type Play = {[Name in keyof Kinds]: Parameters<Kinds[Name]['subjectOf']>[0]}[keyof Kinds];

export type MarkedPlay = Play & {readonly journal?: JournalMark | undefined};

/** A play that this launch has had no use for. It is written back as it was read. */
type Unread = {readonly kind: 'unread'; readonly entry: unknown};

export type Session = {
	/** The latest first. A finished one stays only until the records have it. */
	readonly plays: readonly (MarkedPlay | Unread)[];
	/** Ids of the latest finished plays, so that another copy cannot bring one back. */
	readonly ended: readonly string[];
};

export function kindOf(play: Play): PlayKind<Play> {
	return kinds[play.kind] as PlayKind<Play>;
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

/** "classic", "dungeon", or the name of a run's ruleset. */
export function modeIdOf(play: Play): string {
	return kindOf(play).modeOf(play);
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

function entrySchema(entry: unknown, onlyKind?: Play['kind']): v.GenericSchema<unknown, MarkedPlay | Unread> {
	const named = v.object({kind: v.picklist(Object.keys(kinds) as Play['kind'][])});
	if (!v.is(named, entry)) return v.never();
	if (onlyKind === undefined || entry.kind === onlyKind) return playSchema(kinds[entry.kind] as PlayKind<Play>);
	return v.pipe(
		v.unknown(),
		v.transform((): Unread => ({kind: 'unread', entry})),
	);
}

/** While `onlyKind` names a kind, plays of the others are not checked. */
export function sessionFormatFor(onlyKind: () => Play['kind'] | undefined): StoredFormat<Session> {
	return {
		name: 'session',
		migrations: sessionMigrations,
		schema: ({list}) =>
			v.object({plays: list(v.lazy(entry => entrySchema(entry, onlyKind()))), ended: list(idSchema())}),
	};
}
