import {gameNoteOf} from '../analysis/history.js';
import type {Replay} from '../classic/replay.js';
import type {Run} from '../content/runs.js';
import {readContent, replayFrom} from '../formats/index.js';
import {type Notebooks, notebooksOn} from './coach/notebooks.js';
import {isHeldElsewhere, type Overtaken, overtaking, playIn, withEnded, withKept, withoutOurHold} from './copies.js';
import {Disk} from './disk.js';
import {configFolder, restrainConf} from './folder.js';
import {Journals} from './journals.js';
import {type Records, recordsFormat, replayIdsIn, withPlay} from './records.js';
import {dropReplay, loadReplay, storeReplay} from './replays.js';
import {readRunReplay} from './run-replay.js';
import {idOf, isFinished, kindOf, type Play, playsIn, type Session, sessionFormatFor} from './session.js';
import {type Settings, settingsFormat} from './settings.js';
import {StoredFile} from './stored-file.js';

export type {Overtaken};

export type Stored = {
	readonly records: Records;
	/** The plays that can be continued, the latest first. One has a `holder` only while another copy has it. */
	readonly shelf: readonly Play[];
};

/** All that the game keeps between launches. With no folder, it keeps the same in memory. */
export class Storage {
	readonly #disk: Disk;
	readonly #settings: StoredFile<Settings>;
	readonly #records: StoredFile<Records>;
	readonly #session: StoredFile<Session>;
	/** For each unfinished play, the session in which this copy last saw it. */
	readonly #seenIn = new Map<string, Session>();
	/** Finished plays that are in our records, though perhaps not yet in those on disk. */
	readonly #counted = new Set<string>();
	/** The one kind of play that is read, for as long as no other has been asked for. */
	#onlyKind: Play['kind'] | undefined;
	#hasLoaded = false;
	#notebooks: Notebooks | undefined;

	constructor(folder: string | undefined) {
		this.#disk = new Disk(folder);
		this.#settings = new StoredFile(settingsFormat, this.#disk);
		this.#records = new StoredFile(recordsFormat, this.#disk);
		const sessionFormat = sessionFormatFor(() => this.#onlyKind);
		this.#session = new StoredFile(sessionFormat, this.#disk, new Journals());
	}

	/** The storage of whoever runs this process. */
	static ofPlayer(): Storage {
		restrainConf();
		const folder = configFolder(process.env);
		const storage = new Storage(folder);
		if (folder === undefined) storage.#disk.tell('Cannot save, as there is no home folder. You can play on.');
		return storage;
	}

	/** All that the player has had to be told about the files, oldest first, with paths in full. */
	get notices(): readonly string[] {
		return this.#disk.notices;
	}

	get notebooks(): Notebooks {
		this.#notebooks ??= notebooksOn(this.#disk);
		return this.#notebooks;
	}

	takeNotices(): string[] {
		return this.#disk.takeNotices();
	}

	settings(): Settings {
		return this.#settings.read();
	}

	changeSettings(patch: Partial<Settings>): void {
		this.#settings.change(Object.keys(patch).join(), settings => ({...settings, ...patch}));
		this.#settings.save();
	}

	/**
	 * Reads afresh, and first counts any finished play that a killed copy left behind. A launch may name the only kind
	 * that it needs: other plays are then carried along unchecked, and stay off the shelf until the next load.
	 */
	load(date: string, onlyKind?: Play['kind']): Stored {
		const wasPartial = this.#onlyKind !== undefined;
		this.#onlyKind = this.#hasLoaded ? undefined : onlyKind;
		this.#hasLoaded = true;
		if (wasPartial) this.#session.recheck();
		const session = this.#session.read();
		this.#countFinished(date);
		const records = this.#records.read();
		// The records have the last word: the session may have been unwritable at a play's end, or come from a backup.
		const living = playsIn(session).filter(play => !isFinished(play) && !records.counted.includes(idOf(play)));
		for (const play of living) this.#seenIn.set(idOf(play), session);
		return {records, shelf: living.map(play => (isHeldElsewhere(play) ? play : {...play, holder: undefined}))};
	}

	/** Saves a play, unless another copy has taken it beyond the revision from which this one went on. */
	keep(play: Play, fromRevision: number, date: string): Overtaken | undefined {
		const id = idOf(play);
		const seenIn = this.#seenIn.get(id);
		let overtaken: Overtaken | undefined;
		this.#session.change(id, session => {
			overtaken = overtaking(session, id, fromRevision, seenIn);
			return overtaken ? session : withKept(session, play);
		});
		this.#session.save();
		if (overtaken) return overtaken;
		if (isFinished(play)) this.#countFinished(date);
		else if (this.#session.isSaved) this.#seenIn.set(id, this.#session.held);
		return undefined;
	}

	/** Takes a play off the shelf without counting it, unless another copy has gone on with it since this revision. */
	forget(id: string, revision: number): void {
		this.#session.change(id, session => (overtaking(session, id, revision) ? session : withEnded(session, id)));
		this.#session.save();
	}

	/** Throws an InputError where the replay is gone or damaged, as `runReplay` does. */
	replay(id: string): Replay {
		return this.#replay(id, bytes => replayFrom(readContent(bytes)));
	}

	/** A run as it ended, with all its moves. The records' `runReplays` lists the ids. */
	runReplay(id: string): Run {
		return this.#replay(id, readRunReplay);
	}

	/** Lets go of our plays, and gives whatever the disk has refused one last try. */
	close(): void {
		if (playsIn(this.#session.held).some(play => play.holder === process.pid)) this.#session.change('', withoutOurHold);
		for (const file of [this.#session, this.#records, this.#settings]) file.save(true);
	}

	#replay<Value>(id: string, read: (bytes: Uint8Array) => Value): Value {
		const unsaved = playIn(this.#session.held, id);
		const text = unsaved && isFinished(unsaved) ? kindOf(unsaved).replayText?.(unsaved) : undefined;
		return text === undefined ? loadReplay(this.#disk.folder, id, read) : read(Buffer.from(text));
	}

	/** An end enters the session before this runs, and leaves it last, so a kill at any point neither loses nor repeats it. */
	#countFinished(date: string): void {
		const finished = playsIn(this.#session.held).filter(isFinished).reverse();
		if (finished.length === 0) return;
		const replaysBefore = replayIdsIn(this.#records.read());
		for (const play of finished.filter(other => !this.#counted.has(idOf(other)))) {
			this.#counted.add(idOf(play));
			if (play.kind === 'game') this.notebooks.games.add([gameNoteOf(play.game, date)]);
			this.#records.change(idOf(play), records => withPlay(records, play, date));
		}
		this.#records.save();
		if (!this.#records.isSaved) return;

		const replays = replayIdsIn(this.#records.held);
		for (const play of finished) {
			const id = idOf(play);
			if (replays.has(id)) this.#disk.attempt(folder => storeReplay(folder, play));
			this.#session.change(id, session => withEnded(session, id));
			this.#seenIn.delete(id);
		}
		this.#counted.clear();
		this.#session.save();
		// A newer Minedelve's records may still list a replay that ours have let go.
		if (this.#records.isBesideNewer) return;
		for (const id of replaysBefore) if (!replays.has(id)) this.#disk.attempt(folder => dropReplay(folder, id));
	}
}
