import type {RoomMove} from '../../../room/turn.js';
import type {Run, RunStart} from '../../../run/model/run.js';
import type {RunMove} from '../../../run/model/turn.js';
import {startRun} from '../../../run/play/start.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {InputError} from '../../../text/input-error.js';
import {listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {type Range, requireInRange} from '../../../text/range.js';
import {markVerbs} from './encounters/trap-actions.js';
import {defaultHero, heroes} from './heroes/list.js';
import {isPractice} from './model/state.js';
import {pacts} from './pacts.js';
import {ranks} from './ranks.js';
import {delve} from './ruleset.js';

export type DelveOptions = {
	readonly seed: string;
	/** The seed by default. */
	readonly id?: string | undefined;
	readonly hero?: string | undefined;
	readonly rank?: number | undefined;
	readonly pacts?: readonly string[] | undefined;
	readonly floorSize?: number | undefined;
	readonly daily?: string | undefined;
	/** The seed was chosen, so the run is kept out of the rankings. */
	readonly practice?: boolean | undefined;
};

export const rankRange: Range = {least: 0, most: ranks.length};

function known(noun: string, id: string, things: readonly {readonly id: string}[]): string {
	const ids = things.map(thing => thing.id);
	const wanted = id.trim().toLowerCase();
	if (ids.includes(wanted)) return wanted;
	throw new InputError(`There is no ${noun} ${quoted(id, 24)}; choose ${listed(ids, 'or')}.`);
}

/** What `startRun` takes. Throws an InputError, with the choices, for an unknown hero or pact, or a rank out of range. */
export function delveStart(options: DelveOptions): RunStart {
	const {
		seed,
		id = seed,
		hero = defaultHero.id,
		rank = 0,
		daily,
		floorSize = defaultDungeonSettings.floorSize,
	} = options;
	requireInRange('The rank', rank, rankRange);
	const sworn = (options.pacts ?? []).map(pact => known('pact', pact, pacts));
	const held = [
		known('hero', hero, heroes),
		...[...ranks.slice(0, rank), ...pacts.filter(pact => sworn.includes(pact.id))].map(piece => piece.id),
	];
	const start = {
		...defaultDungeonSettings,
		ruleset: delve.id,
		id,
		seed,
		floorSize,
		held,
		...(daily !== undefined && {daily}),
	};
	return options.practice ? isPractice.set<RunStart>(start, true) : start;
}

/** A new delve, inside its first room. Its first relic waits, and hinders no dig. */
export function startDelve(options: DelveOptions): Run {
	return startRun(delve, delveStart(options));
}

/** A move of a single room, as a delve takes it. Its cell is one of the room's floor. */
export function runMoveOf(move: RoomMove): RunMove {
	switch (move.type) {
		case 'dig':
		case 'chord':
		case 'flag':
		case 'flag-around':
			return {type: move.type, cell: move.cell};
		case 'tidy':
		case 'wipe':
			return {type: 'act', verb: move.type};
		case 'note':
			return {type: 'act', verb: 'note', values: move.number === null ? [move.letter] : [move.letter, move.number]};
		default:
			return {
				type: 'act',
				verb: move.type === 'hint' ? 'hint' : markVerbs[move.type as keyof typeof markVerbs],
				values: [move.cell],
			};
	}
}
