import type {SmallBoard} from '../app/views/play/small-board.js';
import {mixed} from '../terminal/colours.js';
import type {Pen} from '../terminal/surface.js';
import {paintGridFrame} from './board/grid-frame.js';
import {chequerOf, type Ground, type Stone} from './board/ground.js';
import {litStone} from './board/light.js';
import {paintTiles} from './board/tiles.js';
import type {Look} from './look.js';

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
