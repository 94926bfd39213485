import path from 'node:path';
import {printable} from '../text/printable.js';
import {causeOf, shortPath} from './folder.js';

/** One that tells of a failure to save has its cause. */
export type Notice = {readonly text: string; readonly cause?: string | undefined};

/** The config folder, which may fail at any time, and what the player must be told about it. */
export class Disk {
	readonly folder: string | undefined;
	/** Oldest first, with their paths in full. */
	readonly notices: Notice[] = [];
	#taken = 0;
	/** Why work last failed, until the disk has caught up. */
	cause: string | undefined;

	constructor(folder: string | undefined) {
		this.folder = folder;
	}

	/** A path goes last in its notice, with no full stop to be copied along with it. */
	tell(sentence: string, cause?: string): void {
		this.notices.push({text: printable(sentence), cause});
	}

	/** The notices that have not been taken before, made to fit a screen: files are placed in their folder only once. */
	takeNotices(): Notice[] {
		const fresh = this.notices.slice(this.#taken);
		this.#taken = this.notices.length;
		if (this.folder === undefined || fresh.length === 0) return fresh;
		const folder = printable(this.folder);
		return fresh.map(({text, cause}, index) => {
			const isLast = index === fresh.length - 1;
			const placed = (isLast ? text : `${text.replace(folder + path.sep, '')}.`).replace(folder, shortPath);
			return {text: placed, cause};
		});
	}

	/** Does work in the folder, if there is one. Of failures in a row the first is told, and play goes on in memory. */
	attempt(work: (folder: string) => void): void {
		try {
			if (this.folder !== undefined) work(this.folder);
		} catch (error) {
			const cause = causeOf(error);
			if (this.cause === undefined)
				this.tell(`Cannot save, as ${cause}. You can play on. The folder is ${this.folder}`, cause);
			this.cause = cause;
		}
	}
}
