import {cpSync} from 'node:fs';
import {afterEach, expect, test} from 'vitest';
import {playOf} from '../../source/app/play/screen.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {delveSightOf} from '../../source/modes/delve/rules/index.js';
import {commandFor} from '../../source/modes/delve/state/commands.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {blowsIn, soundMove, tileName} from './scenes.js';

afterEach(cleanUp);

function talk(opening, seed = 'lines') {
	const dialogue = dialogueFor({opening, seed, overrides: {}}, new Storage(undefined), {
		isTerminal: false,
		columns() {},
	});
	const opened = dialogue.open().join('\n');
	const say = (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
	return {opened, say, run: () => playOf(dialogue.state).run};
}

test('a floor is played by lines, with each choice listed before it is typed', () => {
	const {opened, say, run} = talk({type: 'start-delve', wish: {floorSize: 2}, isAtOnce: true});
	let heard = opened;
	while (run().depth === 1) {
		const move = soundMove(run());
		const choice = delveSightOf(run()).choices.find(each => JSON.stringify(each.move) === JSON.stringify(move));
		const words = choice ? commandFor(choice, run().floor.plan) : `dig ${tileName(run(), move.cell)}`;
		if (choice) expect(heard.split(/^> .*$/m).at(-1)).toContain(`${words}: `);
		const before = run();
		heard += `\n> ${words}\n${say(words)}`;
		expect(run(), words).not.toBe(before);
	}
	expect(heard).toMatch(/^Rat: health (\d+) of \1\. Bites in \d moves\./m);
	expect(heard).toMatch(/^Leaps on the board: 2/m);
	expect(say('give up', 'y')).toMatch(/^Fights: \d+ won[\s\S]*^Seed: lines \(practice\)/m);
	expect(say('replay')).toMatch(/^Replay: \d+ moves\.[\s\S]*floor 2\. /m);
});

test('a hero is chosen by name, and each slip has its own answer', () => {
	const {opened, say, run} = talk({type: 'start-delve'});
	expect(opened).toMatch(/Take the Squire\.[\s\S]*^2: Squire\. /m);
	expect(say('scholar', 'rank', '4', 'done', 'seed', 'type', 'Oak', 'start')).toMatch(/You are the Scholar/);
	const before = run();
	expect(before).toMatchObject({seed: 'Oak', hero: 'scholar', rank: 4});
	expect(say('take x')).toMatch(/^Give its number/);
	expect(say('shop')).toMatch(/^Nothing is on offer/);
	expect(say('go north')).toMatch(/^The doors stay shut/);
	expect(say('head')).toMatch(/^There is no other head/);
	expect(say('tally')).toMatch(/^Tally needs a target\. Type tally B3/);
	expect(say(`here ${tileName(before, blowsIn(before)[0].cell)}`)).toMatch(/Leaps of 2 to 6 clues strike for \d+, /);
	expect(run()).toBe(before);
});

test('a delve from before the duels says so, on the first launch alone', () => {
	const folder = scratchFolder();
	cpSync('test/fixtures/1.0-delve/stored/vault/minedelve', folder, {recursive: true});
	const launch = () => {
		const host = {opening: {type: 'start-delve'}, overrides: {}};
		const dialogue = dialogueFor(host, new Storage(folder), {isTerminal: true, columns: () => 80});
		return [...dialogue.open(), ...dialogue.answer(''), ...dialogue.answer('quit')].join(' ');
	};
	expect([launch(), launch()].map(said => said.split('The delve has new rules').length - 1)).toEqual([1, 0]);
});
