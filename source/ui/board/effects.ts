import {type Animation, progressOf} from '../../app/animations.js';
import type {BoardWave} from '../../app/views/play/board-view.js';
import {type Point, pointOf, type Size} from '../../board/grid.js';
import {bold, inverse, type Pen, styleOf} from '../../terminal/surface.js';
import type {Theme} from '../themes/theme.js';
import {type Brush, type TileLook, tinted} from './tile-looks.js';
import type {Effect} from './tiles.js';

const widestWave = 40;
/** Shares of a colour go in steps, so that a tile is not rewritten for a change that no eye could see. */
const steps = 6;

function flashed(drawn: TileLook, brush: Brush, colour: number, share: number): TileLook {
	const step = Math.round(Math.min(1, share) * steps) / steps;
	if (step <= 0) return drawn;
	if (brush.look.depth > 16) return {...tinted(drawn, brush, colour, step), around: undefined};
	return step > 0.4 ? {...drawn, style: drawn.style | inverse} : drawn;
}

/** A ring that runs out over the board at the end of a game. */
function rippling({from, progress, isWin}: BoardWave, board: Size): Effect {
	const radius = progress * Math.min(widestWave, Math.hypot(board.width, board.height));
	return (drawn, brush, x, y) => {
		const off = Math.abs(Math.hypot(x - from[0], y - from[1]) - radius);
		return flashed(drawn, brush, brush.look.theme.patches[isWin ? 'accent' : 'red'][1], 1 - off / 1.6);
	};
}

function effectOf({kind, cell, cells = []}: Animation, progress: number, board: Size): Effect {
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

export function effectsOn(
	board: Size,
	wave: BoardWave | undefined,
	animations: readonly Animation[],
	now: number,
): Effect {
	const effects = animations.flatMap(each =>
		progressOf(each, now) < 0 ? [] : effectOf(each, progressOf(each, now), board),
	);
	if (wave) effects.push(rippling(wave, board));
	return (drawn, brush, x, y) => effects.reduce((tile, effect) => effect(tile, brush, x, y), drawn);
}

/** Gold on its way from a tile to the purse, or a blow to the foe: slow at first, in an arc. */
export function paintFlight(
	pen: Pen,
	theme: Theme,
	{text = '$'}: Animation,
	progress: number,
	[from, to]: readonly [Point, Point],
): void {
	const placeAt = (share: number): Point => [
		Math.round(from[0] + (to[0] - from[0]) * share ** 2),
		Math.round(from[1] + (to[1] - from[1]) * share),
	];
	pen(...placeAt(progress), text, styleOf(...theme.patches.accent, bold));
}
