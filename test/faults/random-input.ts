import {randomFrom} from '../../source/board/random.js';
import {keys, type Terminal} from '../support/terminal.js';

const csi = '\u001B[';
const moves = [keys.up, keys.down, keys.left, keys.right, ...'hjkl\t'];
const rarerKeys = [
	...'fcaimpLowyegsrn?>:dDF0123456789+-=x\u007F地é\0\u001C',
	...['5~', '6~', 'H', 'F', 'Z'].map(end => csi + end),
];
const commands = ['DA1', 'FB2', 'dig c3', 'chord D4', 'go ZZ999', 'DA0', 'D', 'F3', '', 'constructor', '雷'.repeat(70)];
const unknown = ['1;5P', '15~', '[A', 'I', '?62;4c', '<35;9;9M', '<0;0;0M', '<0;99999999999999999999;1M', 'M\u007F~~'];
const pastes = ['DA1\r', '', '\u001B[2J\u0003q', 'e\u0301 💣 \u202E', 'Some words of a page.\n'.repeat(99)];
const sizes = [
	[1, 1],
	[39, 50],
	[200, 19],
	[40, 20],
	[40, 20],
	[49, 25],
	[56, 50],
	[80, 24],
	[80, 24],
	[200, 50],
];

/** Seeded inputs of every kind that a terminal sends. */
export function randomInputs(seed: string) {
	const random = randomFrom(seed);
	const below = (limit: number) => random.below(limit);
	const oneOf = choices => choices[below(choices.length)];

	/** Half of all taps are aimed at something written, so that buttons are hit as often as cells. */
	const placeOn = (terminal: Terminal) => {
		const y = below(terminal.screen.rows);
		const words = below(2) === 0 ? [...terminal.lines()[y].matchAll(/\w/g)] : [];
		return `${(words.length > 0 ? oneOf(words).index : below(terminal.screen.cols)) + 1};${y + 1}`;
	};
	const tap = (terminal: Terminal) => {
		const report = `${csi}<${oneOf([0, 0, 0, 1, 2])};${placeOn(terminal)}`;
		return `${report}M${report}m`;
	};
	const kinds = [
		[25, () => oneOf(moves)],
		[10, () => oneOf([' ', keys.enter])],
		[28, () => oneOf(rarerKeys)],
		[2, () => oneOf(['q', keys.escape + keys.escape + keys.up])],
		[3, () => `:${oneOf(commands)}\r`],
		[22, tap],
		[5, terminal => `${csi}<${oneOf([64, 65, 66, 67, 68])};${placeOn(terminal)}M`],
		[3, () => oneOf([csi + oneOf(unknown), '\u001B]11;rgb:0/0/0\u0007', '\u001BOP'])],
		[2, () => `${csi}200~${oneOf(pastes)}${csi}201~`],
	].flatMap(([weight, make]) => Array(weight).fill(make));

	return {
		below,
		bytesFor: (terminal: Terminal): string => oneOf(kinds)(terminal),
		size: (): [number, number] => (below(2) === 0 ? oneOf(sizes) : [36 + below(100), 18 + below(40)]),
	};
}
