import {type AnyReplay, anyReplayFrom} from '../formats/convert.js';
import {textOf} from '../formats/decode.js';
import {runReplayFile} from '../formats/frames/file.js';
import {replayFile} from '../formats/replay-file.js';
import {
	isHeldElsewhere,
	type Overtaken,
	overtaking,
	playIn,
	reconciled,
	withEnded,
	withKept,
	withoutOurHold,
} from './copies.js';
import {Disk, type Notice} from './disk.js';
import {configFolder, ifPossible, restrainConf} from './folder.js';
import {Journals} from './journals.js';
import {Notebook, type NotebookFormat} from './notebook.js';
import {type Records, recordsFormat, replayIdsIn, withoutSeeds, withPlay} from './records.js';
import {storedParts} from './registry.js';
import {dropReplay, loadReplay, storeReplay} from './replays.js';
import {idOf, isFinished, isRanked, kindOf, type Play, playsIn, type Session, sessionFormat} from './session.js';
import {type Settings, settingsFormat} from './settings.js';
import {StoredFile} from './stored-file.js';
import {isSpoilt, markSpoilt, type Unsaved} from './unsaved.js';

export type {Overtaken};

/** What another copy has done: gone on with the play, or only added to its clock or taken its rank. */
type Kept = {readonly overtaken?: Overtaken | undefined; readonly amended?: Play | undefined};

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
	/** What the modes stored when the files were last checked. */
	#checkedFor = storedParts();
	/** The plays that are marked as spoilt until the disk has caught up. */
	readonly #marked = new Set<string>();
	#wasBehind = false;
	readonly #notebooks = new Map<string, Notebook<unknown>>();

	constructor(folder: string | undefined) {
		this.#disk = new Disk(folder);
		this.#settings = new StoredFile(settingsFormat, this.#disk);
		this.#records = new StoredFile(recordsFormat, this.#disk);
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
		const notices = this.#disk.notices.map(({text}) => text);
		return notices.filter((notice, index) => notices.lastIndexOf(notice) === index);
	}

	get unsaved(): Unsaved | undefined {
		const {cause} = this.#disk;
		if (cause === undefined || this.#files.every(file => file.isSaved)) return undefined;
		return {cause, atStake: this.#playsAtStake().map(idOf)};
	}

	get #files(): Pick<StoredFile<object>, 'isSaved' | 'save'>[] {
		return [this.#session, this.#records, this.#settings];
	}

	notebook<Note>({name, schema}: NotebookFormat<Note>): Notebook<Note> {
		if (!this.#notebooks.has(name)) this.#notebooks.set(name, new Notebook<unknown>(name, schema, this.#disk));
		return this.#notebooks.get(name) as Notebook<Note>;
	}

	takeNotices(): Notice[] {
		return this.#disk.takeNotices();
	}

	settings(): Settings {
		return this.#settings.read();
	}

	changeSettings(patch: Partial<Settings>): void {
		this.#settings.change(Object.keys(patch).join(), settings => ({...settings, ...patch}));
		this.#settings.save();
		this.#catchUp();
	}

	/** Reads afresh, and first counts any finished play that a killed copy left behind. */
	load(date: string): Stored {
		if (this.#checkedFor !== storedParts()) for (const file of [this.#session, this.#records]) file.recheck();
		this.#checkedFor = storedParts();
		this.#session.read();
		this.#unrankSpoilt();
		const session = this.#session.held;
		this.#countFinished(date);
		this.#catchUp();
		const records = this.#records.read();
		// The records have the last word: the session may have been unwritable at a play's end, or come from a backup.
		const living = playsIn(session).filter(play => !isFinished(play) && !records.counted.includes(idOf(play)));
		for (const id of living.map(idOf)) if (!this.#session.lacks(id)) this.#seenIn.set(id, session);
		const secrets = this.#playsAtStake().flatMap(play => kindOf(play).secretSeed?.(play) ?? []);
		return {
			records: withoutSeeds(records, secrets),
			shelf: living.map(play => (isHeldElsewhere(play) ? play : {...play, holder: undefined})),
		};
	}

	/** Saves a play, unless another copy has taken it beyond the revision from which this one went on. */
	keep(play: Play, fromRevision: number, date: string): Kept {
		const id = idOf(play);
		const seenIn = this.#seenIn.get(id);
		let overtaken: Overtaken | undefined;
		let kept = play;
		this.#session.change(id, session => {
			overtaken = overtaking(session, id, fromRevision, seenIn);
			kept = reconciled(play, playIn(session, id));
			return overtaken ? session : withKept(session, play);
		});
		this.#session.save();
		if (overtaken) return {overtaken};
		if (isFinished(play)) this.#countFinished(date);
		else if (this.#session.isSaved) this.#seenIn.set(id, this.#session.held);
		if (isFinished(play) || !isRanked(play)) this.#markIfAtStake(id);
		this.#catchUp();
		return kept === play ? {} : {amended: kept};
	}

	/** Takes a play off the shelf without counting it, unless another copy has gone on with it since this revision. */
	forget(id: string, revision: number): Kept {
		let overtaken: Overtaken | undefined;
		this.#session.change(id, session => {
			overtaken = overtaking(session, id, revision);
			return overtaken ? session : withEnded(session, id);
		});
		this.#session.save();
		if (!overtaken) this.#markIfAtStake(id);
		this.#catchUp();
		return {overtaken};
	}

	/** Tries again whatever the disk has refused. */
	retry(): void {
		for (const file of this.#files) file.save(true);
		this.#catchUp();
	}

	/** Throws an InputError where the replay is gone or damaged. */
	replay(id: string): AnyReplay {
		// Only these two are ever stored, and the list of all formats would slow every launch.
		const read = (bytes: Uint8Array): AnyReplay => {
			const source = {bytes, text: textOf(bytes)};
			return anyReplayFrom((runReplayFile.recognises(source) ? runReplayFile : replayFile).read(source));
		};
		const unsaved = playIn(this.#session.held, id);
		const text = unsaved && isFinished(unsaved) ? kindOf(unsaved).replayText?.(unsaved) : undefined;
		return text === undefined ? loadReplay(this.#disk.folder, id, read) : read(Buffer.from(text));
	}

	/** Puts a better text in the place of a stored replay. If the disk refuses, the old one still plays. */
	replaceReplay(id: string, text: string): void {
		const {folder} = this.#disk;
		if (folder !== undefined && replayIdsIn(this.#records.held).has(id))
			ifPossible(() => storeReplay(folder, id, text));
	}

	/** Lets go of our plays, and gives whatever the disk has refused one last try. Returns what to say if that fails. */
	close(): string[] {
		// Letting go is no loss to speak of, if it is all that fails.
		const wasBehind = this.unsaved !== undefined;
		if (playsIn(this.#session.held).some(play => play.holder === process.pid)) this.#session.change('', withoutOurHold);
		this.retry();
		const {unsaved} = this;
		return wasBehind && unsaved ? [`Not saved: ${unsaved.cause}. The next launch goes back to the last save.`] : [];
	}

	/** The records have the last word on an end, so a play that they count on the disk is not at stake. */
	#playsAtStake(): Play[] {
		const isCounted = (id: string): boolean => !this.#records.lacks(id) && this.#records.held.counted.includes(id);
		return [...this.#seenIn].flatMap(([id, session]) => {
			const saved = this.#disk.folder !== undefined && this.#session.lacks(id) ? playIn(session, id) : undefined;
			return saved && isRanked(saved) && !isCounted(id) ? [saved] : [];
		});
	}

	#markIfAtStake(id: string): void {
		if (this.#marked.has(id) || !this.#playsAtStake().some(play => idOf(play) === id)) return;
		this.#marked.add(id);
		this.#disk.attempt(folder => markSpoilt(folder, id, true));
	}

	#unrankSpoilt(): void {
		const {folder} = this.#disk;
		for (const play of playsIn(this.#session.held)) {
			const id = idOf(play);
			if (folder === undefined || this.#marked.has(id) || isHeldElsewhere(play) || !isSpoilt(folder, id)) continue;
			this.#marked.add(id);
			if (!isRanked(play) || isFinished(play)) continue;
			const practice = {...kindOf(play).asPractice(play), revision: play.revision + 1};
			this.#session.change(id, session =>
				overtaking(session, id, play.revision) ? session : withKept(session, practice),
			);
			this.#session.save();
			this.#disk.tell('A game went on beyond its last save, so it comes back as practice.');
		}
	}

	/** Once one file has been written, the others that are behind are tried too, and the player hears when none is. */
	#catchUp(): void {
		if (this.#wasBehind && this.#session.isSaved) for (const file of this.#files) if (!file.isSaved) file.save();
		const isBehind = this.unsaved !== undefined;
		if (this.#wasBehind && !isBehind) {
			this.#disk.cause = undefined;
			this.#disk.tell('Saving works again, and all is saved.');
		}
		this.#wasBehind = isBehind;
		if (!this.#session.isSaved) return;
		for (const id of this.#marked) this.#disk.attempt(folder => markSpoilt(folder, id, false));
		this.#marked.clear();
	}

	/** An end enters the session before this runs, and leaves it last, so a kill at any point neither loses nor repeats it. */
	#countFinished(date: string): void {
		const finished = playsIn(this.#session.held).filter(isFinished).reverse();
		if (finished.length === 0) return;
		const replaysBefore = replayIdsIn(this.#records.read());
		for (const play of finished.filter(other => !this.#counted.has(idOf(other)))) {
			this.#counted.add(idOf(play));
			kindOf(play).onCounted?.(play, date, this);
			this.#records.change(idOf(play), records => withPlay(records, play, date));
		}
		this.#records.save();
		if (!this.#records.isSaved) return void this.#session.save();

		const replays = replayIdsIn(this.#records.held);
		for (const play of finished) {
			const id = idOf(play);
			if (replays.has(id)) this.#disk.attempt(folder => storeReplay(folder, id, kindOf(play).replayText?.(play)));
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
