export type Progress = {
	/** Call it as often as is handy: the line is redrawn only a few times a second. */
	readonly update: (done: number, note?: string) => void;
	/** Wipes the line, so that the result is all that stays. */
	readonly finish: () => void;
};

type Output = {readonly isTTY?: boolean; readonly columns?: number; readonly write: (text: string) => unknown};

const millisecondsBetweenDraws = 100;
const wipeLine = '\r\u001B[K';

/** A line such as "120 of 500 games, 48 won", shown only where the output is a terminal. */
export function startProgress(total: number, things: string, output: Output = process.stderr): Progress {
	let drawnAt = Number.NEGATIVE_INFINITY;
	return {
		update(done, note) {
			if (!output.isTTY || performance.now() - drawnAt < millisecondsBetweenDraws) return;
			drawnAt = performance.now();
			const line = `${done} of ${total} ${things}${note ? `, ${note}` : ''}`;
			// A line that wrapped could not be wiped.
			output.write(wipeLine + line.slice(0, (output.columns || 80) - 1));
		},
		finish() {
			if (Number.isFinite(drawnAt)) output.write(wipeLine);
		},
	};
}
