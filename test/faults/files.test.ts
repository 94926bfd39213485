import {chmodSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {Storage} from '../../source/storage/storage.js';
import {bytesIn, furnish, rewrite} from '../storage/plays.js';
import {cleanUp, program, scratchFolder, Terminal} from '../support/terminal.js';
import {atMenu, firstOf, folderIn, homeWithBoard, preloaded, quit, statsOf, underWay} from './trials.js';

afterEach(cleanUp);

const names = ['records', 'session', 'settings'];
const badEntry = text =>
	text.replace('"boards":[', '$&7,').replace('"plays":[', '$&{},').replace('"sound":false', '"sound":3');

/** Each harm, and whether all that matters can still be read after it. */
const harms = [
	['cut off', text => text.slice(0, -3), true],
	['empty', () => '', false],
	['cut in half', text => text.slice(0, text.length / 2), false],
	['zeros', text => '\0'.repeat(text.length), false],
	['binary', () => Buffer.from([0xff, 0xfe, 0x80, 0x1b, 0x5b, 0x32, 0x4a]), false],
	['null', () => 'null', false],
	['a list', () => '[1]', false],
	['of the wrong shape', () => '{"version":1,"games":"many"}', false],
	['nested without end', () => '{"a":['.repeat(100_000), false],
	['with one bad entry', badEntry, true],
	['without a version', text => text.replace(/"version":\d+,/, ''), true],
];
const groups = [names, ...names.map(name => [name])];

function expectAllKept(terminal: Terminal): void {
	expect(terminal.text()).toContain('Continue');
	expect(new Storage(folderIn(terminal.home)).load('2030-01-01').shelf).toHaveLength(2);
	expect(statsOf(terminal.home).played).toBe(3);
}

const damageCases = groups.flatMap(group => harms.map(harm => [group.join(', '), ...harm]));

test.each(firstOf(2, damageCases))(
	'%s %s: the game starts, and says where the original is',
	async (group, _, harm, isAllKept) => {
		const home = path.join(scratchFolder(), 'a-folder-with-a-very-long-name'.repeat(4));
		const folder = folderIn(home);
		furnish(folder);
		const originals = group.split(', ').map(name => [name, rewrite(folder, name, harm)]);
		const terminal = await atMenu({home});
		if (isAllKept) expectAllKept(terminal);
		expect(terminal.text()).toMatch(/name\/minedelve\/\w+\.damaged-1\.json/);
		for (const [name, original] of originals) {
			expect(terminal.text()).toContain(`${name}.damaged-1.json`);
			expect(bytesIn(folder, `${name}.damaged-1`).equals(original)).toBe(true);
		}
		await quit(terminal);
		expect(terminal.output).toContain(`${folder}/${originals[0][0]}.damaged-1.json`);
		if (isAllKept) expect(terminal.stored('settings').theme).toBe('light');
	},
);

test.each(firstOf(1, groups).map(group => [group]))('%j from a newer version is never written', async group => {
	const home = homeWithBoard();
	const folder = folderIn(home);
	furnish(folder);
	const originals = group.map(name => rewrite(folder, name, text => text.replace(/"version":\d+/, '"version":99')));
	const terminal = await atMenu({home});
	for (const name of group) expect(terminal.text()).toMatch(new RegExp(`${name}\\.v\\d+\\.json`));
	expectAllKept(terminal);
	terminal.send('\rny');
	await quit(terminal);
	expect(statsOf(home).played).toBe(4);
	expect(group.map(name => bytesIn(folder, name))).toEqual(originals);
});

test('three notices with a long path can be read beside an Expert board at 80x24', async () => {
	const home = path.join(scratchFolder(), 'a-folder-with-a-very-long-name'.repeat(4));
	furnish(folderIn(home));
	for (const name of names) rewrite(folderIn(home), name, () => '');
	const terminal = new Terminal(['expert'], {home});
	await terminal.until(text => text.includes('Mines 99') && text.match(/\w\.damaged-1\.json/g)?.length === 3);
	expect(terminal.text()).toContain('name/minedelve/');
});

/** Root may write anywhere, so the game is copied to where all can read it, and run as nobody in particular. */
function withoutPrivilege(): string[] {
	const folder = scratchFolder();
	chmodSync(folder, 0o755);
	cpSync(path.dirname(program), folder, {recursive: true, filter: file => !file.endsWith('engine')});
	return preloaded('if (process.getuid() === 0) process.setuid(54321);', path.join(folder, 'cli.js'));
}

function readOnly(home: string) {
	chmodSync(home, 0o755);
	mkdirSync(folderIn(home), {mode: 0o555});
	return {command: withoutPrivilege()};
}

const limitedTo = (blocks: number) => () => ({
	command: ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, program],
});

const unusable = [
	['a read-only folder', readOnly, 'permission is denied'],
	['a full disk', limitedTo(0), 'the disk is full'],
	['no home', () => ({env: {XDG_CONFIG_HOME: undefined, HOME: ''}}), 'there is no home folder'],
	['a file for a folder', home => ({env: {XDG_CONFIG_HOME: path.join(home, 'board.txt')}}), 'a file stands where'],
	...(existsSync('/proc/self')
		? [['a folder that cannot be made', () => ({env: {XDG_CONFIG_HOME: '/proc/none'}}), '']]
		: []),
];

test.each(firstOf(3, unusable))('with %s, play goes on with one notice', async (_, arrange, cause) => {
	const home = homeWithBoard();
	const terminal = await underWay({home, ...arrange(home)});
	await terminal.until(`Cannot save, as ${cause}`);
	// At a second for each refused write, as conf would have it, these would outlast the wait.
	terminal.send(`l${'fff'.repeat(20)} rFA1\rDB1\rrFA1\rFB1\r`);
	await terminal.until('Mines 7');
	terminal.send('q\r');
	await quit(terminal);
	expect(terminal.text().match(/Cannot save/g)).toHaveLength(1);
});

test('a disk that fills in the middle of a write leaves the files as they were', async () => {
	const home = homeWithBoard();
	furnish(folderIn(home));
	const before = names.map(name => bytesIn(folderIn(home), name));
	const terminal = new Terminal(['dungeon'], {home, ...limitedTo(1)()});
	await terminal.until('Traps');
	terminal.send('ny');
	await terminal.until('the disk is full');
	await quit(terminal);
	expect(names.map(name => bytesIn(folderIn(home), name))).toEqual(before);
	expect(readdirSync(folderIn(home)).sort()).toEqual([
		'.spoilt-living',
		'games.jsonl',
		'records.json',
		'replays',
		'session.json',
		'session.moves',
		'settings.json',
	]);
});

test('a game goes on when its folders are deleted, the current one too', async () => {
	const terminal = await underWay();
	rmSync(terminal.home, {recursive: true});
	terminal.send('s');
	await terminal.until('Cannot write saved_game.txt');
	terminal.send('DB1\r');
	await terminal.until('Game over');
	expect(statsOf(terminal.home).played).toBe(1);
});

test('the game starts in a folder that has been deleted', async () => {
	const command = ['sh', '-c', 'mkdir gone; cd gone; rmdir ../gone; exec "$@"', 'sh', process.execPath, program];
	const terminal = new Terminal(['beginner'], {command});
	await terminal.until('Mines 10');
	await quit(terminal);
});
