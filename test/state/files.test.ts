import {execFileSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, expect, test} from 'vitest';
import {screenOf} from '../../source/app/stack.js';
import {filesView} from '../../source/app/views/files.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {Storage} from '../../source/storage/storage.js';
import {field, samples} from '../formats/samples.js';
import {testApp} from '../support/app.js';

const folder = mkdtempSync(join(tmpdir(), 'minedelve-files-'));
const oddName = '\u001b[2J$(x).avf';
const files = {
	'Old Game.rmv': samples['RMV replay'],
	[oddName]: samples['AVF replay'],
	'notes.txt': 'Hello',
	'.hidden': '',
};
mkdirSync(join(folder, 'Boards'));
writeFileSync(join(folder, 'Boards', 'a.mbf'), samples['MBF board']);
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
utimesSync(join(folder, 'Old Game.rmv'), 1000, 1000);
afterAll(() => rmSync(folder, {recursive: true}));

function browsing() {
	const app = testApp();
	const send = action => app.store.dispatch({type: 'press', action});
	send({type: 'menu'});
	send({type: 'browse', path: folder});
	const view = (perPage = 9) => filesView(screenOf(app.state, 'files'), 38, perPage);
	const pick = label => send((app.dialog ?? view()).entries.find(entry => entry.label === label).action);
	const type = text => app.store.dispatch({type: 'submit', text});
	return {app, send, view, pick, type};
}

const labelsOf = ({entries}) => entries.map(({label}) => label);

test('lists folders, then recordings newest first, then the rest, with names as text', () => {
	expect(labelsOf(browsing().view())).toEqual(['Boards/', '?[2J$(x).avf', 'Old Game.rmv', 'notes.txt']);
});

test('turns pages, and comes round again', () => {
	const {send, view} = browsing();
	send({type: 'turn-page', by: -1});
	expect([view(3).title, labelsOf(view(3))]).toEqual(['Open a file (2/2)', ['notes.txt']]);
});

test('a recording is described and watched, and the way back leads to it', () => {
	const {app, send, view, pick} = browsing();
	pick('Old Game.rmv');
	expect(app.dialog.text[1].text).toBe('5x3/3, left unfinished after 0.60s by Ada.');
	pick('Watch it');
	expect(app.viewer.replay.field).toEqual(field);
	send({type: 'back'});
	expect([app.screen, view().first]).toEqual(['files', 2]);
});

test('goes down and up folders, and plays a board as practice', () => {
	const {app, send, view, pick} = browsing();
	pick('Boards/');
	send({type: 'leave-folder'});
	expect(labelsOf(view())).toContain('notes.txt');
	pick('Boards/');
	pick('a.mbf');
	expect(app.play.game).toMatchObject({practice: true, board: {field}});
});

test.each([
	'open Old Game.rmv',
	'OPEN "Old Game.rmv"',
	'open Old\\ Game.rmv ',
	`open ${folder}/Boards/../Old Game.rmv`,
])('%s keeps the capitals of the path', text => {
	const {app, type} = browsing();
	type(text);
	expect(app.dialog.title).toBe('A recording');
});

test('a link that holds a game ID can be opened', () => {
	const {app, type} = browsing();
	type('open https://example.org/mines.html#3x2:0,0,u04');
	expect(app.play.game.board.field.tiles).toBe('.....*');
});

test.each([
	['notes.txt', /^Cannot read "notes.txt", line 1: /],
	['none', /^Cannot read "none": there is no such file/],
])('%s gets a sentence, and the browser stays', (name, message) => {
	const {app, type} = browsing();
	type(`open ${name}`);
	expect([app.screen, app.state.messages[0].text]).toEqual(['files', expect.stringMatching(message)]);
});

test('the line mode lists a folder, and tells of a recording', () => {
	const launch = {opening: undefined, seed: 'lines', overrides: {}};
	const dialogue = dialogueFor(launch, new Storage(undefined), {isTerminal: false, columns: () => undefined});
	dialogue.open();
	expect(dialogue.answer(`open ${folder}`)).toContain('?[2J$(x).avf');
	expect(dialogue.answer(`open ${folder}/Old Game.rmv`)).toContain('w: Watch it');
	expect(dialogue.answer('w').join('\n')).toMatch(/A3/);
	expect(dialogue.answer('DA1').join('\n')).toMatch(/^Opened/);
});

test.skipIf(process.platform === 'win32')('a named pipe is neither listed nor waited for', () => {
	execFileSync('mkfifo', [join(folder, 'pipe')]);
	const {app, view, type} = browsing();
	type('open pipe');
	expect(labelsOf(view())).not.toContain('pipe');
	expect(app.state.messages[0].text).toMatch(/neither a file nor a folder/);
});
