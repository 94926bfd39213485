import type {JsonObject} from '../migration.js';
import type {StoredFrame} from './changes.js';

/** What release ecdb568 kept of a run. Only that release's rules can turn it into frames. */
export type OldLog = {readonly start: JsonObject; readonly moves: string};

/** The replay of a run or a room. An old log, if there is one, comes before the frames. */
export type RunReplay = {readonly log?: OldLog | undefined; readonly frames: readonly StoredFrame[]};

/** All that a run of release ecdb568 was started with. */
export function oldStartOf({id, daily, seed, floorSize, traps, ruleset, origin}: JsonObject): JsonObject {
	return {id, daily, seed, floorSize, traps, ruleset, ...(origin as object)};
}
