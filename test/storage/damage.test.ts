import {readdirSync, rmSync} from 'node:fs';
import fc from 'fast-check';
import {afterEach, expect, test} from 'vitest';
import {statisticsLines} from '../../source/app/reader/statistics.js';
import {versionOf} from '../../source/formats/migration.js';
import {gamesPlayed} from '../../source/game/tallies.js';
import {parseFile, readableJson} from '../../source/storage/parse-file.js';
import {recordsFormat} from '../../source/storage/records.js';
import {idOf, sessionFormat} from '../../source/storage/session.js';
import {settingsFormat} from '../../source/storage/settings.js';
import {Storage} from '../../source/storage/storage.js';
import {repeats} from '../support/repeats.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, furnish, gamePlay, keep, rewrite, today} from './plays.js';

afterEach(cleanUp);

const formats = [recordsFormat, sessionFormat, settingsFormat];

function furnished() {
	const folder = scratchFolder();
	return {folder, storage: furnish(folder)};
}

function opened(folder: string) {
	const storage = new Storage(folder);
	return {settings: storage.settings(), ...storage.load(today), notices: storage.notices};
}

function leavesOf(value, at = []) {
	if (typeof value !== 'object' || value === null) return [JSON.stringify([at, value])];
	return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...at, key]));
}

test('JSON that is cut off anywhere gives every value before the cut, and nothing false', () => {
	const check = value => {
		const text = JSON.stringify({value});
		const whole = leavesOf(JSON.parse(text));
		let found = [];
		for (let length = 1; length < text.length; length++) {
			const leaves = leavesOf(readableJson(text.slice(0, length)).value);
			expect(leaves).toEqual(whole.slice(0, Math.max(found.length, leaves.length)));
			found = leaves;
		}
		expect(found.length).toBeGreaterThanOrEqual(whole.length - 1);
	};
	fc.assert(fc.property(fc.jsonValue({maxDepth: 3}), check), {seed: 1, numRuns: repeats(50)});
});

test('a comment or a last comma is no damage', () => {
	expect(readableJson('// mine\n{"a": [",]",],}')).toEqual({value: {a: [',]']}});
});

test('a slip in editing costs only the value that it is in', () => {
	const {value, fault} = readableJson('// mine\n{"a": tru, "b": [1, 2,], c: 3, "d": "e"\n "f": {"g": 4},}');
	expect(JSON.stringify(value)).toBe('{"b":[1,2],"d":"e","f":{"g":4}}');
	expect(fault).toMatch(/^line 2, column 10 /);
});

test('a file that is cut off keeps the entries before the cut', () => {
	const {folder} = furnished();
	rewrite(folder, 'records', text => text.slice(0, text.indexOf('"mines":12')));
	rewrite(folder, 'session', text => text.slice(0, text.indexOf('"exploration"')));
	rewrite(folder, 'settings', text => text.slice(0, text.indexOf('"traps":20') + 9));
	const {records, shelf, settings, notices} = opened(folder);
	expect(records.classic.boards.map(({mines, won}) => [mines, won])).toEqual([
		[10, 1],
		[11, 1],
	]);
	expect(shelf.map(idOf)).toEqual(['going']);
	expect(settings).toMatchObject({theme: 'light', sound: false, traps: new Storage(undefined).settings().traps});
	expect(notices).toHaveLength(3);
	expect(opened(folder)).toEqual({records, shelf, settings, notices: []});
});

test('a play whose cursor is off its board is not taken', () => {
	const {folder} = furnished();
	const {length} = opened(folder).shelf;
	rewrite(folder, 'session', text => text.replace(/"cursor":\d+/, '"cursor":99999'));
	expect(opened(folder).shelf).toHaveLength(length - 1);
});

test('whatever takes the place of any one value, the rest can be shown and is stored whole', () => {
	const {folder} = furnished();
	const junk = fc.constantFrom(null, -1, 0, 0.5, 7, 1e15, '', '../x', '\u001B[2J', true, [], [null], {}, undefined);
	for (const format of formats) {
		const text = bytesIn(folder, format.name).toString();
		let places = 0;
		JSON.parse(text, () => places++);
		const check = (place, replacement) => {
			let index = 0;
			const changed = JSON.parse(text, (_, value) => (index++ === place ? replacement : value));
			const {value} = parseFile(format, JSON.stringify(changed));
			expect(parseFile(format, JSON.stringify({version: versionOf(format.migrations), ...value}))).toEqual({
				value,
				health: 'whole',
			});
			if (format !== recordsFormat) return;
			expect(value.classic.boards.length + value.dungeon.runs).toBeGreaterThan(0);
			expect(JSON.stringify(statisticsLines({records: value, today}, 78))).not.toMatch(
				/NaN|Infinity|undefined|\\u001b/,
			);
		};
		fc.assert(fc.property(fc.nat(places - 2), junk, check), {seed: 2, numRuns: repeats(150)});
	}
});

test.each([
	['a byte order mark', text => `\uFEFF${text}`],
	['indents and CRLF', text => JSON.stringify(JSON.parse(text), undefined, 2).replaceAll('\n', '\r\n')],
	['UTF-16', text => Buffer.from(`\uFEFF${text}`, 'utf16le')],
	['UTF-16, big end first', text => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file saved with %s is no damage', (_, change) => {
	const {folder} = furnished();
	const before = opened(folder);
	for (const {name} of formats) rewrite(folder, name, change);
	expect(opened(folder)).toEqual(before);
});

test('each different damaged file is set aside, and the same one only once', () => {
	const {folder} = furnished();
	for (const text of ['one', 'two', 'one']) {
		rewrite(folder, 'records', () => text);
		opened(folder);
	}
	const asides = readdirSync(folder).filter(name => name.includes('damaged'));
	expect(asides.map(name => bytesIn(folder, name.replace('.json', '')).toString())).toEqual(['one', 'two']);
});

test.each([
	['deleted', folder => rmSync(folder, {recursive: true})],
	['emptied', folder => formats.map(({name}) => rewrite(folder, name, () => ''))],
])('files that are %s during play are written again from memory', (_, harm) => {
	const {folder, storage} = furnished();
	harm(folder);
	keep(storage, ended(gamePlay('next')));
	storage.changeSettings({ascii: true});
	const {records, shelf, settings} = opened(folder);
	expect([gamesPlayed(records.classic), shelf.map(idOf), settings.theme]).toEqual([4, ['going', 'living'], 'light']);
});

test('a file that a newer version takes over during play is left to it', () => {
	const {folder, storage} = furnished();
	const newer = rewrite(folder, 'records', text => text.replace(/"version":\d+/, '"version":99,"more":1'));
	keep(storage, ended(gamePlay('next')));
	expect(bytesIn(folder, 'records')).toEqual(newer);
	expect(gamesPlayed(opened(folder).records.classic)).toBe(4);
	expect(storage.notices).toEqual([expect.stringMatching(/records\.v\d+\.json/)]);
});
