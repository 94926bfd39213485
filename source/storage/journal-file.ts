import {ftruncateSync, readSync, statSync, writeFileSync, writeSync} from 'node:fs';
import path from 'node:path';
import fnv1a from 'fnv1a';
import {makeFolder, withOpen} from './folder.js';
import type {JournalText} from './kinds/kind.js';

/** How much of its journal's file belongs to a play, and the hash of those bytes. */
export type JournalMark = {readonly bytes: number; readonly hash: number};

/** A text, and the mark of a file that begins with it. */
export type Journal = {readonly text: JournalText; readonly mark: JournalMark};

const empty: Journal = {text: {text: ''}, mark: {bytes: 0, hash: fnv1a.BASE}};

/** FNV-1a, which can go on from where it stopped. */
function extended({bytes, hash}: JournalMark, tail: Buffer): JournalMark {
	return {bytes: bytes + tail.length, hash: fnv1a(tail.toString('latin1'), hash)};
}

/** With `after`, only what follows that piece, if the text has it. */
function joined(text: JournalText | undefined, after?: JournalText): {joint: string; hasPiece: boolean} {
	const pieces: string[] = [];
	let piece = text;
	for (; piece && piece !== after; piece = piece.earlier) pieces.push(piece.text);
	return {joint: pieces.reverse().join(''), hasPiece: piece !== undefined};
}

export function textOfJournal(text: JournalText | undefined): string {
	return joined(text).joint;
}

/** Nothing if the text does not begin with the known one. They are compared only where they were read apart. */
function addedTo(known: JournalText, text: JournalText): string | undefined {
	const {joint, hasPiece} = joined(text, known);
	const start = hasPiece ? '' : textOfJournal(known);
	return joint.startsWith(start) ? joint.slice(start.length) : undefined;
}

function readOn(file: string, known: Journal, mark: JournalMark): Journal | undefined {
	if (known.mark.bytes >= mark.bytes) return known.mark.hash === mark.hash ? known : undefined;
	return withOpen(file, 'r', (descriptor, size) => {
		if (size < mark.bytes) return undefined;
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
	const added = addedTo(known.text, text);
	if (added === undefined || size === undefined || size < known.mark.bytes) {
		const whole = Buffer.from(textOfJournal(text));
		makeFolder(path.dirname(file));
		writeFileSync(file, whole);
		return {text, mark: extended(empty.mark, whole)};
	}

	const tail = Buffer.from(added);
	if (tail.length === 0) return {...known, text};
	withOpen(file, 'r+', descriptor => {
		if (size > known.mark.bytes) ftruncateSync(descriptor, known.mark.bytes);
		for (let done = 0; done < tail.length; ) {
			done += writeSync(descriptor, tail, done, tail.length - done, known.mark.bytes + done);
		}
	});
	return {text, mark: extended(known.mark, tail)};
}
