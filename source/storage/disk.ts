import path from 'node:path';
import {printable} from '../text/printable.js';
import {causeOf, shortPath} from './folder.js';

/** The config folder, which may fail at any time, and what the player must be told about it. */
export class Disk {
	readonly folder: string | undefined;
	/** Oldest first, with their paths in full. */
	readonly notices: string[] = [];
	#taken = 0;
	/** Why work last failed, until the disk has caught up. */
	cause: string | undefined;

	constructor(folder: string | undefined) {
		this.folder = folder;
	}

	/** A path goes last in its notice, with no full stop to be copied along with it. */
	tell(sentence: string): void {
		this.notices.push(printable(sentence));
	}

	/** The notices that have not been taken before, made to fit a screen: files are placed in their folder only once. */
	takeNotices(): string[] {
		const fresh = this.notices.slice(this.#taken);
		this.#taken = this.notices.length;
		if (this.folder === undefined || fresh.length === 0) return fresh;
		const folder = printable(this.folder);
		return fresh.map((notice, index) =>
			index === fresh.length - 1
				? notice.replace(folder, shortPath)
				: `${notice.replace(folder + path.sep, '').replace(folder, shortPath)}.`,
		);
	}

	/** Does work in the folder, if there is one. Of failures in a row the first is told, and play goes on in memory. */
	attempt(work: (folder: string) => void): void {
		try {
			if (this.folder !== undefined) work(this.folder);
		} catch (error) {
			const cause = causeOf(error);
			if (this.cause === undefined)
				this.tell(`Cannot save, as ${cause}. You can play on. The folder is ${this.folder}`);
			this.cause = cause;
		}
	}
}
