const helperTimeout = 2000;

/**
 * Runs one of the system's small programs, and says whether it ended well. Without the Termux:API app, Termux's hang for
 * ever, so each has a process group of its own, all of which is ended after a time.
 */
export async function runHelper(program: string, words: readonly string[], input?: string): Promise<boolean> {
	const {spawn} = await import('node:child_process');
	const child = spawn(program, words, {
		detached: true,
		stdio: [input === undefined ? 'ignore' : 'pipe', 'ignore', 'ignore'],
	});
	const endGroup = (): void => {
		try {
			if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
		} catch {
			// It ended by itself in the meantime.
		}
	};
	// A program that does not read its input tells of that by its status.
	child.stdin?.on('error', () => {}).end(input);
	const timer = setTimeout(endGroup, helperTimeout).unref();
	process.on('exit', endGroup);
	child.unref();
	const status = await new Promise(resolve => child.on('error', resolve).on('exit', resolve));
	clearTimeout(timer);
	process.off('exit', endGroup);
	return status === 0;
}
