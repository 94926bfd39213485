import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {inlineRunner} from '../../source/app/jobs/inline-runner.js';
import {playOf} from '../../source/app/play/screen.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {keptPreview} from '../../source/app/views/previews/kept.js';
import {spokenSpans} from '../../source/app/views/speech.js';
import {cellName} from '../../source/board/coordinates.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {subjectOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {testApp} from '../support/app.js';
import {digMine} from '../support/scenes.js';

let folder: string;
beforeEach(() => {
	folder = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
});
afterEach(() => {
	vi.restoreAllMocks();
	rmSync(folder, {recursive: true});
});

const roomOf = (...rules) => ({type: 'start-room', setup: {rules, grade: 1}});
const room = roomOf('cross');
const expert = {type: 'start-preset', name: 'expert'};
const launch = () => testApp({folder});
const starts = {
	game: app => app.do(expert).press('space'),
	room: app => app.do(room),
	dungeon: app => app.do({type: 'start-run'}),
	delve: app => app.do({type: 'start-delve', wish: {hero: 'rogue'}}),
};
const takeUp = (app = launch()) => app.do({type: 'continue', id: subjectOf(app.state.shelf[0]).id});
const elapsed = play => subjectOf(play).elapsed;
const flag = app => {
	const board = playPresenterOf(app.state).board();
	const cell = [...board.covers].findIndex((_, at) => board.tileAt(at).state === 'hidden');
	return app.do({type: 'move', move: {type: 'flag', cell}});
};

describe('a time includes all study', () => {
	test('of a room before its first move, and of its key', () => {
		const app = testApp().do(roomOf('cipher')).wait(3000);
		expect(elapsed(app.play)).toBe(3000);
		expect(elapsed(app.press('e').wait(1000).do({type: 'dismiss'}).press('/').wait(1000).play)).toBe(5000);
	});

	test('while another room is being dealt', () => {
		let isHeld = false;
		const app = testApp({runner: {start: (...call) => isHeld || inlineRunner.start(...call), cancel() {}}}).do(room);
		isHeld = true;
		expect(elapsed(app.press('n').wait(4000).play)).toBe(4000);
	});

	test('so a stopped clock hides totals and the key', () => {
		const totalsOn = board =>
			board.wallAt && Array.from({length: board.height}, (_, y) => board.wallAt([board.width, y]).text).join('');
		const app = testApp().do(roomOf('totals'));
		expect(totalsOn(playPresenterOf(app.state).board())).toMatch(/\d/);
		expect(totalsOn(playPresenterOf(app.press('p').state).board())).not.toMatch(/\d/);
		expect(totalsOn(keptPreview(app.play, app.state).exhibits[0].board)).not.toMatch(/\d/);
		const cipher = testApp().do(roomOf('cipher')).press('p');
		expect(
			playPresenterOf(cipher.state)
				.view()
				.panel.map(({heading}) => heading),
		).not.toContain('The key');
	});

	describe.each(['game', 'room'])('of a %s', kind => {
		test('before a kill', () => {
			starts[kind](launch()).wait(30_000);
			expect(elapsed(takeUp().play)).toBe(30_000);
		});

		test('in a second window, while the first is paused', () => {
			const first = starts[kind](launch()).press('p');
			takeUp().wait(20_000);
			expect(elapsed(flag(first.press('p')).play)).toBe(20_000);
		});

		function talk() {
			const dialogue = dialogueFor({overrides: {}}, new Storage(folder), {isTerminal: true, columns: () => 80});
			dialogue.open();
			return {say: (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1), dialogue};
		}

		test.each(['pause', 'menu', 'quit', 'new', 'dungeon'])('in line mode, after %s', word => {
			let now = 0;
			vi.spyOn(performance, 'now').mockImplementation(() => now);
			vi.spyOn(Date, 'now').mockImplementation(() => 1.9e12 + now);
			let lines = talk();
			lines.say(kind === 'game' ? 'expert' : 'room cross 1');
			const board = playPresenterOf(lines.dialogue.state).board();
			const hidden = [...board.covers].findIndex((_, at) => board.tileAt(at).state === 'hidden');
			lines.say(kind === 'game' ? 'dj9' : `safe ${cellName(board, hidden)}`);
			const {id} = subjectOf(playOf(lines.dialogue.state));
			lines.say(word);
			now += 60_000;
			if (word === 'quit') lines = talk();
			if (word === 'new') lines.say('n');
			if (word === 'dungeon') lines.say('menu', '2');
			if (word === 'menu' || word === 'quit') lines.say('continue');
			lines.say('status');
			expect(subjectOf(playOf(lines.dialogue.state))).toMatchObject({id, elapsed: 60_000});
		});
	});
});

describe('a stale copy gives nothing away', () => {
	function pair(kind) {
		const fresh = starts[kind](launch());
		const stale = takeUp();
		flag(fresh);
		return {fresh, stale};
	}

	test.each(['room', 'dungeon'])('by copying a %s', kind => {
		const {stale} = pair(kind);
		expect(stale.type('copy').heard.copies).toEqual([]);
		expect(stale.said).toContain('another window');
		expect(stale.type('copy').heard.copies).toHaveLength(1);
		expect(JSON.stringify(takeUp().play)).toContain('"practice":true');
	});

	test.each(['room', 'game'])('by restarting a %s', kind => {
		const {fresh, stale} = pair(kind);
		stale.type('restart');
		if (stale.dialog) stale.press('y');
		expect(subjectOf(stale.play)).toMatchObject({id: subjectOf(fresh.play).id, practice: false});
		expect(launch().state.shelf).toHaveLength(1);
	});

	test('by saving a game to a file', () => {
		const {stale} = pair('game');
		const home = process.cwd();
		expect(stale.type('save').said).toContain('another window');
		expect(readdirSync(home)).not.toContain('saved_game.txt');
	});

	test.each(['game', 'dungeon'])('by the bell, on a fatal dig in a %s', kind => {
		const {stale} = pair(kind);
		expect(digMine(stale).heard).toMatchObject({rings: 0, vibrations: 0});
	});
});

describe('runs that are counted apart', () => {
	const abandon = app => app.do({type: 'abandon'});

	test('in the delve', () => {
		const app = abandon(launch().do({type: 'start-daily', mode: 'delve'}));
		for (const floorSize of [2, 4, 2, 32]) abandon(app.do({type: 'start-delve', wish: {hero: 'rogue', floorSize}}));
		const {tallies, apart, graveyard} = launch().state.records.duels;
		expect(tallies).toMatchObject([{hero: 'rogue', runs: 1}]);
		expect(apart.map(({name, runs}) => `${name} ${runs}`)).toEqual(['Dailies 1', '2x2 2', '32x32 1']);
		expect(graveyard).toHaveLength(5);
	});

	test('in the dungeon, beside what version 2 had counted', () => {
		const old = {runs: 9, victories: 1, bestDepth: 0, bestScore: 700, graveyard: []};
		writeFileSync(path.join(folder, 'records.json'), JSON.stringify({version: 2, dungeon: old}));
		const app = abandon(launch().do({type: 'start-daily', mode: 'dungeon'}));
		abandon(app.do({type: 'start-run', floorSize: 4, traps: 8}));
		const {apart, graveyard: _, ...main} = launch().state.records.dungeon;
		expect(main).toEqual({runs: 11, victories: 1, bestDepth: 0, bestScore: 700});
		expect(apart).toMatchObject([
			{name: 'Dailies', bestDepth: 1},
			{name: '4x4, 8%', runs: 1},
		]);
		expect(JSON.parse(readFileSync(path.join(folder, 'records.original-1.json'), 'utf8')).dungeon).toEqual(old);
	});
});

describe('a disk that refuses to save', () => {
	// Like a full disk, this stops every write and still lets an empty file be made.
	const lock = () => path.join(folder, `.lock-${process.pid}`);
	const fill = () => mkdirSync(lock());
	const free = () => rmSync(lock(), {recursive: true});
	const spoken = app =>
		spokenSpans(app.state)
			.map(({text}) => text)
			.join(' ');
	const abandon = app => app.do({type: 'abandon'});

	test('is told of each time, for as long as it lasts, and on leaving', () => {
		const app = starts.dungeon(launch());
		for (let spell = 0; spell < 3; spell++) {
			fill();
			expect(spoken(flag(app))).toContain('Cannot save');
			expect(spoken(app.wait(60_000).press('left'))).toContain('Not saved');
			free();
			expect(spoken(flag(app))).toContain('Saving works again');
			expect(spoken(app.wait(60_000).press('left'))).not.toMatch(/sav/i);
		}
		fill();
		expect(flag(app).storage.close()).toEqual([expect.stringContaining('Not saved')]);
	});

	test.each(['dungeon', 'delve'])('keeps the seed of a %s until its end is stored', kind => {
		const app = starts[kind](launch());
		const {seed} = app.play.run;
		const shown = () =>
			JSON.stringify([
				playPresenterOf(app.state).readings.summary(),
				app.state.records[kind === 'delve' ? 'duels' : kind].graveyard.map(grave => grave.seed),
				app.heard.copies,
			]);
		fill();
		abandon(app).do({type: kind === 'delve' ? 'copy-command' : 'copy'});
		expect(shown()).not.toContain(seed);
		free();
		app.do({type: kind === 'delve' ? 'copy-command' : 'copy'});
		expect(shown().split(seed)).toHaveLength(4);
		expect(launch().state.shelf).toEqual([]);
		expect(readdirSync(folder).join()).not.toContain('spoilt');
	});

	test.each(['game', 'dungeon', 'delve'])('brings a lost %s back only as practice', kind => {
		const app = starts[kind](launch());
		fill();
		(kind === 'game' ? digMine : abandon)(app).storage.close();
		free();
		const later = takeUp();
		expect(later.storage.notices).toEqual([expect.stringContaining('as practice')]);
		const {classic, dungeon, duels} = (kind === 'game' ? digMine : abandon)(later).state.records;
		expect(classic.practice.played + (dungeon.practiceRuns ?? 0) + duels.practice.runs).toBe(1);
	});

	test('leaves a living run ranked', () => {
		const app = starts.dungeon(launch());
		fill();
		flag(app).storage.close();
		free();
		expect(takeUp().play.practice).toBeUndefined();
	});
});

test('the replay of a delve whose journal is damaged begins where it was taken up', () => {
	const app = flag(flag(starts.delve(launch())));
	app.storage.close();
	writeFileSync(path.join(folder, 'session.moves', `${app.play.run.id}.log`), 'x');
	const ended = takeUp().do({type: 'abandon'}, {type: 'watch'});
	expect(ended.state.stack.at(-1)).toMatchObject({kind: 'run-replay', times: [700]});
});

test('the prompt takes full-width letters, as a paste or an input method gives them', () => {
	expect(testApp().do(expert).type('ｄｉｇ　Ｊ９').play.game.log).toMatch(/^d249@/);
});
