import {type Animation, progressOf} from '../../app/animations.js';
import type {BoardView} from '../../app/views/play/board-view.js';
import {plainTile, type TileView} from '../../app/views/play/tile.js';
import {type Cell, pointOf, type Size} from '../../board/grid.js';
import {inverse} from '../../terminal/surface.js';
import {type Brush, type TileLook, tinted} from './tile-looks.js';
import type {TileEffect} from './tiles.js';

const widestRing = 40;
/** Shares of a colour go in steps, so that a tile is not rewritten for a change that no eye could see. */
const steps = 6;

function flashed(drawn: TileLook, brush: Brush, colour: number, share: number): TileLook {
	const step = Math.round(Math.min(1, share) * steps) / steps;
	if (step <= 0) return drawn;
	if (brush.look.depth > 16) return {...tinted(drawn, brush, colour, step), around: undefined};
	return step > 0.4 ? {...drawn, style: drawn.style | inverse} : drawn;
}

function effectOf({kind, cell, cells = []}: Animation, progress: number, board: Size): TileEffect {
	const [fromX, fromY] = pointOf(board, cell);
	const fading = 1 - progress;
	return (drawn, brush, x, y) => {
		const {patches, paper} = brush.look.theme;
		const distance = Math.hypot(x - fromX, y - fromY);
		const isFact = x >= 0 && x < board.width && cells.includes(y * board.width + x);
		switch (kind) {
			case 'leap':
				return flashed(
					drawn,
					brush,
					patches.bright[1],
					distance === 0 || isFact ? fading : (0.5 * fading) / distance ** 2,
				);
			case 'clue':
			case 'wave':
				return isFact ? flashed(drawn, brush, patches.bright[1], (kind === 'clue' ? 1 : 0.7) * fading) : drawn;
			case 'win':
			case 'loss': {
				const off = Math.abs(distance - progress * Math.min(widestRing, Math.hypot(board.width, board.height)));
				return flashed(drawn, brush, patches[kind === 'win' ? 'accent' : 'red'][1], 1 - off / 1.6);
			}
			case 'hurt':
				return flashed(drawn, brush, patches.red[1], (0.8 * fading) / (1 + distance / 3));
			case 'death':
				return flashed(drawn, brush, patches.red[1], fading * Math.min(1, 1 + progress * 14 - distance));
			// The torch comes in by the door, and the dark draws back before it.
			case 'door':
				return brush.look.depth > 16
					? flashed(drawn, brush, paper, Math.min(0.85, (distance - progress * 11 + 1) / 3))
					: drawn;
			default:
				return drawn;
		}
	};
}

export function tileEffectOf(board: Size, animations: readonly Animation[], now: number): TileEffect {
	const effects = animations.flatMap(each =>
		progressOf(each, now) < 0 ? [] : effectOf(each, progressOf(each, now), board),
	);
	return (drawn, brush, x, y) => effects.reduce((tile, effect) => effect(tile, brush, x, y), drawn);
}

/** The board as far as its animations have got: a wave's tiles are hidden, and a clue unlit, until their turn. */
export function playedBack(board: BoardView, animations: readonly Animation[], now: number): BoardView {
	const waiting = (wanted: Animation['kind']): Set<Cell> =>
		new Set(animations.flatMap(each => (each.kind === wanted && progressOf(each, now) < 0 ? (each.cells ?? []) : [])));
	const [hidden, unlit] = [waiting('wave'), waiting('clue')];
	const tileAt = (cell: Cell): TileView => {
		const tile = board.tileAt(cell);
		if (hidden.has(cell))
			return {...plainTile('hidden'), roles: tile.roles.filter(role => /^(dark|light)$/.test(role))};
		return unlit.has(cell) ? {...tile, roles: tile.roles.filter(role => role !== 'fact')} : tile;
	};
	return {...board, tileAt};
}
