import {createInterface} from 'node:readline';

/** Reads lines of any length from the terminal, whose own editing would cut one at 4,095 bytes on Linux. */
export function editedLines(prompt: string, onLine: (line: string) => void, onEnd: () => void): void {
	const {stdin, stdout} = process;
	const editor = createInterface({input: stdin, output: stdout, prompt});
	editor.on('line', onLine).on('close', onEnd).on('error', onEnd);
	editor.on('SIGTSTP', () => {
		stdin.setRawMode(false);
		// The whole group is stopped, or a shell would go on waiting for npm.
		process.kill(0, 'SIGTSTP');
	});
}
