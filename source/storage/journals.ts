import {readdirSync, rmSync} from 'node:fs';
import path from 'node:path';
import {ifPossible} from './folder.js';
import {type Journal, readJournal, writeJournal} from './journal-file.js';
import {idOf, type MarkedPlay, type Play, playsIn, type Session} from './session.js';
import type {Annex} from './stored-file.js';

function folderBeside(sessionFile: string): string {
	return sessionFile.replace(/\.json$/, '.moves');
}

function journalName(play: Play): string {
	return `${idOf(play)}.log`;
}

/**
 * Keeps each play's journal in a file to which a move only adds. The session is written second, and marks how much of
 * that file counts, so the two agree wherever a kill falls. Whatever the disk does to a journal costs only a replay.
 */
export class Journals implements Annex<Session> {
	/** By file name: the journals that the session on disk marks. */
	#known = new Map<string, Journal>();
	#sweptFor: string | undefined;

	joined(session: Session, file: string): Session {
		const known = new Map<string, Journal>();
		const join = ({journal: mark, ...rest}: MarkedPlay): Play => {
			const play = rest as Play;
			const name = journalName(play);
			const journal =
				mark && ifPossible(() => readJournal(path.join(folderBeside(file), name), mark, this.#known.get(name)));
			if (!journal) return play;
			known.set(name, journal);
			return {...play, frames: journal.text};
		};
		const plays = session.plays.map(play => (play.kind === 'unread' ? play : join(play)));
		this.#known = known;
		return {...session, plays};
	}

	split(session: Session, file: string, writeRest: (rest: object) => void): void {
		const known = new Map<string, Journal>();
		const split = ({frames: text, ...rest}: Play): MarkedPlay => {
			const play = rest as Play;
			if (text === undefined) return play;
			const name = journalName(play);
			const journal = ifPossible(() => writeJournal(path.join(folderBeside(file), name), text, this.#known.get(name)));
			if (journal) known.set(name, journal);
			return {...play, journal: journal?.mark};
		};
		writeRest({...session, plays: session.plays.map(play => (play.kind === 'unread' ? play.entry : split(play)))});
		this.#known = known;
		if (playsIn(session).length === session.plays.length) ifPossible(() => this.#sweep(folderBeside(file)));
	}

	/** Removes the journals of plays that have left the session. */
	#sweep(folder: string): void {
		const wanted = [...this.#known.keys()].sort().join();
		if (wanted === this.#sweptFor) return;
		this.#sweptFor = wanted;
		const stale = readdirSync(folder).filter(name => name.endsWith('.log') && !this.#known.has(name));
		for (const name of stale) rmSync(path.join(folder, name));
	}
}
