import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {afterEach, expect, test, vi} from 'vitest';
import {runReplayOf} from '../../source/storage/frames.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, framed, keep, runPlay, today} from './plays.js';

afterEach(cleanUp);

const writes = ['writeFileSync', 'writeSync', 'truncateSync', 'ftruncateSync', 'renameSync', 'rmSync', 'mkdirSync'];

/** As a kill would, lets nothing reach the disk from the nth write on. Says whether the work got that far. */
function isCutOff(step: number, work: () => void): boolean {
	const killed = new Error('killed');
	let left = step;
	for (const name of writes) {
		const real = fs[name];
		vi.spyOn(fs, name).mockImplementation((...args) => {
			if (--left <= 0) throw killed;
			return real(...args);
		});
	}
	syncBuiltinESMExports();
	try {
		work();
	} catch (error) {
		if (error !== killed) throw error;
	} finally {
		vi.restoreAllMocks();
		syncBuiltinESMExports();
	}
	return left <= 0;
}

/** Does the work in a fresh folder once for each of its writes, cut off there, and gives what is then found. */
function outcomes(prepare, work, look): unknown[] {
	const found = new Set();
	for (let step = 1, isCut = true; isCut; step++) {
		const folder = scratchFolder();
		prepare(folder);
		const storage = new Storage(folder);
		storage.load(today);
		isCut = isCutOff(step, () => work(storage));
		const next = new Storage(folder);
		found.add(look(next, folder));
		expect(next.notices).toEqual([]);
	}
	return [...found];
}

test('a kill at any write of a migration leaves every play, and the original', () => {
	const source = 'test/fixtures/1.0/minedelve';
	const {plays} = JSON.parse(bytesIn(source, 'session').toString());
	const look = (next, folder) => {
		const {version} = JSON.parse(bytesIn(folder, 'session').toString());
		expect(next.load(today).shelf).toMatchObject(plays);
		next.keep(plays[0], plays[0].revision, today);
		expect(bytesIn(folder, 'session.original-1')).toEqual(bytesIn(source, 'session'));
		expect(fs.readdirSync(folder).filter(name => /draft|tmp|lock|original-2/.test(name))).toEqual([]);
		return version;
	};
	const prepare = folder => fs.cpSync(source, folder, {recursive: true});
	expect(outcomes(prepare, storage => storage.keep(plays[0], plays[0].revision, today), look)).toEqual([1, 3]);
});

test('a kill at any write of a last move and an end leaves a run with its own frames, or its replay', () => {
	const [before, after] = [runPlay('a', 3), runPlay('a', 4)].map(framed);
	const end = framed(ended(after));
	const look = next => {
		const {shelf, records} = next.load(today);
		const {frames} = shelf[0] ? runReplayOf(shelf[0]) : next.replay('a');
		const expected = [before, after, end].find(play => play.revision === frames.length - 1);
		expect([shelf[0]?.run, records.dungeon.runs]).toEqual(expected === end ? [undefined, 1] : [expected.run, 0]);
		return expected.revision;
	};
	const work = storage => [after, end].map(play => keep(storage, play));
	expect(outcomes(folder => keep(new Storage(folder), before), work, look)).toEqual([3, 4, 5]);
});
