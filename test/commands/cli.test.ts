import {spawnSync} from 'node:child_process';
import {afterEach, expect, test} from 'vitest';
import {parseArguments} from '../../source/cli/arguments.js';
import {playRequestOf, runCommand} from '../../source/commands/choose-command.js';
import {cleanUp, program, scratchFolder} from '../support/terminal.js';

afterEach(cleanUp);

const gameId = '9x9:0,0,m1d192389ebe206a255d70';
const requestFor = async line => playRequestOf(await parseArguments(line.split(' ')));

function run(...args) {
	const env = {XDG_CONFIG_HOME: scratchFolder(), LANG: 'C.UTF-8'};
	return spawnSync(process.execPath, [program, ...args], {env, input: '', encoding: 'utf8'});
}

test.each([
	['9 9 81', 'from 1 to 80, not 81'],
	['9 9 0', 'from 1 to 80, not 0'],
	['9 9 -1', 'from 1 to 80, not -1'],
	['1 5 1', 'Rows must be a whole number from 2 to 255, not 1'],
	['5 256 1', 'Columns must be a whole number from 2 to 255'],
	['9.5 9 9', 'from 2 to 255, not "9.5"'],
	['a b c', 'from 2 to 255, not "a"'],
	['9', 'ROWS COLUMNS MINES'],
	['9 9', 'ROWS COLUMNS MINES'],
	['9 9 70 --no-guess', 'holds at most'],
	['expret', 'did you mean expert?'],
	['genrate expert --json', 'did you mean generate?'],
	['nowhere', '--help lists the commands'],
	['nowhere.txt', 'no such file'],
	['-', 'both a board and the moves'],
	['expert 5', 'one word too many'],
	['daily board', 'one word too many'],
	['expert --time-limit 0', 'from 1 up, not 0'],
	['expert --time-limit 1.5', 'from 1 up, not "1.5"'],
	['expert --csv', '--csv does not go with expert'],
	['expert --plain=yes', 'takes no value'],
	['expert --seed', 'needs a value'],
	['expert --seed --plain', 'needs a value'],
	['expert --sed 1', 'did you mean --seed?'],
	['expert --\u001B[2J', 'no flag "--?[2J"'],
	['dungeon --floor-size 33', 'from 2 to 32, not 33'],
	['dungeon --traps 99', 'from 8 to 25, not 99'],
	['dungeon --time-limit 5', 'does not go with dungeon'],
	['generate', 'The board is missing'],
	['generate expert --count abc', 'from 1 to 1000000000, not "abc"'],
	['generate beginner --start Z1', 'columns run from A to I'],
	['generate dungeon --depth 0', 'from 1 to 1000000, not 0'],
	['bot expert --first x', 'safe or opening'],
	['generate room', 'A rule is missing; the rules, joined by +, are plain, knight'],
	['generate room lier', 'no rule "lier"; the rules'],
	['generate room liar pairs', 'joined by +'],
	['generate room liar+heavy', 'at most one reach, one voice and one law'],
	['generate room sight+knight', 'it goes with apart'],
	['generate room liar --grade 6', 'from 1 to 5, not 6'],
	['generate expert --grade 2', 'does not go with generate'],
	['codex rules', 'one word too many'],
	['stats now', 'one word too many'],
	['analyze', 'a file or a game ID'],
])('%j is refused in one sentence', async (line, cause) => {
	const error = await parseArguments(line.split(' '))
		.then(runCommand)
		.catch(thrown => thrown);
	expect(error.name).toBe('InputError');
	expect(error.message).toContain(cause);
	expect(error.message).toMatch(/^[ -~]+[.?]$/);
	expect(error.message).not.toMatch(/\. [A-Z]/);
});

test.each([
	['Expert --time-limit 9', 'start-preset'],
	['12 20 30 --time-limit 99999999999999999999', 'start-game'],
	[`${gameId} --time-limit 9`, 'start-given'],
	['dungeon --floor-size 3 --traps 10', 'start-run'],
	['daily --time-limit 9', 'start-daily'],
	['daily dungeon --floor-size 3 --traps 10', 'start-daily'],
])('%j takes every flag of play', async (line, type) => {
	const request = await requestFor(`${line} --seed s --no-guess --no-touch --plain --ascii`);
	expect(request).toMatchObject({opening: {type}, seed: 's', overrides: {pointer: 'mouse', ascii: true}});
});

test('a flag that can change nothing is named in a notice', async () => {
	expect((await requestFor(`${gameId} --no-guess`)).notice).toMatch(/^--no-guess has no effect/);
	expect((await requestFor('daily --seed s --time-limit 9')).notice).toMatch(/^--seed and --time-limit have no effect/);
	expect((await requestFor('daily --plain')).notice).toBeUndefined();
});

test("a seeded preset does not depend on the player's no-guess setting", async () => {
	expect((await requestFor('expert --seed s')).overrides).toEqual({
		noGuess: false,
		noGuessLevel: 0,
		standard: false,
		judged: false,
	});
	expect((await requestFor('expert')).overrides).toEqual({});
});

test.each(['007', '1e3', '-5', '-abc', 'true', 'a=b', ' a b ', '"a"', "'a'", '\u001B[2J\n'])(
	'the seed %j is kept as typed',
	async seed => {
		expect((await parseArguments(['--seed', seed])).flags).toEqual({seed});
		expect((await parseArguments([`--seed=${seed}`])).flags).toEqual({seed});
	},
);

test('a refusal goes to standard error with status 2, in 7 bits with --ascii', () => {
	expect(run('café.txt', '--ascii')).toMatchObject({
		status: 2,
		stdout: '',
		stderr: 'Cannot read "caf?.txt": there is no such file.\n',
	});
});

test('-h and --version answer with any command', () => {
	expect(run('generate', '-h')).toMatchObject({status: 0, stdout: expect.stringContaining('--time-limit SECONDS')});
	expect(run('--version')).toMatchObject({status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/)});
});
