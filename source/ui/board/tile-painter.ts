import {hasSeam} from '../../app/views/play/grid-metrics.js';
import {plainTile, type Role, type TileView} from '../../app/views/play/tile.js';
import type {Point, Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {bold, inkOf, inverse, type Pen, paperOf, type Rectangle, styleOf} from '../../terminal/surface.js';
import type {Picture} from '../pictures/picture.js';
import {paintMonster, paintThing, tileFigure} from '../pictures/tile-figures.js';
import {type Ground, legibleStyle, type Stone} from './ground.js';
import type {Brush, TileLook} from './tile-looks.js';
import {paintHatching, paintLinks, paintRelief, paintRing, paintSlab, paintTexture, plated} from './tile-shapes.js';
import {cursorOn, paintGround, paintSign} from './tile-signs.js';

/** One tile, and where it is. */
export type Spot = {
	readonly box: Rectangle;
	readonly seen: TileView;
	/** On the stone. */
	readonly point: Point;
	readonly isCursor: boolean;
	/** The colour of the tile above, if the two share a row. */
	readonly above: Colour | undefined;
	/** How any tile would look here, just now. */
	readonly lookOf: (tile: TileView, ground: Ground) => TileLook;
};

export type Setting = {
	readonly stone: Stone;
	/** The picture of the monster that is known to be on a tile. */
	readonly figureOn?: ((tile: TileView) => Picture | undefined) | undefined;
};

const hiddenTile = plainTile('hidden');
const unmarked: readonly Role[] = [
	'light',
	'fresh',
	'weak',
	'guarded',
	'parry',
	'upcoming',
	'trusted',
	'counted',
	'counted-afar',
];

function isOfWall({state}: TileView): boolean {
	return state === 'wall' || state === 'rock' || state === 'door' || state === 'doorway';
}

export function isRaised(tile: TileView): boolean {
	const {state, roles} = tile;
	return state !== 'open' && state !== 'fog' && !isOfWall(tile) && !roles.includes('pressed');
}

function isShaded({roles}: TileView): boolean {
	return (roles.includes('dark') || roles.includes('light')) && !roles.includes('fact');
}

/** A clue that still has something to say, and that no mark has claimed. */
function isPlated({state, roles}: TileView, {text, brackets, around}: TileLook): boolean {
	return (
		state === 'open' &&
		text.trim() !== '' &&
		text !== '0' &&
		!brackets &&
		around === undefined &&
		roles.every(role => unmarked.includes(role))
	);
}

/** The slab's own two colours, swapped by an attribute, which saves a step of the cursor a third of its bytes. */
function inMortar(tile: TileLook, {open}: Ground): TileLook {
	return {...tile, brackets: tile.brackets ?? '  ', style: styleOf(paperOf(tile.style), open, bold | inverse)};
}

function paintSlabSign(pen: Pen, box: Rectangle, tile: TileLook): void {
	paintSign(pen, {...box, x: box.x + 1, width: box.width - 1 - (box.width % 2)}, tile);
}

/** Paints tiles of one size as fully as it and the terminal allow. The painter gives back the colour of the tile. */
export function tilePainter(pen: Pen, brush: Brush, cell: Size, {stone, figureOn}: Setting): (spot: Spot) => Colour {
	const {look, setting} = brush;
	const {hasShades} = look;
	const isLarge = hasShades && cell.width > 6 && cell.height > 2;
	// A large tile has the rows to centre its text without its neighbour's help.
	const sharesRows = look.hasSeams && hasSeam(cell) && !isLarge;
	const hasRelief = cell.height > 1 && look.hasBlocks && !sharesRows && (hasShades || hasSeam(cell));
	// Text cannot be in the middle of an even number of rows, and on a floor without squares that does not show.
	const hasPlainFloor = hasRelief && hasSeam(cell) && setting === 'field';
	// A frame costs more bytes a step than a terminal of the usual size is allowed.
	const hasRing = isLarge && look.rows > 24;
	const savesBytes = setting === 'dungeon' && look.depth > 256 && look.theme.leastContrast < 5;

	const paintEdges = ({box, seen, above}: Spot, paper: Colour, face: Colour, ground: Ground): void => {
		const {x, y, width, height} = box;
		const floor = isOfWall(seen) ? ground.wall : (hasPlainFloor ? stone.groundAt(0, 1) : ground).open;
		const seam = (row: number, lower: Colour, upper: Colour): void =>
			pen(x, row, '▄'.repeat(width), styleOf(lower, upper));
		if (sharesRows && above !== undefined) seam(y - 1, paper, above);
		// A floor's own shade is no mark, and must not look like a tile to dig.
		if (hasRelief && !isRaised(seen) && face === paper && isShaded(seen)) return;
		if (hasRelief && height === 2 && !isOfWall(seen) && (isRaised(seen) || face !== floor))
			paintSlab(pen, box, face, floor);
		else if (hasRelief && isRaised(seen)) paintRelief(pen, box, paper, floor);
		else if (hasSeam(box) && (sharesRows || (hasRelief && paper !== floor)))
			seam(y + height - 1, sharesRows ? look.theme.paper : floor, paper);
		if (!look.hasColour && isRaised(seen)) paintHatching(pen, box, look);
	};

	return spot => {
		const {box, seen, point, isCursor, lookOf} = spot;
		const ground = hasPlainFloor && seen.state === 'open' ? stone.groundAt(0, 1) : stone.groundAt(...point);
		let tile = lookOf(seen, ground);
		const isPictured = isLarge && box.width > 6 && box.height > 2 && !isCursor && seen.state !== 'open';
		const monster = isPictured && tile.around === undefined ? figureOn?.(seen) : undefined;
		const isBare = seen.state === 'hidden' && seen.roles.length === 0;
		const thing = isPictured && !isBare ? tileFigure(seen, setting) : undefined;
		if (thing && seen.state !== 'rock') tile = {...tile, around: paperOf(lookOf(hiddenTile, ground).style)};
		if (monster) {
			const dim = mixed(ground.open, paperOf(tile.style), 0.4);
			tile = {...tile, style: legibleStyle(look.theme, inkOf(tile.style), dim, bold)};
		}
		const {texture, around: paper = paperOf(tile.style)} = tile;
		if (isCursor) tile = cursorOn(tile, brush, paper, hasRing);

		paintGround(pen, box, tile);
		if (cell.height > 1) paintEdges(spot, paper, isCursor ? paperOf(tile.style) : paper, ground);
		if (texture && setting === 'dungeon')
			paintTexture(pen, box, {texture, paper, ground, stone, look, sharesRows, spot: point});
		if (seen.links && !tile.brackets) paintLinks(pen, box, seen.links, tile, sharesRows);
		if (isCursor && hasRing) paintRing(pen, box, paper, look);
		if (monster) paintMonster(pen, box, monster, tile, look);
		else if (thing) paintSign(pen, box, paintThing(pen, box, thing, tile, paper, look));
		else if (hasRelief && box.height === 2 && box.width > 3 && !isOfWall(seen))
			paintSlabSign(pen, box, savesBytes && (isCursor || isBare) ? inMortar(tile, ground) : tile);
		else paintSign(pen, box, isLarge && isPlated(seen, tile) ? plated(pen, box, tile, paper, look) : tile);
		return paper;
	};
}
