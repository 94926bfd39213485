import {centred} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {black} from '../../terminal/colours.js';
import {bold, type Pen} from '../../terminal/surface.js';
import {legibleStyle} from '../board/ground.js';
import type {Look} from '../look.js';
import {type Art, paints} from './art.js';
import {endings} from './endings.js';
import {foes} from './foes.js';
import {guardians} from './guardians.js';
import {heroes} from './heroes.js';
import {icons} from './icons/list.js';
import {keepers} from './keepers.js';
import {type Picture, petrified, shownOn} from './picture.js';

export const gallery: Readonly<Record<string, Art>> = {
	...heroes,
	...foes,
	...guardians,
	...keepers,
	...endings,
	...icons,
};

/** At twice the size, a corner between two like neighbours takes their paint, which rounds the steps of a slope. */
function roundedAt({rows}: Art, x: number, y: number): string {
	const at = (across: number, down: number): string => rows[(y >> 1) + down]?.[(x >> 1) + across] ?? '.';
	const [across, down] = [2 * (x & 1) - 1, 2 * (y & 1) - 1];
	const [beside, over] = [at(across, 0), at(0, down)];
	const isCorner = beside === over && beside !== at(-across, 0) && over !== at(0, -down);
	return x >= 0 && y >= 0 && isCorner ? beside : at(0, 0);
}

/** Before an id, it asks for that picture in stone. */
const fallen = 'fallen:';

/** A picture at the largest whole scale that fits, if any does. */
export function fittedPicture(id: string | undefined, room: Size, largest = 2): Picture | undefined {
	if (id?.startsWith(fallen)) {
		const living = fittedPicture(id.slice(fallen.length), room, largest);
		return living && petrified(living);
	}
	const art = id !== undefined && Object.hasOwn(gallery, id) ? gallery[id] : undefined;
	if (!art) return undefined;
	const [width, height] = [art.rows[0]?.length ?? 0, Math.ceil(art.rows.length / 2)];
	const scale = Math.min(largest, Math.floor(room.width / width), Math.floor(room.height / height));
	if (scale < 1) return undefined;
	return {
		width: width * scale,
		height: height * scale,
		colourAt: (x, y) =>
			paints[scale === 2 ? roundedAt(art, x, y) : (art.rows[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? ' ')],
		carving: art.carving && {row: art.carving.row * scale + scale - 1, paper: paints[art.carving.paint] ?? black},
	};
}

/** Carves a few short lines on a picture, if it is of a stone. */
export function paintCaption(pen: Pen, picture: Picture, caption: readonly string[], look: Look): void {
	if (!picture.carving) return;
	const {row, paper} = picture.carving;
	const style = legibleStyle(
		look.theme,
		0x1a1418,
		look.hasBlocks ? shownOn(look.theme.paper, paper) : look.theme.paper,
		bold,
	);
	const width = 12;
	for (const [index, line] of caption.entries())
		pen((picture.width - width) >> 1, row + index * (picture.width > 30 ? 2 : 1), centred(line, width), style);
}
