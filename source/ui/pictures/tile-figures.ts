import {rememberAll} from '../../app/remember-last.js';
import type {TileWindow} from '../../app/views/play/board-view.js';
import type {Role, TileView} from '../../app/views/play/tile.js';
import type {Colour} from '../../terminal/colours.js';
import {bold, inkOf, type Pen, paperOf, type Rectangle} from '../../terminal/surface.js';
import {textColumn, textRow} from '../board/grid-frame.js';
import {legibleStyle} from '../board/ground.js';
import type {TileLook} from '../board/tile-looks.js';
import type {Look} from '../look.js';
import {drawing, paints} from './art.js';
import {type Picture, paintPicture} from './picture.js';

/** Seven pixels by six. The middle character is of one paint, and the tile's own sign is written on it. */
const shapes = {
	flag: '.WRRR.. .WRRRRR .WRRRRR .WRRR.. .W..... TTTT...',
	won: '.WGGG.. .WGGGGG .WGGGGG .WGGG.. .W..... TTTT...',
	mine: '....Wo. ..kkk.. .kWkkk. .kkkkk. .kkkkk. ..kkk..',
	chest: '.nnnnn. nYnnnYn NYNNNYN nYNNNYn nYnnnYn NNNNNNN',
} as const;

const pictureOf = rememberAll((name: keyof typeof shapes): Picture => {
	const {rows} = drawing(shapes[name]);
	return {width: 7, height: 3, colourAt: (x, y) => paints[rows[y]?.[x] ?? '']};
});

/** What is drawn on a large tile, if its own look is not taken by a mark. */
export function tileFigure({state, text, roles, links}: TileView, setting: TileWindow['setting']): Picture | undefined {
	const isField = setting === 'field';
	const isOnly = (...allowed: Role[]): boolean => roles.every(role => allowed.includes(role));
	if (state === 'rock') return text === '$' ? pictureOf('chest') : undefined;
	if (text !== '' || links) return undefined;
	if (roles.includes('found')) return isField && isOnly('found', 'mine') ? pictureOf('won') : undefined;
	if (roles.includes('mine')) return isField && isOnly('mine') ? pictureOf('mine') : undefined;
	return state === 'flag' && isOnly() ? pictureOf('flag') : undefined;
}

function cornerIn({x, y, width, height}: Rectangle, picture: Picture): [number, number] {
	return [x + textColumn(width, picture.width), y + textRow(height) - 1];
}

/** Gives the tile as its sign must now be written, on the middle of the picture. */
export function paintThing(
	pen: Pen,
	box: Rectangle,
	thing: Picture,
	tile: TileLook,
	paper: Colour,
	look: Look,
): TileLook {
	paintPicture(pen, thing, cornerIn(box, thing), look, paper);
	return {...tile, style: legibleStyle(look.theme, inkOf(tile.style), thing.colourAt(3, 2) ?? paper, bold)};
}

/** Its letter stands in the corner. */
export function paintMonster(pen: Pen, box: Rectangle, monster: Picture, {text, style}: TileLook, look: Look): void {
	const corner = cornerIn(box, monster);
	paintPicture(pen, monster, corner, look, paperOf(style));
	pen(box.x, corner[1], text, style);
}
