import {expect, test} from 'vitest';
import {playOf} from '../../source/app/play/screen.js';
import {cellName} from '../../source/board/coordinates.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {delveSightOf} from '../../source/modes/delve/rules/index.js';
import {Storage} from '../../source/storage/storage.js';
import {soundMove} from '../delve/player.js';

function talk(opening, seed = 'lines') {
	const dialogue = dialogueFor({opening, seed, overrides: {}}, new Storage(undefined), {
		isTerminal: false,
		columns() {},
	});
	const opened = dialogue.open().join('\n');
	const say = (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
	return {opened, say, run: () => playOf(dialogue.state).run};
}

function wordsFor(run, move) {
	const tile = cell => cellName(delveSightOf(run).room, cell);
	if (move.type === 'go') return `go ${cellName(run.plan, move.room)}`;
	if (move.type === 'descend') return `descend ${move.way + 1}`;
	if (move.type === 'use') return `probe ${tile(move.target.cell)}`;
	if (move.type !== 'act') return `${move.type} ${tile(move.cell)}`;
	return [move.verb, ...(move.values ?? []).map(value => value + 1)].join(' ');
}

test('a floor is played by lines, with each choice listed before it is typed', () => {
	const {opened, say, run} = talk({type: 'start-delve', wish: {floorSize: 2}, isAtOnce: true});
	let heard = opened;
	while (run().depth === 1) {
		const words = wordsFor(run(), soundMove(run(), true));
		if (/^(take|buy|descend)/.test(words)) expect(say('choices')).toContain(`${words}: `);
		const before = run();
		heard += `\n${say(words)}`;
		expect(run(), words).not.toBe(before);
	}
	expect(heard).toMatch(/^Leap! \+\d+ gold/m);
	expect(heard).toMatch(/^descend 2: The /m);
	expect(heard).toMatch(/floor 2\. The \w+ holds the stairs\./);
	expect(say('give up', 'y')).toMatch(/^Gold: \d+ earned: .*leaps \d+[\s\S]*^Seed: lines \(practice\)/m);
	expect(say('replay')).toMatch(/^Replay: \d+ moves\.[\s\S]*floor 2\. /m);
	expect(say('stats')).toMatch(/^ *Practice +1 +0 +0 +2$/m);
});

test('a hero is chosen by name, and each slip has its own answer', () => {
	const {opened, say, run} = talk({type: 'start-delve'});
	expect(opened).toMatch(/Take the Squire\.[\s\S]*^2: Squire\. /m);
	expect(say('scholar', 'rank', '4', 'done', 'seed', 'type', 'Oak', 'start')).toMatch(/^Take one relic/m);
	expect(run().seed).toBe('Oak');
	const before = run();
	expect(delveSightOf(before)).toMatchObject({hero: {id: 'scholar'}, rank: 4});
	expect(say('later', 'take 9')).toMatch(/^Take one of the 2 relics/);
	expect(say('take x')).toMatch(/^Give its number/);
	expect(say('buy 1')).toMatch(/^Nothing is on offer/);
	expect(say('pick a1')).toMatch(/^Pick is the Rogue's\. Yours is Tally\./);
	expect(say('tally')).toMatch(/^Tally needs a target\. Type tally row 3/);
	expect(run()).toBe(before);
});
