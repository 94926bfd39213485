import {outlookOf} from '../../source/modes/delve/rules/bots/bot.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import {playRun} from '../../source/run/runs.js';
import {keys} from '../../test/support/terminal.js';
import {delveUntil, makeMove, resumed, settled} from './staging.js';
import {type Frame, snapshotOf} from './svg.js';

/** A guardian's room from the door to its fall, the relics that it leaves, and the ways down. */
export async function film(): Promise<Frame[]> {
	let run = delveUntil({seed: 'film89', hero: 'scholar'}, ({room}) => room.type === 'stairs');
	const terminal = await resumed(run);
	const frames: Frame[] = [];
	const record = async (wait: number, milliseconds: number, sent = ''): Promise<void> => {
		await settled(terminal, sent, wait);
		frames.push({...snapshotOf(terminal.screen), milliseconds});
	};
	await record(0, 1800);
	const bot = clever();
	for (let outlook = outlookOf(run); !outlook.sight.room.isCleared; outlook = outlookOf(run)) {
		const move = await makeMove(terminal, bot, outlook);
		run = playRun(run, move).run;
		for (const wait of [90, 120, 120]) await record(wait, 120);
		await record(400, move.type === 'dig' ? 1300 : 700);
	}
	if (!terminal.text().includes('PASS')) await record(250, 0, keys.enter);
	await record(0, 1400);
	await record(100, 1400, keys.right);
	await settled(terminal, keys.enter);
	if (!terminal.text().includes('MENU')) await settled(terminal, keys.escape);
	await record(250, 3000, '>');
	return frames;
}
