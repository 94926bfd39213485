import type {Chain, Migration} from '../../formats/migration.js';
import {withReplaysOnGraves, withStartsOfLogs} from './replay-steps.js';

/**
 * A version that only adds optional parts. It is raised all the same, since the release before would take those parts
 * for damage and write the file without them.
 */
const additionsOnly: Migration = file => file;

/** Of the tutorial, all that was stored is that it had been offered. The path's chapter "dig" has taken its place. */
const withLessonsHad: Migration = ({lessonsOffered, ...settings}) => ({
	...settings,
	lessonsHad: [
		...(lessonsOffered === true ? ['dig'] : []),
		...(Array.isArray(settings.rulesMet) ? settings.rulesMet : []),
	],
});

export const settingsMigrations: Chain = [additionsOnly, withLessonsHad];

export const sessionMigrations: Chain = [additionsOnly, withStartsOfLogs];

export const recordsMigrations: Chain = [additionsOnly, withReplaysOnGraves];
