import {type Board, clueAt, covers, flagAt, isOpen, isProven} from '../board/board.js';
import {isFloor, neighboursOf, weightAt} from '../board/field.js';
import {type Cell, distanceBetween} from '../board/grid.js';
import type {Monster} from '../content/runs.js';
import type {AppState} from '../state/app-state.js';
import {coachingOf} from '../state/lessons/coaching.js';
import {playScreenOf} from '../state/play/screen.js';
import {rippleTime} from '../state/timing.js';
import {bold, inverse, styleOf} from '../terminal/surface.js';
import type {Look} from './look.js';
import {type PatchName, patchStyle} from './themes/theme.js';
import type {Shade, Tile} from './tiles.js';

export type TileOf = (cell: Cell, shade: Shade) => Tile;

export type BoardShowing = {
	readonly board: Board;
	/** At the end every mine is shown: flagged after a win, and set off after a loss. */
	readonly end?: 'won' | 'lost' | undefined;
	/** In a lair, by level from 1. */
	readonly monsters?: readonly Monster[] | undefined;
	readonly isAscii: boolean;
};

export function patchTile({theme}: Look, text: string, patch: PatchName, brackets?: string): Tile {
	return {text, style: patchStyle(theme, patch), brackets};
}

export function hiddenTile({theme, hasColour}: Look, shade: Shade, isAscii: boolean): Tile {
	return {text: isAscii ? '.' : hasColour ? '·' : '■', style: styleOf(theme.hiddenInk, theme.hidden[shade])};
}

/** The plain look of every cell of a board. */
export function boardTiles({board, end, monsters, isAscii}: BoardShowing, look: Look): TileOf {
	const {theme} = look;
	const {field} = board;
	const hidden = [hiddenTile(look, 0, isAscii), hiddenTile(look, 1, isAscii)] as const;
	const letterAt = (cell: Cell): string => monsters?.[weightAt(field, cell) - 1]?.letter ?? '*';

	const openTile = (cell: Cell, shade: Shade): Tile => {
		const clue = clueAt(board, cell);
		const paper = theme.open[shade];
		if (clue === undefined) return {text: '~', style: styleOf(theme.tones.grey, paper)};
		if (clue > 0)
			return {text: String(clue), style: styleOf(theme.numbers[(clue - 1) % theme.numbers.length], paper, bold)};
		return {text: weightAt(field, cell) > 0 ? '%' : ' ', style: styleOf(theme.tones.grey, paper)};
	};

	const flagTile = (cell: Cell, flag: number): Tile => {
		if (isProven(board, cell)) return patchTile(look, monsters ? letterAt(cell) : '^', 'magenta');
		if (end === 'lost' && weightAt(field, cell) === 0) return patchTile(look, 'X', 'yellow');
		return patchTile(look, monsters ? `F${flag}` : 'F', end === 'won' ? 'green' : 'red');
	};

	return (cell, shade) => {
		const cover = board.cover[cell];
		if (!isFloor(field, cell)) return patchTile(look, '#', 'wall');
		if (isOpen(board, cell)) return openTile(cell, shade);
		if (cover === covers.blown)
			return {
				text: letterAt(cell),
				style: patchStyle(theme, 'red', look.hasColour ? bold : bold | inverse),
				brackets: '!!',
			};
		const flag = flagAt(board, cell);
		if (flag > 0) return flagTile(cell, flag);
		if (end && weightAt(field, cell) > 0) {
			return end === 'won'
				? patchTile(look, 'F', 'green')
				: {text: letterAt(cell), style: styleOf(theme.tones.red, theme.paper, bold)};
		}
		return cover === covers.question ? patchTile(look, '?', 'yellow') : hidden[shade];
	};
}

/** Never a bare digit, so that odds cannot be taken for a clue where there is no colour. */
function oddsText(chance: number, cellWidth: number): string {
	if (chance === 0) return 'S';
	if (chance === 1) return 'M';
	if (cellWidth < 3) return `.${Math.min(9, Math.round(chance * 10))}`;
	return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

export function withOdds(
	tileOf: TileOf,
	board: Board,
	chances: readonly (number | null)[],
	look: Look,
	cellWidth: number,
): TileOf {
	return (cell, shade) => {
		const chance = chances[cell] ?? null;
		const tile = tileOf(cell, shade);
		const isUncovered = isOpen(board, cell) || board.cover[cell] === covers.blown;
		if (chance === null || isUncovered || (chance === 1 && flagAt(board, cell) > 0)) return tile;
		const text = oddsText(chance, cellWidth);
		if (chance === 0 || chance === 1) return patchTile(look, text, chance === 0 ? 'green' : 'red');
		// Cells that touch no clue all have the same chance, and on narrow cells it would only be noise.
		const touchesClue = neighboursOf(board.field, cell).some(other => isOpen(board, other));
		if (touchesClue) return patchTile(look, text, chance < 0.5 ? 'magenta' : 'yellow');
		return cellWidth > 3 ? {text, style: tile.style} : tile;
	};
}

/** Adds what points at cells for a while: a hint, a lesson's target, and the ripple at the end. */
export function withMarks(tileOf: TileOf, board: Board, state: AppState, look: Look): TileOf {
	const {now} = state;
	const {hint, ripple} = playScreenOf(state) ?? {};
	const target = hint?.isTold ? hint.cell : coachingOf(state)?.cell;
	if (!hint && !ripple && target === undefined) return tileOf;
	const targetPatch =
		hint?.kind === 'mine' ? 'red' : hint?.kind === 'guess' || hint?.kind === 'wrong-flag' ? 'yellow' : 'green';
	const reach = Math.min(40, Math.hypot(board.field.width, board.field.height));
	const radius = ripple ? ((now - ripple.at) / rippleTime) * reach : 0;
	const clues = new Set(hint?.clues);

	return (cell, shade) => {
		const tile = tileOf(cell, shade);
		if (ripple && Math.abs(distanceBetween(board.field, ripple.cell, cell) - radius) < 1) {
			return {...tile, style: patchStyle(look.theme, ripple.isWin ? 'green' : 'red', look.hasColour ? bold : inverse)};
		}
		if (cell === target) return patchTile(look, tile.text, targetPatch, '><');
		return clues.has(cell) ? patchTile(look, tile.text, 'yellow', '()') : tile;
	};
}
