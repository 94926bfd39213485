'use lazy';
import type {Holding} from '../../app/app-state.js';
import {iconSize} from '../../app/views/picture-sizes.js';
import {centred, type Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import {paintPicture} from '../pictures/picture.js';
import {paintLine} from '../writing.js';
import {inRows} from './shelves.js';
import {mounted, nightIn} from './well.js';

/** A heading, the icons and their names. */
export const rackRows = 6;
const widestSlot = 14;

function headingOf({title, items, slots}: Holding): string {
	return `${title} ${items.length}/${slots}`;
}

export function holdingWords(holding: Holding): Span[] {
	if (holding.items.length === 0) return [];
	return [{text: `${headingOf(holding)}:`, tone: 'grey'}, {text: holding.items.map(({name}) => name).join(', ')}];
}

/** Nothing, where the slots would be narrower than their icons. */
export function rackWidth({slots}: Holding, room: number): number | undefined {
	const each = Math.min(widestSlot, Math.floor((room + 1) / slots) - 1);
	return each >= iconSize.width ? slots * (each + 1) - 1 : undefined;
}

/** Every slot, the empty ones too. */
export function rackPainter(holding: Holding, {width}: Size, look: Look): (pen: Pen) => void {
	const {theme, hasBlocks, depth} = look;
	const isFilled = hasBlocks && depth > 16;
	const night = nightIn(look);
	const slots = inRows(holding.slots, holding.slots, {x: 0, y: 1, width, height: iconSize.height}).map(
		(place, slot) => {
			const {name = holding.vacancies?.[slot] ?? 'empty', picture} = holding.items[slot] ?? {};
			const ground = (picture === undefined ? undefined : night) ?? theme.paper;
			const art = mounted(fittedPicture(picture, iconSize), place, () =>
				isFilled ? (ground === night ? night : theme.panel) : undefined,
			);
			const cut = name.length > place.width ? `${name.slice(0, place.width - 1)}…` : name;
			return {
				...place,
				art,
				ground,
				name: {text: centred(cut, place.width), tone: picture ? 'white' : 'grey'} as const,
			};
		},
	);
	return pen => {
		const heading = `${headingOf(holding)} `;
		pen(0, 0, '─'.repeat(width), styleOf(depth > 16 ? theme.patches.plain[1] : theme.tones.grey));
		paintLine(pen, theme, [0, 0], [{text: heading, tone: 'grey'}], theme.paper);
		for (const {x, y, height, art, ground, name} of slots) {
			paintPicture(pen, art, [x, y], look, ground);
			paintLine(pen, theme, [x, y + height], [name], theme.paper);
		}
	};
}
