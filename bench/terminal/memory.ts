import {printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {memoryOfDelve} from './light.js';
import {game, using} from './shared.js';

/** Games, hints, flags and the menu, over and over; the resident size in MB after each quarter of the keys. */
async function memory(probe: Probe, keys: number): Promise<number[]> {
	const round = [
		' ',
		...Array<string[]>(5).fill(['llll', 'kkkk', 'hhhh', 'jjjj']).flat(),
		'\tf',
		'ff',
		'iy',
		'i',
		'q',
		'\r',
		'?',
		'q',
		'ny',
	];
	const sizes: number[] = [];
	for (let sent = 0; sent < keys; ) {
		for (const burst of round) await probe.sendUntil(burst);
		sent += round.join('').length;
		if (sent >= (keys * (sizes.length + 1)) / 4) sizes.push(probe.status('VmRSS') / 1024);
	}
	return [...sizes, probe.status('VmHWM') / 1024];
}

export async function run(full: boolean): Promise<void> {
	const keys = full ? 100_000 : 30_000;
	const sizes = await using(new Probe([...game, 'expert']), 'MENU', probe => memory(probe, keys));
	const shown = sizes.map(size => size.toFixed(0));
	printTable(
		'Memory in play, threads included',
		['Keys on Expert', 'MB by quarters', 'Peak'],
		[[String(keys), shown.slice(0, -1).join(', '), `${shown.at(-1)} MB`]],
	);
}

export const inDelve = {
	async run(full: boolean): Promise<void> {
		const [rooms, ...sizes] = await memoryOfDelve(full ? 9 : 5);
		printTable(
			'Memory in a delve at 140x40, threads included',
			['Rooms', 'At the end', 'Peak'],
			[[String(rooms), ...sizes.map(size => `${size.toFixed(0)} MB`)]],
		);
	},
};
