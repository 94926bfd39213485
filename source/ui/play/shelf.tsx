import type {ReactNode} from 'react';
import {iconSize} from '../../app/views/picture-sizes.js';
import type {PanelPart} from '../../app/views/play/play-view.js';
import type {Size} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import type {Look} from '../look.js';
import {abreast, centredIn, pictured} from '../painted.js';
import {fittedPicture} from '../pictures/gallery.js';
import {type Picture, rowWidth} from '../pictures/picture.js';
import type {Target} from '../stage.js';
import {shifted} from '../strokes.js';

/** Whoever the panel pictures, or else the hero's small face, and what is held. */
function picturesOf(parts: readonly PanelPart[], room: Size): Picture[] {
	const id = parts.find(({picture}) => picture !== undefined)?.picture;
	const portrait = fittedPicture(id, room, 1);
	const hero = parts.find(({isOwn}) => isOwn)?.picture;
	const first = portrait ?? fittedPicture(`face:${hero}`, iconSize);
	const ids = parts.flatMap(({icons = []}) => icons);
	const [held = [], relics = []] = [ids, ids.filter(icon => icon.startsWith('relic:'))].map(icons =>
		icons.flatMap(icon => fittedPicture(icon, iconSize) ?? []),
	);
	const fits = (pictures: readonly Picture[]): boolean => rowWidth(pictures) <= room.width;
	const all = [...(first ? [first] : []), ...held];
	// Some of the relics would pass for all of them, so they are shown together or not at all.
	return [all, held, relics, all.slice(0, 1)].find(pictures => pictures.length > 0 && fits(pictures)) ?? [];
}

function paintShelf(pen: Pen, parts: readonly PanelPart[], {width, height}: Size, look: Look): void {
	const pictures = picturesOf(parts, {width, height: height - 1}).map(each => pictured(each, look, look.theme.paper));
	const row = centredIn(width, abreast(pictures, 1, 1));
	row.paint(shifted(pen, 0, (height - row.height + 1) >> 1));
}

/** Where there is no room for a panel, rows to spare under the board show its pictures. */
export function Shelf({parts, ...props}: Size & Target & {readonly parts: readonly PanelPart[]}): ReactNode {
	return <Painting {...props} of={() => parts} paint={paintShelf} />;
}
