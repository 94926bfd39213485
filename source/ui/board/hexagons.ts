import {rememberAll} from '../../app/remember-last.js';
import type {Point, Size} from '../../board/grid.js';
import {type Colour, mixed, white} from '../../terminal/colours.js';
import {type Pen, paperOf, type Rectangle, styleOf} from '../../terminal/surface.js';
import {textRow} from './grid-frame.js';
import type {Ground, Stone} from './ground.js';
import type {Brush, TileLook} from './tile-looks.js';
import {isRaised, type Spot} from './tile-painter.js';
import {cursorOn, paintSign} from './tile-signs.js';

// A hexagon stands on its point. The first column of its box is mortar, so that its text is in the middle of the rest,
// and its points reach into the rows of the boxes above and below.

/** Half of a character, from the left of a box and the top of its text; how much of it is covered; and how it is lit, from -1 to 1. */
type Pixel = readonly [x: number, y: number, share: number, light: number];

const samples = [0.125, 0.375, 0.625, 0.875];
/** Half of the mortar between two sloping sides, in pixels. */
const seam = 0.42;

const pixelsOf = rememberAll((width: number, height: number): Pixel[] => {
	const [across, down] = [width / 2, 2 * height];
	// Rows lie `down` apart, so a point is as much higher than that as a shoulder is lower.
	const rise = Math.min(across * 0.55, down * 0.42);
	const depthAt = (x: number, y: number): number =>
		down / 2 + rise * (0.5 - Math.abs(x - across - 0.5) / across) - Math.abs(y - 1) - seam;
	const pixels: Pixel[] = [];
	for (let y = -down; y <= down; y++) {
		for (let x = 1; x < width; x++) {
			const inside = samples.flatMap(dx => samples.filter(dy => depthAt(x + dx, y + dy) > 0));
			const isRim = depthAt(x + 0.5, y + 0.5) < 1 && y !== 0 && y !== 1;
			// Sharpened, or a small hexagon would be a blur.
			const share = y === 0 || y === 1 ? 1 : Math.min(1, (1.5 * inside.length) / samples.length ** 2 - 0.2);
			if (share > 0) pixels.push([x, y, share, isRim ? -Math.sign(y) : 0]);
		}
	}
	return pixels;
});

type Face = {readonly box: Rectangle; readonly tile: TileLook; readonly isRaised: boolean};

/** Sloping sides are shaded by how much of each pixel they cover, which is what makes so few pixels look straight. */
function paintFaces(pen: Pen, faces: readonly Face[], cell: Size, top: number, {look}: Brush): void {
	const pixels = pixelsOf(cell.width, cell.height);
	const mortar = look.theme.paper;
	const rows = new Map<number, [Colour, Colour][]>();
	for (const {box, tile, isRaised} of faces) {
		const paper = paperOf(tile.style);
		const shades =
			isRaised && look.depth > 256
				? [mixed(paper, mortar, 0.22), paper, mixed(paper, white, 0.12)]
				: [paper, paper, paper];
		for (const [x, y, share, light] of pixels) {
			const row = box.y + textRow(cell.height) + (y >> 1);
			const line = rows.get(row) ?? [];
			const halves = line[box.x + x] ?? [0, 0];
			// Among 256 colours a faint shade would be another hue.
			halves[y & 1] = mixed(
				halves[y & 1] || mortar,
				shades[light + 1] as Colour,
				look.depth > 256 ? share : Math.round(share),
			);
			line[box.x + x] = halves;
			rows.set(row, line);
		}
	}
	// A half that no hexagon touches has no colour, and shows the panel or the card behind.
	const paintRow = (y: number, line: [Colour, Colour][]): void =>
		line.forEach(([upper, lower], x) => {
			if (upper === lower) pen(x, y, ' ', styleOf(0, upper));
			else pen(x, y, lower ? '▄' : '▀', lower ? styleOf(lower, upper) : styleOf(upper));
		});
	for (const [y, line] of rows) if (y >= top) paintRow(y, line);
}

/** The side that rises to the point, and the one that falls from it, by their length. */
const slopes = [
	['/', '\\'],
	[".'", "'."],
	[".-'", "'-."],
	["_.-'", "'-._"],
	["_.--'", "'--._"],
];

/** Without shades to fill them with, hexagons are drawn in line. */
function paintOutline(pen: Pen, {box: {x, y, width, height}, tile}: Face, {look}: Brush): void {
	const style = styleOf(look.theme.tones.grey);
	const [rising, falling] = slopes[width / 2 - 2] ?? [];
	for (let row = y; row < y + Math.max(1, height - 1); row++) {
		pen(x + 1, row, ' '.repeat(width - 1), styleOf(0, paperOf(tile.style)));
		for (const side of [x, x + width]) pen(side, row, '│', style);
	}
	if (height === 1) return;
	pen(x + 1, y - 1, `${rising} ${falling}`, style);
	pen(x + 1, y + height - 1, `${falling} ${rising}`, style);
}

/** One row has no height for a point, so there a hexagon lies on its side, with a point at each end. */
function paintLozenge(pen: Pen, {box: {x, y}, tile}: Face): void {
	const paper = paperOf(tile.style);
	pen(x, y, '◀  ▶', styleOf(paper));
	pen(x + 1, y, '  ', styleOf(0, paper));
}

/** An open hexagon must stand out from the mortar too. */
function lifted(ground: Ground): Ground {
	return {...ground, open: mixed(ground.open, ground.hidden, 0.16)};
}

/** Paints the floor of a room of hexagons, no higher than the row `top`. */
export function paintHexagons(pen: Pen, spots: readonly Spot[], top: number, brush: Brush, stone: Stone): void {
	const {look} = brush;
	const groundAt = ([x, y]: Point): Ground => lifted(stone.groundAt(x, y));
	const faces = spots.map(({box, seen, point, isCursor, lookOf}): Face => {
		const tile = lookOf(seen, groundAt(point));
		const shown = seen.state === 'rock' ? {...tile, text: '#'} : tile;
		return {box, tile: isCursor ? cursorOn(shown, brush, 0, false) : shown, isRaised: isRaised(seen)};
	});
	const [first] = faces;
	const hasShades = first && look.hasShades;
	if (hasShades && first.box.height === 1) for (const face of faces) paintLozenge(pen, face);
	else if (hasShades) paintFaces(pen, faces, first.box, top, brush);
	else for (const face of faces) paintOutline(pen, face, brush);
	for (const {box, tile} of faces) paintSign(pen, {...box, x: box.x + 1, width: box.width - 1}, tile);
}
