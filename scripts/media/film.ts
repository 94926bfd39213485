import {playDelve} from '../../source/modes/delve/rules/index.js';
import {keys} from '../../test/support/terminal.js';
import {delveUntil, makeMove, resumed, settled} from './staging.js';
import {type Frame, snapshotOf} from './svg.js';

const frameTime = 130;

/** A guardian's last board, blow by blow, and the relics that it leaves. */
export async function film(): Promise<Frame[]> {
	let run = delveUntil(
		{seed: 'film', hero: 'scholar'},
		({depth, room, fight}) => depth === 2 && room === 'den' && fight?.phase === 2 && fight.phases === 2,
	);
	const terminal = await resumed(run);
	const frames: Frame[] = [];
	const record = async (wait: number, milliseconds: number, sent = ''): Promise<void> => {
		await settled(terminal, sent, wait);
		frames.push({...snapshotOf(terminal.screen), milliseconds});
	};
	await record(0, 1800);
	while (!run.fight?.isWon) {
		run = playDelve(run, await makeMove(terminal, run)).run;
		for (let frame = 0; frame < 14; frame++) await record(frameTime, frameTime);
		await record(900, 1400);
	}
	await record(250, 1400, keys.enter);
	await record(100, 2000, keys.right);
	return frames;
}
