import {runHelper} from './helper.js';

export const bell = '\u0007';

/** A first call may have to wake the Termux:API app. Without the app, every call hangs. */
const mostFailures = 4;

/** Returns a function that vibrates the phone, one call at a time. It gives up after several failures in a row. */
export function vibrator(): (milliseconds: number) => Promise<void> {
	let failures = 0;
	let isBusy = false;
	return async milliseconds => {
		if (isBusy || failures >= mostFailures) return;
		isBusy = true;
		const hasWorked = await runHelper('termux-vibrate', ['-d', String(milliseconds)]).catch(() => false);
		failures = hasWorked ? 0 : failures + 1;
		isBusy = false;
	};
}
