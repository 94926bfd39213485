import type {Size} from '../board/grid.js';
import {type Colour, luminance, mixed} from '../terminal/colours.js';
import type {Look} from './look.js';
import type {Picture} from './pictures/picture.js';

const small = [
	'#...#.#.#..#.###.##..###.#...#...#.###',
	'##.##.#.##.#.#...#.#.#...#...#...#.#..',
	'#.#.#.#.#.##.##..#.#.##..#...#...#.##.',
	'#...#.#.#..#.#...#.#.#...#....#.#..#..',
	'#...#.#.#..#.###.##..###.###...#...###',
];

const large = [
	'###...###.####.###...##.######.######..######.###....###..###.######',
	'.###.###...##...###..#...##..#..##..##..##..#..##.....##...#...##..#',
	'.#######...##...####.#...##.....##..##..##.....##.....##...#...##...',
	'.#.###.#...##...#.####...####...##..##..####...##......##.#....####.',
	'.#..#..#...##...#..###...##.....##..##..##.....##......##.#....##...',
	'.#.....#...##...#...##...##..#..##..##..##..#..##..#....##.....##..#',
	'###...###.####.###...#..######.######..######.######....##....######',
];

/** The name, in the largest letters that fit, glowing like iron in a forge. */
export function logoFor(room: Size, {theme, ascii}: Look): Picture | undefined {
	const [top, bottom] = luminance(theme.paper) > 0.5 ? [0xc07818, 0x7a2810] : [0xffe9a8, 0xe0701f];
	const choices = [
		[large, 2, 2],
		[large, 1, ascii ? 2 : 1],
		[small, 1, ascii ? 2 : 1],
	] as const;
	const pictures = choices.map(([rows, across, down]): Picture => {
		// The odd half row goes above the letters, which keeps them off the screen's edge.
		const margin = (rows.length * down) % 2;
		const colourAt = (x: number, y: number): Colour | undefined => {
			const row = Math.floor((y - margin) / down);
			return rows[row]?.[Math.floor(x / across)] === '#' ? mixed(top, bottom, row / (rows.length - 1)) : undefined;
		};
		return {
			width: (rows[0]?.length ?? 0) * across,
			height: Math.ceil((rows.length * down) / 2),
			colourAt,
			isSolid: true,
		};
	});
	return pictures.find(({width, height}) => width <= room.width - (width > 100 ? 20 : 0) && height <= room.height);
}
