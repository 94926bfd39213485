import {setTimeout as pause} from 'node:timers/promises';
import {printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game, using} from './shared.js';

async function idling(probe: Probe, keys: string): Promise<string> {
	if (keys !== '') await probe.time(keys);
	const count = (): number[] => [probe.writes, probe.bytes, probe.status('voluntary_ctxt_switches')];
	// V8 tidies its heap once, some seconds after a launch.
	await pause(12_000);
	const before = count();
	await pause(5000);
	const [writes, bytes, wakes] = count().map((value, index) => value - (before[index] ?? 0));
	return `${writes} writes, ${bytes} bytes, ${wakes} wake-ups`;
}

export async function run(): Promise<void> {
	const cases = [
		{name: 'Clock running', keys: ' '},
		{name: 'Still screen', keys: ''},
		{name: 'Paused after a hint', keys: ' iyp'},
	];
	const rows = cases.map(async ({name, keys}) => [
		name,
		await using(new Probe([...game, 'expert']), 'MENU', probe => idling(probe, keys)),
	]);
	printTable('Five seconds idle', ['Screen', 'Work done'], await Promise.all(rows));
}
