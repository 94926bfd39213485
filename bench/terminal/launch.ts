import {figure, median, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game} from './shared.js';

const cases = [
	{name: 'Expert', words: ['expert'], target: '3.0 x'},
	{name: 'Expert with a flag', words: ['expert', '--seed', 'bench'], target: ''},
	{name: 'A dungeon', words: ['dungeon', '--seed', 'bench'], target: ''},
];

async function bareLaunch(): Promise<number> {
	const probe = new Probe([process.execPath, '-e', '0']);
	const time = (await probe.exited) - probe.startedAt;
	await probe.close();
	return time;
}

async function launch(words: readonly string[]): Promise<number> {
	const probe = new Probe([...game, ...words]);
	await probe.sendUntil('', 'MENU');
	await probe.sendUntil('l');
	const time = probe.lastByteAt - probe.startedAt;
	await probe.close();
	return time;
}

/** They are launched in turn, so that a slow spell of the machine falls on all alike. */
export async function run(): Promise<void> {
	const bare: number[] = [];
	const ours = cases.map(each => ({...each, times: [] as number[]}));
	for (let round = 0; round < 21; round++) {
		bare.push(await bareLaunch());
		for (const {words, times} of ours) times.push(await launch(words));
	}
	const rows = ours.map(({name, times, target}) => [
		name,
		`${figure(median(times))} ms`,
		`${(median(times) / median(bare)).toFixed(2)} x`,
		target,
	]);
	const head = ['Launch', 'Median', 'Against `node -e 0`', 'Target'];
	printTable('From launch to an answered key', head, [['`node -e 0`', `${figure(median(bare))} ms`, '', ''], ...rows]);
}
