import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {presets} from '../../source/game/setup.js';
import {recordingOf, usualPointerMoves} from '../formats.js';
import {figure, median, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game} from './shared.js';

/** `shows` is what a screen must have written. The rest are timed until they end. SEED is new in each round. */
const cases = [
	{words: '--version'},
	{words: 'expert', shows: 'MENU'},
	{words: 'expert --seed SEED', shows: 'MENU'},
	{words: '', shows: 'key'},
	{words: 'drill --seed SEED', shows: 'MENU'},
	{words: 'dungeon --seed SEED', shows: 'MENU'},
	{words: 'delve --hero rogue --seed SEED', shows: 'MENU'},
	{words: 'room liar --grade 3 --seed SEED', shows: 'MENU'},
	{words: 'generate room liar --grade 3 --seed SEED'},
	{words: 'analyze expert.rawvf'},
];

const recording = recordingOf(presets.expert, usualPointerMoves);

async function launch(command: readonly string[], shows?: string): Promise<number> {
	const probe = new Probe(command, {prepare: home => writeFileSync(path.join(home, 'expert.rawvf'), recording)});
	const endedAt = await (shows ? probe.sendUntil('', shows).then(() => probe.lastByteAt) : probe.exited);
	await probe.close();
	return endedAt - probe.startedAt;
}

/** They are launched in turn, so that a slow spell of the machine falls on all alike. */
export async function run(): Promise<void> {
	const bare: number[] = [];
	const ours = cases.map(each => ({...each, times: [] as number[]}));
	for (let round = 0; round < 21; round++) {
		bare.push(await launch([process.execPath, '-e', '0']));
		for (const {words, shows, times} of ours) {
			const given = words.replace('SEED', `bench${round}`).split(' ').filter(Boolean);
			times.push(await launch([...game, ...given], shows));
		}
	}
	const rowOf = (name: string, times: number[]): string[] => [
		`\`${name.trim()}\``,
		`${figure(median(times))} ms`,
		`${(median(times) / median(bare)).toFixed(1)} x`,
	];
	printTable(
		'From launch until it is on the screen, or has ended',
		['Launch', 'Median', 'Against `node -e 0`'],
		[rowOf('node -e 0', bare), ...ours.map(({words, times}) => rowOf(`minedelve ${words}`, times))],
	);
}
