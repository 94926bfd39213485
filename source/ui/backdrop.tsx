import type {DOMElement} from 'ink';
import type {ReactNode, RefObject} from 'react';
import type {AppState} from '../app/app-state.js';
import {playScreenOf} from '../app/play/screen.js';
import {rememberLast} from '../app/remember-last.js';
import type {Place} from '../app/views/play/play-view.js';
import {colourOfHex, mixed} from '../terminal/colours.js';
import {blankSurface, penFor, type Rectangle, type Surface, styleOf} from '../terminal/surface.js';
import {Layered} from './canvas.js';
import {type Look, useLook} from './look.js';
import {paintPicture} from './pictures/picture.js';
import {wallAround} from './pictures/wall.js';
import {rectangleOf} from './stage.js';

const space = 32;

function placeOf(state: AppState): Place | undefined {
	const screen = playScreenOf(state);
	return screen?.controller.place?.(screen.play);
}

/** The content, whose first row is the title's, with what margin the screen can spare. An edge may lie off the screen. */
function slabAround({x, y, width, height}: Rectangle, columns: number, rows: number): Rectangle {
	const spare = Math.min(x, columns - x - width);
	const below = rows - y - height;
	// Sides with no wall beyond them and no lower edge would only look unfinished.
	const margin = spare < (below > 0 ? 2 : 6) ? columns : Math.min(spare, spare > 13 ? 4 : 3);
	return {x: x - margin, y, width: width + 2 * margin, height: height + (below > 3 ? 2 : 1)};
}

/** All that lies around the content. A blank is left as it is. */
function sceneryOf(content: Rectangle, look: Look, place: Place | undefined): Surface {
	const {columns, theme} = look;
	const rows = look.rows - Number(look.hasFooter);
	const scenery = blankSurface(columns, rows);
	const pen = penFor(scenery, {x: 0, y: 0, width: columns, height: rows});
	const slab = slabAround(content, columns, rows);
	const {x, y, width, height} = slab;
	const wall = x >= 0 && wallAround(slab, rows, look, place);
	if (wall) paintPicture(pen, wall, [0, 0], look, theme.paper);
	const stone = place ? colourOfHex(place.palette.wall) : theme.tones.grey;
	const edge = styleOf(
		look.depth > 16 && theme.leastContrast <= 4.5 ? mixed(theme.paper, stone, 0.6) : theme.tones.grey,
	);
	pen(x, y, `╭${'─'.repeat(width - 2)}╮`, edge);
	if (x < 0) return scenery;
	for (let row = y + 1; row < y + height - 1; row++) for (const side of [x, x + width - 1]) pen(side, row, '│', edge);
	pen(x, y + height - 1, `╰${'─'.repeat(width - 2)}╯`, edge);
	return scenery;
}

/** One screen often follows another of its size. */
const sceneryFor = rememberLast(sceneryOf, (content, look, place) => [...Object.values(content), look, place]);

/** The edge breaks for the words on the title's row. */
function lay(scenery: Surface, {glyphs, styles, width}: Surface, titleRow: number): void {
	const start = titleRow * width;
	const title = glyphs.slice(start, start + width);
	const isWritten = (x: number): boolean => (title[x] ?? space) !== space;
	for (let at = 0; at < scenery.glyphs.length; at++) {
		const glyph = scenery.glyphs[at] as number;
		if (glyph === space || glyphs[at] !== space) continue;
		const x = at - start;
		if (x >= 0 && x < width && (isWritten(x - 1) || isWritten(x + 1))) continue;
		glyphs[at] = glyph;
		styles[at] = scenery.styles[at] as number;
	}
}

/** The content begins with the title's row, and what the slab holds ends with the body. */
type Props = Readonly<Record<'content' | 'body', RefObject<DOMElement | null>>>;

/** A slab under a box, wherever Ink has put it, and a wall around the slab. It takes no room of its own. */
export function Backdrop({content, body}: Props): ReactNode {
	const look = useLook();
	const fill = (surface: Surface, _: Rectangle, state: AppState): void => {
		if (!content.current || !body.current || surface.width !== look.columns) return;
		const [{x, y, width}, inner] = [rectangleOf(content.current), rectangleOf(body.current)];
		lay(sceneryFor({x, y, width, height: inner.y + inner.height - y}, look, placeOf(state)), surface, y);
	};
	return <Layered fill={fill} />;
}
