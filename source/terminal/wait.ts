/** A wait for more input. Starting it again, or stopping it, calls off the one before. */
export class Wait {
	#timer: NodeJS.Timeout | undefined;

	start(milliseconds: number, onSilence: () => void): void {
		this.stop();
		// If we were busy for all of the wait, input may be there unread: the event loop reads before it runs an immediate.
		const ours = setTimeout(() => setImmediate(() => this.#timer === ours && onSilence()), milliseconds);
		this.#timer = ours;
	}

	stop(): void {
		clearTimeout(this.#timer);
		this.#timer = undefined;
	}
}
