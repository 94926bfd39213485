import {rememberLast} from '../../app/remember-last.js';
import type {TileWindow} from '../../app/views/play/board-view.js';
import {edgeOf, type GridMetrics, hasSeam, shiftOf} from '../../app/views/play/grid-metrics.js';
import type {SmallBoard} from '../../app/views/play/small-board.js';
import type {TileView} from '../../app/views/play/tile.js';
import {contains} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import type {Pen} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {paintGridFrame} from './grid-frame.js';
import {chequerOf, type Ground, type Stone} from './ground.js';
import {paintHexagons} from './hexagons.js';
import {litStone} from './light.js';
import {type Brush, type TileLook, tileLook} from './tile-looks.js';
import {type Setting, type Spot, tilePainter} from './tile-painter.js';
import {paintGround, paintSign} from './tile-signs.js';

/** Changes how a tile at a point of the board looks, for the moment. */
export type TileEffect = (drawn: TileLook, brush: Brush, x: number, y: number) => TileLook;

export type Scenery = Setting & {readonly effect?: TileEffect | undefined};

/** Nearly every tile is hidden or a plain clue, and looks the same from one frame to the next. */
const looksFor = rememberLast((look: Look, setting: Brush['setting'], cellWidth: number) => ({
	brush: {look, setting, cellWidth},
	tiles: new WeakMap<Ground, TileLook[]>(),
}));

function plainKey({state, roles, text, value}: TileView): number | undefined {
	if (roles.length > 0) return undefined;
	if (state === 'hidden') return 0;
	return state === 'open' && value !== undefined && text.length === 1 && Number(text) === value ? value + 1 : undefined;
}

export function paintTiles(pen: Pen, metrics: GridMetrics, look: Look, window: TileWindow, scenery: Scenery): void {
	const {origin, cursor} = window;
	const {stone, effect} = scenery;
	const {cell, visible, hasLead, shape} = metrics;
	const {brush, tiles} = looksFor(look, window.setting, cell.width);
	const lookAt = (tile: TileView, ground: Ground): TileLook => {
		const key = plainKey(tile);
		if (key === undefined) return tileLook(brush, tile, ground);
		if (!tiles.has(ground)) tiles.set(ground, []);
		const known = tiles.get(ground) as TileLook[];
		known[key] ??= tileLook(brush, tile, ground);
		return known[key];
	};
	const paint = tilePainter(pen, brush, cell, scenery);
	// The largest boards have the simplest tiles, thousands of them for every key.
	const isSimple = cell.height === 1 && window.setting === 'field' && !effect;
	const papersAbove = new Array<Colour>(visible.width).fill(look.theme.paper);
	const edges = Array.from({length: visible.width + 1}, (_, column) => edgeOf(metrics, 'width', column));
	// An unlit chequerboard follows the screen, so that scrolling rewrites only the cells that differ.
	const [fromX, fromY] = window.setting === 'field' ? [0, 0] : origin;

	const hexagons: Spot[] = [];
	const signs: Spot[] = [];

	for (let row = 0; row < visible.height; row++) {
		const y = edgeOf(metrics, 'height', row);
		const height = edgeOf(metrics, 'height', row + 1) - y;
		const isShared =
			row === 0 ? hasLead && shape.margin === 0 : hasSeam({width: 0, height: y - edgeOf(metrics, 'height', row - 1)});
		const shift = shiftOf(metrics, origin[1] + row);
		const edgeAt = (column: number): number => (edges[column] as number) + (column % visible.width > 0 ? shift : 0);
		for (let column = 0; column < visible.width; column++) {
			const x = edgeAt(column);
			const box = {x, y, width: edgeAt(column + 1) - x, height};
			const seen = window.tiles[row * window.width + column] as TileView;
			const isCursor = cursor?.[0] === origin[0] + column && cursor[1] === origin[1] + row;
			if (isSimple && !isCursor) {
				const tile = lookAt(seen, stone.groundAt(column, row));
				paintGround(pen, box, tile);
				paintSign(pen, box, tile);
				continue;
			}
			const spot: Spot = {
				box,
				seen,
				isCursor,
				point: [fromX + column, fromY + row],
				above: isShared ? papersAbove[column] : undefined,
				lookOf: effect
					? (tile, ground) => effect(lookAt(tile, ground), brush, origin[0] + column, origin[1] + row)
					: lookAt,
			};
			if (!metrics.stagger) papersAbove[column] = paint(spot);
			else if (contains(window.board, origin[0] + column, origin[1] + row))
				hexagons.push({...spot, box: {...box, ...cell, x: (edges[column] as number) + shift}});
			else if (seen.state !== 'wall' || seen.text !== '')
				signs.push({...spot, box: {...box, width: Math.max(1, box.width)}, above: undefined});
		}
	}
	// The comb is its own outline, so of its walls only doors and totals are drawn.
	if (metrics.stagger) paintHexagons(pen, hexagons, metrics.top, brush, stone);
	for (const sign of signs) paint(sign);
}

/** The open cells of a classic board would be lost on a card, which is of much the same shade. */
function liftedField({theme}: Look): Stone {
	const {groundAt, glyphs} = chequerOf(theme);
	const lifted = [0, 1].map(x => ({...groundAt(x, 0), open: mixed(groundAt(x, 0).open, theme.hidden[0], 0.22)}));
	return {glyphs, groundAt: (x, y) => lifted[(x + y) & 1] as Ground};
}

export function paintSmallBoard(pen: Pen, {metrics, windowOf, place}: SmallBoard, look: Look, isOnCard = false): void {
	const window = windowOf();
	const {margin} = metrics.shape;
	const isLit = window.setting === 'dungeon' && look.depth > 16;
	const stone = isLit ? litStone(look, window.board, place) : isOnCard ? liftedField(look) : chequerOf(look.theme);
	paintGridFrame(pen, metrics, [window.origin[0] + margin, window.origin[1] + margin], look.theme);
	paintTiles(pen, metrics, look, window, {stone});
}
