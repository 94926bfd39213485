import {printable} from '../board/text.js';
import {replayIds} from '../classic/records.js';
import type {Replay} from '../classic/replay.js';
import {causeOf} from './folder.js';
import {isRunning} from './lock.js';
import {type Records, recordsFormat, rememberedIds, withPlay} from './records.js';
import {dropReplay, loadReplay, storeReplay} from './replays.js';
import {idOf, isFinished, type Play, type Session, sessionFormat} from './session.js';
import {type Settings, settingsFormat} from './settings.js';
import {type Reporter, StoredFile} from './stored-file.js';

export type Stored = {
	readonly records: Records;
	/** The plays that can be continued, the latest first. One has a `holder` only while another copy has it. */
	readonly shelf: readonly Play[];
};

/** Another copy got there first: this is the play as that copy left it, or nothing if it ended there. */
export type Overtaken = {readonly latest: Play | undefined};

function overtaking({plays, ended}: Session, id: string, revision: number): Overtaken | undefined {
	const stored = plays.find(play => idOf(play) === id);
	if (ended.includes(id) || (stored && isFinished(stored))) return {latest: undefined};
	return stored && stored.revision > revision ? {latest: stored} : undefined;
}

/** All that the game keeps between launches. With no folder, it keeps the same in memory. */
export class Storage {
	readonly #folder: string | undefined;
	readonly #reporter: Reporter;
	readonly #settings: StoredFile<Settings>;
	readonly #records: StoredFile<Records>;
	readonly #session: StoredFile<Session>;

	/** All that the player has had to be told about the files, oldest first. */
	readonly notices: string[] = [];
	#noticesTaken = 0;

	constructor(folder: string | undefined) {
		const notice = (sentence: string): void => void this.notices.push(printable(sentence));
		let hasFailed = false;
		const failure = (error: unknown): void => {
			const cause = causeOf(error);
			if (!hasFailed) notice(`Cannot save, as ${cause}: ${folder}. You can play on.`);
			hasFailed = true;
		};
		this.#folder = folder;
		this.#reporter = {notice, failure};
		this.#settings = new StoredFile(folder, settingsFormat, this.#reporter);
		this.#records = new StoredFile(folder, recordsFormat, this.#reporter);
		this.#session = new StoredFile(folder, sessionFormat, this.#reporter);
	}

	/** The notices that have not been taken before. */
	takeNotices(): string[] {
		const fresh = this.notices.slice(this.#noticesTaken);
		this.#noticesTaken = this.notices.length;
		return fresh;
	}

	settings(): Settings {
		return this.#settings.read();
	}

	changeSettings(patch: Partial<Settings>): void {
		this.#settings.update(Object.keys(patch).join(), settings => ({...settings, ...patch}));
	}

	/** Reads afresh, and first counts any finished play that a killed copy left behind. */
	load(date: string): Stored {
		const {plays} = this.#session.read();
		for (const play of plays.filter(isFinished)) this.#count(play, date);
		const isHeld = ({holder}: Play): boolean => holder !== undefined && holder !== process.pid && isRunning(holder);
		const shelf = plays
			.filter(play => !isFinished(play))
			.map(play => (isHeld(play) ? play : {...play, holder: undefined}));
		return {records: this.#records.read(), shelf};
	}

	/** Saves a play, unless another copy has taken it beyond the revision from which this one went on. */
	keep(play: Play, fromRevision: number, date: string): Overtaken | undefined {
		const id = idOf(play);
		let overtaken: Overtaken | undefined;
		this.#session.update(id, session => {
			overtaken = overtaking(session, id, fromRevision);
			if (overtaken) return session;
			return {
				...session,
				plays: [{...play, holder: process.pid}, ...session.plays.filter(other => idOf(other) !== id)],
			};
		});
		if (!overtaken && isFinished(play)) this.#count(play, date);
		return overtaken;
	}

	/** Takes a play off the shelf without counting it. */
	forget(id: string): void {
		this.#session.update(id, ({plays, ended}) => ({
			plays: plays.filter(play => idOf(play) !== id),
			ended: [...new Set([id, ...ended])].slice(0, rememberedIds),
		}));
	}

	replay(id: string): Replay {
		return loadReplay(this.#folder, id);
	}

	/** The end is in the session before this runs, and leaves it last, so a kill at any point neither loses nor repeats it. */
	#count(play: Play, date: string): void {
		if (play.kind === 'game' && play.game.seed === undefined)
			this.#withFolder(folder => storeReplay(folder, play.game));
		let keptBefore = new Set<string>();
		const records = this.#records.update(idOf(play), before => {
			keptBefore = replayIds(before.classic);
			return withPlay(before, play, date);
		});
		if (!this.#records.isSaved) return;
		this.forget(idOf(play));
		const kept = replayIds(records.classic);
		for (const id of keptBefore) {
			if (!kept.has(id)) this.#withFolder(folder => dropReplay(folder, id));
		}
	}

	#withFolder(work: (folder: string) => void): void {
		try {
			if (this.#folder !== undefined) work(this.#folder);
		} catch (error) {
			this.#reporter.failure(error);
		}
	}
}
