import {escapeKey} from './input-decoder.js';

export const bell = '\u0007';
const vibrationTimeout = 2000;

/** OSC 52, which asks the terminal to put text on the clipboard. */
export function clipboardCode(text: string): string {
	return `${escapeKey}]52;c;${Buffer.from(text).toString('base64')}${bell}`;
}

/** Whether termux-vibrate ran and ended well. It has a process group of its own, so that all of it can be ended. */
async function runVibration(milliseconds: number): Promise<boolean> {
	const {spawn} = await import('node:child_process');
	const child = spawn('termux-vibrate', ['-d', String(milliseconds)], {detached: true, stdio: 'ignore'});
	const endGroup = (): void => {
		try {
			if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
		} catch {
			// It ended by itself in the meantime.
		}
	};
	const timer = setTimeout(endGroup, vibrationTimeout).unref();
	process.on('exit', endGroup);
	child.unref();
	const status = await new Promise(resolve => child.on('error', resolve).on('exit', resolve));
	clearTimeout(timer);
	process.off('exit', endGroup);
	return status === 0;
}

/**
 * Returns a function that vibrates the phone. Without the Termux:API app, termux-vibrate hangs for ever, so it is ended
 * after a time, and is not tried again after one failure.
 */
export function vibrator(): (milliseconds: number) => Promise<void> {
	let isAvailable = true;
	return async milliseconds => {
		if (!isAvailable) return;
		isAvailable = false;
		isAvailable = await runVibration(milliseconds).catch(() => false);
	};
}
