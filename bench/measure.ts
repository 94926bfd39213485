/** The value below which this share of the samples lies. */
export function percentile(samples: readonly number[], share: number): number {
	const sorted = samples.toSorted((a, b) => a - b);
	return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
	return percentile(samples, 0.5);
}

export function mean(samples: readonly number[]): number {
	return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function millisecondsOf(work: () => unknown): number {
	const start = performance.now();
	work();
	return performance.now() - start;
}

/** The lesser of the wall's time and the processor's: other work inflates the one, and the compiler's threads the other. */
export function timed<Result>(work: () => Result, times: number[]): Result {
	const [start, used] = [performance.now(), process.cpuUsage()];
	const result = work();
	const {user, system} = process.cpuUsage(used);
	times.push(Math.min(performance.now() - start, (user + system) / 1000));
	return result;
}

/** Three significant figures. */
export function figure(value: number): string {
	return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function printTable(title: string, head: readonly string[], rows: readonly (readonly string[])[]): void {
	const lines = [head, head.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`);
	console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}
