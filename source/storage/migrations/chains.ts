import {oldStartOf} from '../../formats/frames/replay.js';
import type {Chain, JsonObject, Migration} from '../../formats/migration.js';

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

function listIn(list: unknown): readonly JsonObject[] {
	return Array.isArray(list) ? list : [];
}

/** A run's journal begins with logged moves, which need its start. That is set apart before new rules can change it. */
const withStartsOfLogs: Migration = session => {
	if (!Array.isArray(session.plays)) return session;
	const plays = listIn(session.plays).map(play =>
		play?.run && play.journal ? {loggedFrom: oldStartOf(play.run as JsonObject), ...play} : play,
	);
	return {...session, plays};
};

/** One list named the replays of all runs, latest first. The delve had its own too, so the rest go to the dungeon's graves. */
const withReplaysOnGraves: Migration = ({runReplays, ...records}) => {
	const dungeon = records.dungeon as JsonObject | undefined;
	if (!Array.isArray(runReplays) || !Array.isArray(dungeon?.graveyard)) return records;
	const ids = runReplays.filter(id => !listIn(records.delveReplays).some(replay => replay?.id === id));
	const graveyard = listIn(dungeon.graveyard).map((grave, index) => ({...grave, replay: ids[index]}));
	return {...records, dungeon: {...dungeon, graveyard}};
};

export const settingsMigrations: Chain = [additionsOnly, withLessonsHad];

export const sessionMigrations: Chain = [additionsOnly, withStartsOfLogs];

export const recordsMigrations: Chain = [additionsOnly, withReplaysOnGraves];
