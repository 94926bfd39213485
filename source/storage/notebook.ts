import {readSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {counted} from '../text/phrases.js';
import type {Disk} from './disk.js';
import {isThere, makeFolder, withOpen} from './folder.js';

export type NotebookFormat<Note> = {readonly name: string; readonly schema: () => v.GenericSchema<unknown, Note>};

const newline = 10;

function bytesOf(descriptor: number, from: number, to: number): Buffer {
	const bytes = Buffer.alloc(to - from);
	return bytes.subarray(0, readSync(descriptor, bytes, {position: from}));
}

function parsed(line: string): unknown {
	try {
		return JSON.parse(line);
	} catch {
		return undefined;
	}
}

/**
 * A file of one JSON object a line, which is only ever added to. So writing costs the same however long it is, copies
 * of the game need no lock, and a damaged line spoils no other.
 */
export class Notebook<Note> {
	readonly #name: string;
	readonly #schema: () => v.GenericSchema<unknown, Note>;
	readonly #disk: Disk;
	#notes: Note[] = [];
	#bytesRead = 0;
	/** Unreadable lines that the player has not been told of. */
	#skipped = 0;
	/** What the disk has not taken. It is tried again with the next note. */
	#unsaved: Note[] = [];

	constructor(name: string, schema: () => v.GenericSchema<unknown, Note>, disk: Disk) {
		this.#name = name;
		this.#schema = schema;
		this.#disk = disk;
	}

	add(notes: readonly Note[]): void {
		this.#unsaved.push(...notes);
		if (this.#unsaved.length === 0) return;
		this.#disk.attempt(folder => {
			const file = path.join(folder, this.#name);
			if (!isThere(file)) makeFolder(folder);
			withOpen(file, 'a+', (descriptor, size) => {
				const isCutOff = size > 0 && bytesOf(descriptor, size - 1, size)[0] !== newline;
				const text = this.#unsaved.map(note => `${JSON.stringify(note)}\n`).join('');
				writeFileSync(descriptor, isCutOff ? `\n${text}` : text);
			});
			this.#unsaved = [];
		});
	}

	/** Oldest first. Only what has been added since the last time is read. */
	read(): Note[] {
		this.readAhead(Number.POSITIVE_INFINITY);
		if (this.#skipped > 0)
			this.#disk.tell(`${this.#name} has ${counted(this.#skipped, 'line')} that cannot be read; the rest is used.`);
		this.#skipped = 0;
		return [...this.#notes, ...this.#unsaved];
	}

	/** Reads the lines within so many more bytes, so that `read` has less to do. Says whether it is worth calling again. */
	readAhead(bytes: number): boolean {
		const before = this.#bytesRead;
		this.#disk.attempt(folder => {
			const file = path.join(folder, this.#name);
			if (isThere(file)) withOpen(file, 'r', (descriptor, size) => this.#readOn(descriptor, size, bytes));
		});
		return this.#bytesRead - before > bytes / 2;
	}

	#readOn(descriptor: number, size: number, most: number): void {
		if (size < this.#bytesRead) [this.#notes, this.#bytesRead] = [[], 0];
		const tail = bytesOf(descriptor, this.#bytesRead, Math.min(size, this.#bytesRead + most));
		const whole = tail.subarray(0, tail.lastIndexOf(newline) + 1);
		this.#bytesRead += whole.length;
		const schema = this.#schema();
		for (const line of whole.toString().split('\n')) {
			if (line.trim() === '') continue;
			const {success, output} = v.safeParse(schema, parsed(line.trim()));
			if (success) this.#notes.push(output);
			else this.#skipped++;
		}
	}
}
