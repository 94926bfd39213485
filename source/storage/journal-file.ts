import {closeSync, fstatSync, ftruncateSync, openSync, readSync, statSync, writeFileSync, writeSync} from 'node:fs';
import path from 'node:path';
import fnv1a from 'fnv1a';
import {makeFolder} from './folder.js';
import type {JournalText} from './kinds/kind.js';
import type {JournalMark} from './session.js';

/** A text, and the mark of a file that begins with it. */
export type Journal = {readonly text: JournalText; readonly mark: JournalMark};

const empty: Journal = {text: {text: ''}, mark: {bytes: 0, hash: fnv1a.BASE}};

/** FNV-1a, which can go on from where it stopped. */
function extended({bytes, hash}: JournalMark, tail: Buffer): JournalMark {
	return {bytes: bytes + tail.length, hash: fnv1a(tail.toString('latin1'), hash)};
}

/** All that follows a piece of the text, and whether the text has that piece at all. */
function textAfter(whole: JournalText | undefined, known?: JournalText): {tail: string; goesOn: boolean} {
	const pieces: string[] = [];
	let piece = whole;
	for (; piece && piece !== known; piece = piece.earlier) pieces.push(piece.text);
	return {tail: pieces.reverse().join(''), goesOn: piece !== undefined};
}

export function textOfJournal(text: JournalText | undefined): string {
	return textAfter(text).tail;
}

function withOpen<Value>(file: string, flags: string, work: (descriptor: number) => Value): Value {
	const descriptor = openSync(file, flags);
	try {
		return work(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

function readOn(file: string, known: Journal, mark: JournalMark): Journal | undefined {
	if (known.mark.bytes >= mark.bytes) return known.mark.hash === mark.hash ? known : undefined;
	return withOpen(file, 'r', descriptor => {
		if (fstatSync(descriptor).size < mark.bytes) return undefined;
		const tail = Buffer.alloc(mark.bytes - known.mark.bytes);
		readSync(descriptor, tail, {position: known.mark.bytes});
		return extended(known.mark, tail).hash === mark.hash
			? {text: {earlier: known.text, text: tail.toString()}, mark}
			: undefined;
	});
}

/** The text that a mark stands for, if the file still begins with it. Only what follows the known part is read. */
export function readJournal(file: string, mark: JournalMark, known?: Journal): Journal | undefined {
	return (known && readOn(file, known, mark)) ?? readOn(file, empty, mark);
}

/** Adds what follows the known part, over anything that a kill left there. Failing that, it writes the whole text. */
export function writeJournal(file: string, text: JournalText, known = empty): Journal {
	const size = statSync(file, {throwIfNoEntry: false})?.size;
	const added = textAfter(text, known.text);
	if (!added.goesOn || size === undefined || size < known.mark.bytes) {
		const whole = Buffer.from(textOfJournal(text));
		makeFolder(path.dirname(file));
		writeFileSync(file, whole);
		return {text, mark: extended(empty.mark, whole)};
	}

	const tail = Buffer.from(added.tail);
	if (tail.length === 0) return known;
	withOpen(file, 'r+', descriptor => {
		if (size > known.mark.bytes) ftruncateSync(descriptor, known.mark.bytes);
		for (let done = 0; done < tail.length; ) {
			done += writeSync(descriptor, tail, done, tail.length - done, known.mark.bytes + done);
		}
	});
	return {text, mark: extended(known.mark, tail)};
}
