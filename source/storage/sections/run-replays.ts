import {idSchema} from '../salvage.js';
import type {Section} from './section.js';

export const keptRunReplays = 30;

/** The ids of the latest runs, of any ruleset, that ended with their moves known. */
export const runReplays: Section<readonly string[]> = {
	schema: ({list}) => list(idSchema()),
	withPlay: (ids, play) =>
		play.kind === 'run' && play.run.moves !== undefined ? [play.run.id, ...ids].slice(0, keptRunReplays) : ids,
	replayIds: ids => ids,
};
