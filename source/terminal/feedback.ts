import {runHelper} from './helper.js';

export const bell = '\u0007';

/** Returns a function that vibrates the phone. It is not tried again after one failure. */
export function vibrator(): (milliseconds: number) => Promise<void> {
	let isAvailable = true;
	return async milliseconds => {
		if (!isAvailable) return;
		isAvailable = false;
		isAvailable = await runHelper('termux-vibrate', ['-d', String(milliseconds)]).catch(() => false);
	};
}
