import {bell} from './feedback.js';
import {runHelper} from './helper.js';
import {escapeKey} from './input-decoder.js';

/** What is known of a copy. A terminal never says whether it did as it was asked. */
export type Copied = 'asked' | 'too-long' | 'clipboard' | 'tmux';

/** Termux prints the rest of a longer code on the screen, and over ssh it cannot be told from another terminal. */
const longestCode = 8192;

async function copyByHelper(text: string, {TERMUX_VERSION, TMUX}: NodeJS.ProcessEnv): Promise<Copied | undefined> {
	const run = (program: string, ...words: string[]): Promise<boolean> =>
		runHelper(program, words, text).catch(() => false);
	// With -w, which tmux has from 3.2, it also passes the text on to the terminal outside it.
	const passesOn = TMUX && codeFor(text) && (await run('tmux', 'load-buffer', '-w', '-'));
	const isInTmux = passesOn || (TMUX && (await run('tmux', 'load-buffer', '-')));
	if (TERMUX_VERSION !== undefined && (await run('termux-clipboard-set'))) return 'clipboard';
	return isInTmux ? 'tmux' : undefined;
}

/** OSC 52, which asks the terminal to put text on the clipboard. */
function codeFor(text: string): string | undefined {
	const code = `${escapeKey}]52;c;${Buffer.from(text).toString('base64')}${bell}`;
	return code.length <= longestCode ? code : undefined;
}

/** Copies by every means that there is. It tells what is known at once, and again if it learns better. */
export async function copyText(
	text: string,
	write: (bytes: string) => void,
	tell: (copied: Copied) => void,
): Promise<void> {
	const code = codeFor(text);
	if (code) write(code);
	tell(code ? 'asked' : 'too-long');
	const copied = await copyByHelper(text, process.env);
	if (copied) tell(copied);
}
