import type {Size} from '../board/grid.js';
import {type Colour, mixed} from '../terminal/colours.js';
import {attributesOf, bold, inkOf, inverse, type Pen, paperOf, styleOf} from '../terminal/surface.js';
import type {TileWindow} from '../views/play/board-view.js';
import {plainTile, type Role, type TileView} from '../views/play/tile.js';
import {textColumn, textRow} from './grid-frame.js';
import {edgeOf, type GridMetrics, hasSeam} from './grid-metrics.js';
import {type Ground, legibleStyle, type Stone} from './ground.js';
import type {Look} from './look.js';
import type {Picture} from './pictures/picture.js';
import {paintMonster, paintThing, tileFigure} from './pictures/tile-figures.js';
import {paintTexture} from './texture.js';
import {patchStyle} from './themes/theme.js';
import {type Brush, type Tile, tileLook} from './tile-looks.js';
import {paintHatching, paintLinks, paintRelief, paintRing, plated, ringStyle} from './tile-shapes.js';

export const tileSizes: readonly Size[] = [
	{width: 2, height: 1},
	{width: 3, height: 1},
	{width: 4, height: 2},
	{width: 5, height: 2},
	{width: 6, height: 3},
	{width: 7, height: 3},
	{width: 9, height: 4},
	{width: 11, height: 5},
];

/** Changes how a tile at a point of the board looks, for the moment. */
export type Effect = (drawn: Tile, brush: Brush, x: number, y: number) => Tile;

export type Scenery = {
	readonly stone: Stone;
	readonly effect?: Effect | undefined;
	/** The picture of the monster that is known to be on a tile. */
	readonly figureOn?: ((tile: TileView) => Picture | undefined) | undefined;
};

const widestMark = 5;
const blanks = Array.from({length: 12}, (_, width) => ' '.repeat(width));

/** A tile's text between its brackets, all within the tile: where one bracket must go, it is the closing one. */
function bracketed({text, brackets = ''}: Tile, width: number): string {
	const [opening = '', closing = ''] = brackets;
	if (text.length >= width) return text;
	if (text.length + 1 === width) return opening === ' ' ? text + closing : opening + text;
	const padding = text.length + 4 <= Math.min(width, widestMark) ? ' ' : '';
	return opening + padding + text + padding + (closing || ' ');
}

function cursorOn(
	{text, brackets: own = ''}: Tile,
	{look, setting, cellWidth}: Brush,
	paper: Colour,
	hasRing: boolean,
): Tile {
	const style = hasRing
		? ringStyle(look, paper)
		: patchStyle(look.theme, 'bright', look.hasColour ? bold : bold | inverse);
	const brackets =
		setting === 'dungeon' ? `@${own.endsWith(':') ? ':' : ''}` : cellWidth > 2 || look.ascii ? '[]' : '❯';
	// The hero stands in the middle of an empty tile, and beside the text of any other.
	return setting === 'dungeon' && text.trim() === ''
		? {text: '@', style, brackets: '  ', around: paper}
		: {text, style, brackets, around: paper};
}

let remembered: {readonly brush: Brush; readonly tiles: WeakMap<Ground, Tile[]>} | undefined;

/** Nearly every tile is hidden or a plain clue, and looks the same from one frame to the next. */
function looksFor(look: Look, setting: Brush['setting'], cellWidth: number): NonNullable<typeof remembered> {
	const {brush} = remembered ?? {};
	if (!remembered || brush?.look !== look || brush.setting !== setting || brush.cellWidth !== cellWidth)
		remembered = {brush: {look, setting, cellWidth}, tiles: new WeakMap()};
	return remembered;
}

function plainKey({state, roles, text, value}: TileView): number | undefined {
	if (roles.length > 0) return undefined;
	if (state === 'hidden') return 0;
	return state === 'open' && value !== undefined && text.length === 1 && Number(text) === value ? value + 1 : undefined;
}

const hiddenTile = plainTile('hidden');
function isOfWall({state}: TileView): boolean {
	return state === 'wall' || state === 'rock' || state === 'door' || state === 'doorway';
}

function isRaised(tile: TileView): boolean {
	const {state, roles} = tile;
	return state !== 'open' && state !== 'fog' && !isOfWall(tile) && !roles.includes('pressed');
}

/** A clue that still has something to say, and that no mark has claimed. */
function isPlated({state, roles}: TileView, {text, brackets, around}: Tile): boolean {
	return (
		state === 'open' &&
		text.trim() !== '' &&
		text !== '0' &&
		!brackets &&
		around === undefined &&
		roles.every(role => unmarked.includes(role))
	);
}

const unmarked: readonly Role[] = ['light', 'trusted', 'counted', 'counted-afar'];

/** A large tile has the rows to centre its text without its neighbour's help. */
function sharesSeams(cell: Size, {hasSeams, depth}: Look): boolean {
	return hasSeams && hasSeam(cell) && (cell.height === 2 || depth <= 16);
}

export function paintTiles(
	pen: Pen,
	metrics: GridMetrics,
	look: Look,
	window: TileWindow,
	{stone, effect, figureOn}: Scenery,
): void {
	const {origin, cursor} = window;
	const {cell, visible, hasLead, shape} = metrics;
	const {brush, tiles} = looksFor(look, window.setting, cell.width);
	const lookAt = (tile: TileView, ground: Ground): Tile => {
		const key = plainKey(tile);
		if (key === undefined) return tileLook(brush, tile, ground);
		if (!tiles.has(ground)) tiles.set(ground, []);
		const known = tiles.get(ground) as Tile[];
		known[key] ??= tileLook(brush, tile, ground);
		return known[key];
	};
	const isLarge = cell.width > 6 && cell.height > 2 && look.hasBlocks && look.depth > 16;
	const sharesRows = sharesSeams(cell, look);
	const hasRelief = cell.height > 1 && look.hasBlocks && !sharesRows && (look.depth > 16 || hasSeam(cell));
	// Text cannot be in the middle of an even number of rows, and on a floor without squares that does not show.
	const hasPlainFloor = hasRelief && hasSeam(cell) && window.setting === 'field';
	// A frame costs more bytes a step than a terminal of the usual size is allowed.
	const hasRing = isLarge && look.rows > 24;
	const papersAbove = new Array<Colour>(visible.width).fill(look.theme.paper);
	const edges = Array.from({length: visible.width + 1}, (_, column) => edgeOf(metrics, 'width', column));
	// An unlit chequerboard follows the screen, so that scrolling rewrites only the cells that differ.
	const [fromX, fromY] = window.setting === 'field' ? [0, 0] : origin;

	for (let row = 0; row < visible.height; row++) {
		const y = edgeOf(metrics, 'height', row);
		const height = edgeOf(metrics, 'height', row + 1) - y;
		const middle = y + textRow(height);
		const isShared =
			row === 0 ? hasLead && shape.margin === 0 : hasSeam({width: 0, height: y - edgeOf(metrics, 'height', row - 1)});
		for (let column = 0; column < visible.width; column++) {
			const x = edges[column] as number;
			const width = (edges[column + 1] as number) - x;
			const seen = window.tiles[row * window.width + column] as TileView;
			const ground =
				hasPlainFloor && seen.state === 'open' ? stone.groundAt(0, 1) : stone.groundAt(fromX + column, fromY + row);
			let tile = lookAt(seen, ground);
			if (effect) tile = effect(tile, brush, origin[0] + column, origin[1] + row);
			const isCursor = cursor?.[0] === origin[0] + column && cursor[1] === origin[1] + row;
			const isPictured = isLarge && width > 6 && height > 2 && !isCursor && seen.state !== 'open';
			const monster = isPictured && tile.around === undefined ? figureOn?.(seen) : undefined;
			const thing = isPictured && plainKey(seen) === undefined ? tileFigure(seen, window.setting) : undefined;
			if (thing && seen.state !== 'rock') {
				const bare = lookAt(hiddenTile, ground);
				tile = {...tile, around: paperOf((effect?.(bare, brush, origin[0] + column, origin[1] + row) ?? bare).style)};
			}
			if (monster)
				tile = {
					...tile,
					style: legibleStyle(look.theme, inkOf(tile.style), mixed(ground.open, paperOf(tile.style), 0.4), bold),
				};
			const paper = tile.around ?? paperOf(tile.style);
			const {texture} = tile;
			if (isCursor) tile = cursorOn(tile, brush, paper, hasRing);

			const fill = tile.around === undefined ? tile.style ^ attributesOf(tile.style) : styleOf(0, paper);
			for (let line = 0; line < height; line++) pen(x, y + line, blanks[width] as string, fill);
			const box = {x, y, width, height};
			if (sharesRows) {
				const seam = '▄'.repeat(width);
				if (isShared) pen(x, y - 1, seam, styleOf(paper, papersAbove[column]));
				if (height % 2 === 0) pen(x, y + height - 1, seam, styleOf(look.theme.paper, paper));
				papersAbove[column] = paper;
			}
			const floor = isOfWall(seen) ? ground.wall : ground.open;
			if (hasRelief && isRaised(seen)) paintRelief(pen, box, paper, floor);
			else if (hasRelief && height % 2 === 0 && paper !== floor)
				pen(x, y + height - 1, '▄'.repeat(width), styleOf(floor, paper));
			if (!look.hasColour && height > 1 && isRaised(seen)) paintHatching(pen, box, look);
			if (texture && window.setting === 'dungeon')
				paintTexture(pen, box, {texture, paper, ground, stone, look, sharesRows, spot: [fromX + column, fromY + row]});
			if (seen.links && !tile.brackets) paintLinks(pen, box, seen.links, tile);
			if (isCursor && hasRing) paintRing(pen, box, paper, look);
			if (monster) paintMonster(pen, box, monster, tile, look);
			else if (thing) tile = paintThing(pen, box, thing, tile, paper, look);
			else if (isLarge && isPlated(seen, tile)) tile = plated(pen, box, tile, paper, look);
			if (monster) continue;
			const text = tile.brackets ? bracketed(tile, width) : tile.text;
			if (text !== ' ') pen(x + textColumn(width, text.length), middle, text, tile.style);
		}
	}
}
