import {existsSync, readdirSync, readFileSync, rmSync, statSync, unlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {errorCode, makeFolder} from './folder.js';

const claimPrefix = '.lock-';
/** What conf names a file until it is whole. */
const draftName = /\.json\.tmp-[\da-f]{16}$/;
/** No write takes this long: an older claim is a stopped process, or a dead one whose number was given to another. */
const staleAfter = 3000;
const mostTries = 3;

/** A killed process keeps its number until its parent has noticed. Only Linux tells. */
function isZombie(pid: number): boolean {
	try {
		return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
	} catch {
		return false;
	}
}

export function isRunning(pid: number): boolean {
	try {
		return pid > 0 && process.kill(pid, 0) && !isZombie(pid);
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}

/** A claim's age is judged against our own, since the disk's clock need not agree with this process's. */
function isLive(claim: string, ours: string): boolean {
	const claimed = statSync(claim, {throwIfNoEntry: false})?.mtimeMs;
	if (claimed === undefined) return false;
	const pid = Number(path.basename(claim).slice(claimPrefix.length));
	if (isRunning(pid) && Math.abs(statSync(ours).mtimeMs - claimed) < staleAfter) return true;
	rmSync(claim, {force: true});
	return false;
}

function sleep(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function acquire(folder: string, ours: string): void {
	makeFolder(folder);
	for (;;) {
		writeFileSync(ours, '');
		const names = readdirSync(folder);
		const claims = names.filter(name => name.startsWith(claimPrefix)).map(name => path.join(folder, name));
		if (!claims.some(claim => claim !== ours && isLive(claim, ours))) {
			// Whoever left a draft was killed, or has lost the lock and must not finish.
			for (const name of names) if (draftName.test(name)) rmSync(path.join(folder, name), {force: true});
			return;
		}
		unlinkSync(ours);
		sleep(1 + Math.random() * 8);
	}
}

/**
 * Runs work while no other copy of the game writes to the folder. Each copy makes a claim named for its process and
 * then looks for others, so a killed copy's claim is seen through at once; proper-lockfile would wait out a time-out.
 * Work that fails because the claim was taken away, or the folder deleted, is begun again.
 */
export function whileLocked(folder: string, work: (claim: string) => void): void {
	const claim = path.join(folder, `${claimPrefix}${process.pid}`);
	for (let tries = 1; ; tries++) {
		try {
			acquire(folder, claim);
			work(claim);
			return;
		} catch (error) {
			if (errorCode(error) !== 'ENOENT' || existsSync(claim) || tries === mostTries) throw error;
		} finally {
			rmSync(claim, {force: true});
		}
	}
}
