import {readFileSync, truncateSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import {textOf} from '../formats/decode.js';
import {versionOf} from '../formats/migration.js';
import type {Disk} from './disk.js';
import {isThere} from './folder.js';
import {whileLocked} from './lock.js';
import {type Health, parseFile, type StoredFormat} from './parse-file.js';
import {setAside} from './whole-file.js';

type Change<Value> = (value: Value) => Value;

/** Keeps parts of a value in files of their own, in a folder named after the file proper. */
export type Annex<Value> = {
	/** The value as it was read, with those parts put back. */
	readonly joined: (value: Value, file: string) => Value;
	/** Under the lock: writes those parts, and then has the rest written. */
	readonly split: (value: Value, file: string, writeRest: (rest: object) => void) => void;
};

/** A refusal that took this many milliseconds is not risked at every move. */
const slowRefusal = 500;
const restAfterSlowRefusal = 60_000;

/** One JSON file that is shared with other copies of the game, and that never loses what it held. */
export class StoredFile<Value extends object> {
	readonly #format: StoredFormat<Value>;
	readonly #disk: Disk;
	readonly #annex: Annex<Value> | undefined;
	/** Changes that the disk has not taken yet, by what they concern. They are tried again with every write. */
	readonly #unsaved = new Map<string, Change<Value>>();
	#name: string;
	#conf: Conf | undefined;
	/** The file as we last saw it. */
	#text: string | undefined;
	#decodedText: string | undefined;
	/** A newer Minedelve's file, from which ours starts. */
	#newer: {readonly text: string; readonly file: string} | undefined;
	#health: Health = 'whole';
	#faultPlace: string | undefined;
	#held: Value;
	#restsUntil = 0;

	constructor(format: StoredFormat<Value>, disk: Disk, annex?: Annex<Value>) {
		this.#format = format;
		this.#disk = disk;
		this.#annex = annex;
		this.#name = format.name;
		this.#held = parseFile(format, '{}').value;
	}

	/** What was last read, with every change since. */
	get held(): Value {
		return this.#held;
	}

	get isSaved(): boolean {
		return this.#unsaved.size === 0;
	}

	/** Whether a change to this subject has yet to reach the disk. */
	lacks(subject: string): boolean {
		return this.#unsaved.has(subject);
	}

	/** Whether the file proper belongs to a newer Minedelve, so that we keep our own beside it. */
	get isBesideNewer(): boolean {
		return this.#name !== this.#format.name;
	}

	get #isHarmed(): boolean {
		return this.#health !== 'whole' && this.#health !== 'older';
	}

	/** An older file stays as it is until something in it changes. */
	read(): Value {
		this.#disk.attempt(folder => this.#load(folder));
		if (this.#isHarmed) this.save();
		return this.#held;
	}

	/** Checks the text that we last saw once more, after the format has gained parts. */
	recheck(): void {
		this.#held = {...parseFile(this.#format, '{}').value, ...this.#held};
		this.#disk.attempt(folder => {
			if (this.#decodedText !== undefined) this.#take(this.#decodedText, folder);
			else if (this.#newer) this.#hold(parseFile(this.#format, this.#newer.text).value, this.#newer.file);
		});
	}

	/** Makes a change, which a save makes again if the file has moved on. It must include any with the same subject. */
	change(subject: string, change: Change<Value>): void {
		this.#unsaved.delete(subject);
		this.#unsaved.set(subject, change);
		this.#held = change(this.#held);
	}

	save(isLastChance = false): void {
		if (this.isSaved && !this.#isHarmed) return;
		const start = performance.now();
		if (start < this.#restsUntil && !isLastChance) return;
		this.#disk.attempt(folder => whileLocked(folder, claim => this.#write(folder, claim)));
		const end = performance.now();
		this.#restsUntil = !this.isSaved && end - start > slowRefusal ? end + restAfterSlowRefusal : 0;
	}

	#path(folder: string): string {
		return path.join(folder, `${this.#name}.json`);
	}

	#opened(folder: string): Conf {
		this.#conf ??= new Conf({
			cwd: folder,
			configName: this.#name,
			accessPropertiesByDotNotation: false,
			// conf carries the text as it is, since it would throw on a damaged file, or wipe it.
			serialize: ({text}) => text as string,
			deserialize: text => ({text}),
		});
		return this.#conf;
	}

	#load(folder: string): void {
		const file = this.#path(folder);
		const text = isThere(file) ? (this.#opened(folder).store.text as string | undefined) : undefined;
		// Checking a large board takes far longer than reading it, so text that we have seen is not checked again.
		if (text === this.#text) return;
		this.#take(text === undefined ? undefined : decoded(text, file), folder);
		this.#text = text;
		if (this.#health !== 'newer' || this.isBesideNewer) return;

		this.#newer = {text: this.#decodedText ?? '', file};
		this.#name = `${this.#format.name}.v${versionOf(this.#format.migrations)}`;
		this.#conf = undefined;
		this.#text = undefined;
		this.#decodedText = undefined;
		this.#health = 'whole';
		this.#disk.tell(
			`${this.#format.name}.json is from a newer Minedelve and stays as it is. This one saves to ${this.#path(folder)}`,
		);
		this.#load(folder);
	}

	#take(text: string | undefined, folder: string): void {
		const reading = text === undefined ? undefined : parseFile(this.#format, text);
		this.#decodedText = text;
		this.#health = reading?.health ?? 'whole';
		this.#faultPlace = reading?.place;
		// Where a file is deleted or cut off under us, what we hold is better than what is left.
		if (!reading || (reading.health === 'broken' && this.#text !== undefined)) return;
		this.#hold(reading.value, this.#path(folder));
	}

	#hold(parsed: Value, file: string): void {
		const read = this.#annex?.joined(parsed, file) ?? parsed;
		this.#held = [...this.#unsaved.values()].reduce((value, change) => change(value), read);
	}

	#write(folder: string, claim: string): void {
		this.#load(folder);
		const file = this.#path(folder);
		if (this.#isHarmed) {
			const aside = setAside(file, 'damaged');
			const place = this.#format.isEdited && this.#faultPlace ? ` at ${this.#faultPlace}` : '';
			this.#disk.tell(`${this.#name}.json was damaged${place}; what was readable is kept. The original is ${aside}`);
		} else if (this.#health === 'older') setAside(file, 'original');
		this.#health = 'whole';
		const write = (parts: object): void => {
			const text = `${JSON.stringify({version: versionOf(this.#format.migrations), ...parts})}\n`;
			if (text !== this.#text) {
				rehearse(claim, text);
				this.#opened(folder).store = {text};
			}
			this.#text = text;
			this.#decodedText = text;
		};
		if (this.#annex) this.#annex.split(this.#held, file, write);
		else write(this.#held);
		this.#unsaved.clear();
	}
}

/** A file as we write it needs no decoder, which would slow a launch. One from an editor may. */
function decoded(text: string, file: string): string {
	return text.startsWith('{"') ? text : textOf(readFileSync(file));
}

/**
 * conf does not notice a write that a full disk cut short. Writing the text into our claim on the lock first shows
 * that there is room for it, and that the lock is still ours.
 */
function rehearse(claim: string, text: string): void {
	writeFileSync(claim, text, {flag: 'r+'});
	truncateSync(claim);
}
