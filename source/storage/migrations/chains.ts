import type {Chain, Migration} from '../../formats/migration.js';
import {withReplaysOnGraves, withStartsOfLogs} from './replay-steps.js';

/**
 * A version that only adds optional parts. It is raised all the same, since the release before would take those parts
 * for damage and write the file without them.
 */
const additionsOnly: Migration = file => file;

export const settingsMigrations: Chain = [additionsOnly];

export const sessionMigrations: Chain = [additionsOnly, withStartsOfLogs];

export const recordsMigrations: Chain = [additionsOnly, withReplaysOnGraves];
