import {EventEmitter} from 'node:events';
import {type Finish, frameBytes, widthQuestion} from './frame-writer.js';
import {readInkFrame} from './ink-frame.js';
import {blankSurface, type Surface} from './surface.js';

/** Paints over Ink's frame, inside a box that Ink has laid out and left empty. */
export type Layer = (surface: Surface) => void;

function isSameFinish({depth, repertoire, ink, paper}: Finish, other: Finish | undefined): boolean {
	return depth === other?.depth && repertoire === other.repertoire && ink === other.ink && paper === other.paper;
}

/**
 * Stands in for standard output under Ink. It takes whole frames, adds the layers, and sends the terminal only what
 * changed, in one write. Ink's cost grows with every coloured character, so boards are layers.
 */
export class Display extends EventEmitter {
	readonly layers = new Set<Layer>();
	columns = 1;
	rows = 1;
	/** How many frames Ink has written. No box moves between two of them. */
	frames = 0;
	readonly #send: (bytes: string) => void;
	readonly #finish: () => Finish;
	#frame = '';
	#base: Surface | undefined;
	#shown: Surface | undefined;
	#spare: Surface | undefined;
	#shownFinish: Finish | undefined;
	#scheduled = false;
	#hasAskedWidth = false;

	constructor(send: (bytes: string) => void, finish: () => Finish) {
		super();
		this.#send = send;
		this.#finish = finish;
	}

	write(frame: string): boolean {
		if (frame !== this.#frame) this.#base = undefined;
		this.#frame = frame;
		this.frames++;
		this.refresh();
		return true;
	}

	/** Forgets what the terminal shows, so that the next frame is written whole. */
	reset(columns = this.columns, rows = this.rows): void {
		this.columns = columns;
		this.rows = rows;
		this.#base = undefined;
		this.#shown = undefined;
		this.#spare = undefined;
		this.refresh();
	}

	/** Paints once React has committed, and once only for a burst of changes. */
	refresh(): void {
		if (this.#scheduled) return;
		this.#scheduled = true;
		setImmediate(() => {
			this.#scheduled = false;
			this.#paint();
		});
	}

	#paint(): void {
		if (!this.#base) {
			this.#base = blankSurface(this.columns, this.rows);
			readInkFrame(this.#frame, this.#base);
		}
		const next = this.#spare ?? blankSurface(this.columns, this.rows);
		next.glyphs.set(this.#base.glyphs);
		next.styles.set(this.#base.styles);
		for (const layer of this.layers) layer(next);

		const finish = this.#finish();
		// The first frame does not wait for the answer. If that is bad, the next is drawn with other characters.
		const question = finish.repertoire === 'full' && !this.#hasAskedWidth ? widthQuestion : '';
		this.#hasAskedWidth ||= question !== '';
		const bytes =
			question + frameBytes(isSameFinish(finish, this.#shownFinish) ? this.#shown : undefined, next, finish);
		this.#spare = this.#shown;
		this.#shown = next;
		this.#shownFinish = finish;
		if (bytes !== '') this.#send(bytes);
	}
}
