import {mkdirSync, readdirSync, rmSync, statSync, unlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {errorCode} from './folder.js';

const claimPrefix = '.lock-';
/** No write takes this long: an older claim is a stopped process, or a dead one whose number was given to another. */
const staleAfter = 3000;

export function isRunning(pid: number): boolean {
	try {
		return pid > 0 && process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}

function isLiveClaim(folder: string, name: string): boolean {
	const file = path.join(folder, name);
	const claimed = statSync(file, {throwIfNoEntry: false})?.mtimeMs;
	if (claimed === undefined) return false;
	if (isRunning(Number(name.slice(claimPrefix.length))) && Math.abs(Date.now() - claimed) < staleAfter) return true;
	rmSync(file, {force: true});
	return false;
}

function sleep(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Runs work while no other copy of the game writes to the folder. Each copy makes a claim named for its process and
 * then looks for others, so a killed copy's claim is seen through at once; proper-lockfile would wait out a time-out.
 */
export function whileLocked<Value>(folder: string, work: () => Value): Value {
	const ours = `${claimPrefix}${process.pid}`;
	const claim = path.join(folder, ours);
	mkdirSync(folder, {recursive: true});
	for (;;) {
		writeFileSync(claim, '');
		const others = readdirSync(folder).filter(name => name.startsWith(claimPrefix) && name !== ours);
		if (!others.some(name => isLiveClaim(folder, name))) break;
		unlinkSync(claim);
		sleep(1 + Math.random() * 8);
	}
	try {
		return work();
	} finally {
		rmSync(claim, {force: true});
	}
}
