import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {playOf} from '../source/app/play/screen.js';
import {runViewerOf} from '../source/app/replay/state/run-viewer.js';
import {launchStore} from '../source/commands/launch.js';
import {anyReplayFrom, readContent} from '../source/formats/index.js';
import {nextBotMove} from '../source/modes/dungeon/bots/reasoner.js';
import type {RunPlay} from '../source/modes/dungeon/stored.js';
import {kindOf} from '../source/storage/session.js';
import {Storage} from '../source/storage/storage.js';
import {figure, mean, millisecondsOf, printTable} from './measure.js';

const moves = 3000;
const window = 300;
const outlets = {ring() {}, vibrate() {}, copy() {}, quit() {}};

/** The bot's run through the reducer and the disk: the CPU time of each move, and the stored replay if it is recorded. */
function played(isRecorded: boolean): {times: number[]; file?: Buffer} {
	const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-bench-'));
	const request = {opening: {type: 'start-run'}, seed: 'replays', overrides: {}} as const;
	const store = launchStore(request, new Storage(folder), outlets, {width: 80, height: 24});
	const play = (): RunPlay => playOf(store.getState()) as RunPlay;
	const kind = Object.assign(kindOf(play()), {hasFrames: isRecorded});
	const times = Array.from({length: moves}, () => {
		const move = nextBotMove(play().run);
		const before = process.cpuUsage();
		store.dispatch({type: 'press', action: {type: 'run-move', move}});
		const {user, system} = process.cpuUsage(before);
		return (user + system) / 1000;
	});
	store.dispatch({type: 'abandon'});
	const file = readFileSync(path.join(folder, 'replays', `${play().run.id}.json`));
	Object.assign(kind, {hasFrames: true});
	rmSync(folder, {recursive: true});
	return {times, ...(isRecorded && {file})};
}

export async function run(): Promise<void> {
	const [bare, {times, file = Buffer.alloc(0)}] = [played(false), played(true)];
	const ends = (all: number[]): string[] => [all.slice(0, window), all.slice(-window)].map(part => figure(mean(part)));
	printTable(
		`A saved move in a dungeon run of ${moves}, mean ms of CPU`,
		['', `First ${window}`, `Last ${window}`],
		[
			['Without a replay', ...ends(bare.times)],
			['With its frame', ...ends(times)],
		],
	);
	const opening = millisecondsOf(() => {
		const replay = anyReplayFrom(readContent(file));
		if ('frames' in replay) runViewerOf(replay).frameAt(moves);
	});
	const parsing = millisecondsOf(() => JSON.parse(file.toString()));
	printTable(
		'Its replay',
		['Bytes a move', 'Opening it at its end, ms', 'JSON.parse alone, ms'],
		[[file.length / moves, opening, parsing].map(figure)],
	);
}
