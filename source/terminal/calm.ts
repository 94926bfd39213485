type Calm = {readonly stir: () => void; readonly isCalm: () => boolean; readonly stop: () => void};

const quietTime = 2;

/**
 * Knows when React can have nothing pending: some time, and then two turns of the event loop, have gone by with no stir
 * and no frame. React works in such turns, so a process that was stopped meanwhile has still let it finish.
 */
export function calmWatcher(framesSoFar: () => number): Calm {
	let stirs = 0;
	let calmAt: string | undefined;
	const mark = (): string => `${stirs} ${framesSoFar()}`;
	const timer = setTimeout(() => {
		const before = mark();
		const settle = (): void => {
			if (mark() === before) calmAt = before;
			else timer.refresh();
		};
		setImmediate(() => setImmediate(settle));
	}, quietTime).unref();
	return {
		stir() {
			stirs++;
			timer.refresh();
		},
		isCalm: () => calmAt === mark(),
		stop: () => clearTimeout(timer),
	};
}
