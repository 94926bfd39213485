import {printable} from '../board/text.js';
import {causeOf, shortPath} from './folder.js';

/** The config folder, which may fail at any time, and what the player must be told about it. */
export class Disk {
	readonly folder: string | undefined;
	/** Oldest first, with their paths in full. */
	readonly notices: string[] = [];
	#untold: string[] = [];
	#hasFailed = false;

	constructor(folder: string | undefined) {
		this.folder = folder;
	}

	tell(sentence: string): void {
		const {folder} = this;
		this.notices.push(printable(sentence));
		this.#untold.push(printable(folder === undefined ? sentence : sentence.replace(folder, () => shortPath(folder))));
	}

	/** The notices that have not been taken before, with paths that fit a screen. */
	takeNotices(): string[] {
		return this.#untold.splice(0);
	}

	/** Does work in the folder, if there is one. Only the first failure is told, and play goes on in memory. */
	attempt(work: (folder: string) => void): void {
		try {
			if (this.folder !== undefined) work(this.folder);
		} catch (error) {
			const cause = causeOf(error);
			if (!this.#hasFailed) this.tell(`Cannot save, as ${cause}. You can play on. The folder is ${this.folder}`);
			this.#hasFailed = true;
		}
	}
}
