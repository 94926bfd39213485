import {EventEmitter} from 'node:events';
import {escapeKey} from './input-decoder.js';

const sequences: Readonly<Record<string, string>> = {
	up: `${escapeKey}[A`,
	down: `${escapeKey}[B`,
	right: `${escapeKey}[C`,
	left: `${escapeKey}[D`,
	enter: '\r',
	space: ' ',
	backspace: '\u007F',
};

/** Stands in for standard input under Ink, whose own decoding loses keys of a burst and crashes on some sequences. */
export class WidgetInput extends EventEmitter {
	readonly isTTY = true;
	#waiting: string | null = null;

	/** Hands Ink's widgets one key, if it is one that they understand. */
	sendKey(key: string): void {
		const text = sequences[key] ?? ([...key].length === 1 ? key : undefined);
		if (text !== undefined) this.sendText(text);
	}

	sendText(text: string): void {
		this.#waiting = text;
		this.emit('readable');
		this.#waiting = null;
	}

	read(): string | null {
		const text = this.#waiting;
		this.#waiting = null;
		return text;
	}

	// Ink calls these on its input, but the real terminal's modes are not its to change.
	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}
