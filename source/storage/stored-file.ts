import {constants, copyFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import * as v from 'valibot';
import {whileLocked} from './lock.js';
import {type Salvage, salvageWith} from './salvage.js';

export type StoredFormat<Value> = {
	readonly name: string;
	readonly version: number;
	/** Must accept an empty object, which gives the value of a fresh install. */
	readonly schema: (salvage: Salvage) => v.GenericSchema<unknown, Value>;
};

export type Reporter = {
	readonly notice: (sentence: string) => void;
	/** The disk could not be used; play goes on in memory. */
	readonly failure: (error: unknown) => void;
};

type Reading<Value> = {readonly text?: string; readonly value: Value; readonly health: 'whole' | 'damaged' | 'newer'};
type Change<Value> = (value: Value) => Value;

function parseObject(text: string): Record<string, unknown> {
	try {
		const parsed: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
		return typeof parsed === 'object' && !Array.isArray(parsed) ? {...parsed} : {};
	} catch {
		return {};
	}
}

/** One JSON file that is shared with other copies of the game, and that never loses what it held. */
export class StoredFile<Value extends object> {
	readonly #folder: string | undefined;
	readonly #format: StoredFormat<Value>;
	readonly #reporter: Reporter;
	/** Changes that the disk has not taken yet, by what they concern. They are tried again with every write. */
	readonly #unsaved = new Map<string, Change<Value>>();
	#name: string;
	#conf: Conf | undefined;
	#reading: Reading<Value>;

	constructor(folder: string | undefined, format: StoredFormat<Value>, reporter: Reporter) {
		this.#folder = folder;
		this.#format = format;
		this.#reporter = reporter;
		this.#name = format.name;
		this.#reading = {value: this.#salvage({}).value, health: 'whole'};
	}

	get isSaved(): boolean {
		return this.#unsaved.size === 0;
	}

	read(): Value {
		this.#onDisk(folder => {
			this.#load(folder);
			if (this.#reading.health === 'damaged') this.#save(folder);
		});
		return this.#current();
	}

	/** Applies a change to the latest value on disk. A later change with the same subject must include this one. */
	update(subject: string, change: Change<Value>): Value {
		this.#unsaved.set(subject, change);
		this.#onDisk(folder => this.#save(folder));
		return this.#current();
	}

	#current(): Value {
		return [...this.#unsaved.values()].reduce((value, change) => change(value), this.#reading.value);
	}

	#onDisk(work: (folder: string) => void): void {
		if (this.#folder === undefined) return;
		try {
			work(this.#folder);
		} catch (error) {
			this.#reporter.failure(error);
		}
	}

	#salvage(stored: Record<string, unknown>): Reading<Value> {
		const {version, schema} = this.#format;
		let isDamaged = stored.version !== version;
		const salvage = salvageWith(() => {
			isDamaged = true;
		});
		const value = v.parse(schema(salvage), stored);
		const isNewer = typeof stored.version === 'number' && stored.version > version && this.#name === this.#format.name;
		return {value, health: isNewer ? 'newer' : isDamaged ? 'damaged' : 'whole'};
	}

	#load(folder: string): Conf {
		this.#conf ??= new Conf({
			cwd: folder,
			configName: this.#name,
			accessPropertiesByDotNotation: false,
			serialize: stored => `${JSON.stringify(stored)}\n`,
			// Checking a large board takes far longer than reading it, so text that we have seen is not checked again.
			deserialize: text => {
				if (text !== this.#reading.text) this.#reading = {...this.#salvage(parseObject(text)), text};
				return {exists: true};
			},
		});
		// A file that is missing, or was deleted under us, is written afresh from what we hold.
		if (!this.#conf.store.exists) this.#reading = {value: this.#reading.value, health: 'whole'};
		if (this.#reading.health !== 'newer') return this.#conf;

		this.#name = `${this.#format.name}.v${this.#format.version}`;
		this.#conf = undefined;
		this.#reporter.notice(
			`${this.#format.name}.json is from a newer Minedelve and stays as it is; this one saves to ${this.#name}.json, in ${folder}.`,
		);
		return this.#load(folder);
	}

	#setAside(conf: Conf): void {
		const aside = path.join(path.dirname(conf.path), `${this.#name}.damaged-${Date.now()}.json`);
		copyFileSync(conf.path, aside, constants.COPYFILE_EXCL);
		this.#reading = {...this.#reading, health: 'whole'};
		this.#reporter.notice(`${this.#name}.json was damaged; what was readable is kept. The original is ${aside}`);
	}

	#save(folder: string): void {
		whileLocked(folder, () => {
			const conf = this.#load(folder);
			if (this.#reading.health === 'damaged') this.#setAside(conf);
			const value = this.#current();
			const stored = {version: this.#format.version, ...value};
			const text = `${JSON.stringify(stored)}\n`;
			if (text !== this.#reading.text) {
				rehearse(folder, text);
				conf.store = stored;
			}
			this.#reading = {text, value, health: 'whole'};
			this.#unsaved.clear();
		});
	}
}

/** conf does not notice a write that a full disk cut short, and blocks for a second on a refusal. This fails at once. */
function rehearse(folder: string, text: string): void {
	const file = path.join(folder, '.rehearsal');
	try {
		writeFileSync(file, text);
	} finally {
		rmSync(file, {force: true});
	}
}
