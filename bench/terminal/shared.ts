import {mkdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {versionOf} from '../../source/formats/migration.js';
import {type Game, newGame, playMove} from '../../source/game/game.js';
import {presets} from '../../source/game/setup.js';
import {recordsFormat, withPlay} from '../../source/storage/records.js';
import {Storage} from '../../source/storage/storage.js';
import type {Probe} from '../probe.js';

export const game = [process.execPath, path.resolve(process.env.MINEDELVE_PROGRAM ?? 'dist/cli.js')];

/** Waits until the program shows some text and falls quiet, and ends it after the work. */
export async function using<Value>(
	probe: Probe,
	ready: string,
	work: (probe: Probe) => Promise<Value>,
): Promise<Value> {
	try {
		await probe.sendUntil('', ready);
		await probe.quiet(200);
		return await work(probe);
	} finally {
		await probe.close();
	}
}

export function dealtExpert(): Game {
	return playMove(newGame({...presets.expert, noGuess: false}, 'bench'), {type: 'dig', cell: 0}).game;
}

/** Records of so many games, spread over so many kinds of board. */
export function writeRecords(home: string, games: number, kinds: number): void {
	let {records} = new Storage(undefined).load('2030-01-01');
	const dealt = dealtExpert();
	for (let index = 0; index < games; index++) {
		const setup = {...dealt.setup, width: 30 + Math.floor((index % kinds) / 50), mines: 60 + (index % 50)};
		const finished = {
			...dealt,
			id: `game${index}`,
			setup,
			status: index < kinds || index % 3 ? 'won' : 'lost',
			elapsed: 90_000 + index,
		} as const;
		records = withPlay(records, {kind: 'game', game: finished, cursor: 0, revision: 1}, '2030-01-01');
	}
	mkdirSync(path.join(home, 'minedelve'));
	writeFileSync(
		path.join(home, 'minedelve', 'records.json'),
		JSON.stringify({version: versionOf(recordsFormat.migrations), ...records}),
	);
}
