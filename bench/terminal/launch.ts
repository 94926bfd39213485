import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {roomCodeOf} from '../../source/formats/room-code.js';
import {presets} from '../../source/game/setup.js';
import {newRoomGame} from '../../source/room/game.js';
import {recordingOf, usualPointerMoves} from '../formats.js';
import {figure, median, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game} from './shared.js';

/** `shows` is what a screen must have written. The rest are timed until they end. SEED is new in each round. */
type Case = {readonly words: string; readonly shows?: string};

const screens: readonly Case[] = [
	{words: 'expert', shows: 'MENU'},
	{words: '255 255 10000 --seed SEED', shows: 'MENU'},
	{words: '', shows: 'key'},
	{words: 'daily', shows: 'MENU'},
	{words: 'path', shows: 'MENU'},
	{words: 'drill --seed SEED', shows: 'MENU'},
	{words: 'dungeon --seed SEED', shows: 'MENU'},
	{words: 'delve', shows: 'Squire'},
	{words: 'delve --hero rogue --seed SEED', shows: 'MENU'},
	{words: 'room liar --grade 3 --seed SEED', shows: 'MENU'},
	{words: 'CODE', shows: 'MENU'},
	{words: 'replay expert.rawvf', shows: 'Replay'},
	{words: 'expert --plain', shows: 'Welcome'},
];

const commands: readonly Case[] = [
	{words: '--version'},
	{words: '--help'},
	{words: 'stats'},
	{words: 'keys'},
	{words: 'codex'},
	{words: 'generate expert --no-guess --seed SEED'},
	{words: 'generate room liar --grade 3 --seed SEED'},
	{words: 'generate drill 1-2-1 --seed SEED'},
	{words: 'generate path'},
	{words: 'generate dungeon --seed SEED'},
	{words: 'generate delve --seed SEED'},
	{words: 'bot expert --count 1 --seed SEED'},
	{words: 'bot dungeon --count 1 --depth 1 --seed SEED'},
	{words: 'bot delve --count 1 --depth 1 --seed SEED'},
	{words: 'analyze expert.rawvf'},
	{words: 'analyze CODE'},
];

async function launch(command: readonly string[], recording: Uint8Array, shows?: string): Promise<number> {
	const probe = new Probe(command, {prepare: home => writeFileSync(path.join(home, 'expert.rawvf'), recording)});
	const endedAt = await (shows ? probe.sendUntil('', shows).then(() => probe.lastByteAt) : probe.exited);
	await probe.close();
	if (!shows && probe.exitCode !== 0) throw new Error(`${command.join(' ')} failed: ${probe.textSince('\u0000')}`);
	return endedAt - probe.startedAt;
}

/** They are launched in turn, so that a slow spell of the machine falls on all alike. */
async function compare(title: string, cases: readonly Case[], rounds: number): Promise<void> {
	const recording = recordingOf(presets.expert, usualPointerMoves);
	const code = roomCodeOf(newRoomGame({rules: ['liar'], grade: 3}, 'bench', 'bench').play.room);
	const bare: number[] = [];
	const ours = cases.map(each => ({...each, times: [] as number[]}));
	for (let round = 0; round < rounds; round++) {
		for (const {words, shows, times} of ours) {
			const given = words.replace('SEED', `bench${round}`).replace('CODE', code).split(' ').filter(Boolean);
			bare.push(await launch([process.execPath, '-e', '0'], recording));
			times.push(await launch([...game, ...given], recording, shows));
		}
	}
	const rowOf = (name: string, times: number[]): string[] => [
		`\`${name.trim()}\``,
		`${figure(median(times))} ms`,
		`${(median(times) / median(bare)).toFixed(1)} x`,
	];
	printTable(
		`${title}: the median of ${rounds}`,
		['Launch', 'Time', 'Against `node -e 0`'],
		[rowOf('node -e 0', bare), ...ours.map(({words, times}) => rowOf(`minedelve ${words}`, times))],
	);
}

export function run(full: boolean): Promise<void> {
	return compare('From launch until it is on the screen', screens, full ? 21 : 9);
}

export const printing = {
	run: (full: boolean): Promise<void> => compare('From launch until it has ended', commands, full ? 21 : 7),
};
