import {escapeKey} from './input-decoder.js';

export const bell = '\u0007';
const vibrationTimeout = 2000;

/** OSC 52, which asks the terminal to put text on the clipboard. */
export function clipboardCode(text: string): string {
	return `${escapeKey}]52;c;${Buffer.from(text).toString('base64')}${bell}`;
}

/**
 * Returns a function that vibrates the phone. Without the Termux:API app, termux-vibrate hangs for ever, so it runs
 * in a process group of its own, is ended after a time, and is not tried again after one failure.
 */
export function vibrator(): (milliseconds: number) => Promise<void> {
	let isAvailable = true;
	return async milliseconds => {
		if (!isAvailable) return;
		isAvailable = false;
		const {spawn} = await import('node:child_process');
		const child = spawn('termux-vibrate', ['-d', String(milliseconds)], {detached: true, stdio: 'ignore'});
		const endGroup = (): void => {
			try {
				if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
			} catch {
				// It ended by itself in the meantime.
			}
		};
		const timer = setTimeout(endGroup, vibrationTimeout);
		const settle = (worked: boolean): void => {
			clearTimeout(timer);
			process.off('exit', endGroup);
			isAvailable = worked;
		};
		process.on('exit', endGroup);
		child.on('error', () => settle(false)).on('exit', status => settle(status === 0));
	};
}
