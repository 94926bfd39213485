import type {ReactNode} from 'react';
import type {Holding} from '../../app/app-state.js';
import {iconSize} from '../../app/views/picture-sizes.js';
import {centred, type Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import {paintPicture} from '../pictures/picture.js';
import {paintLine} from '../writing.js';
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

function paintRack(pen: Pen, holding: Holding, size: Size, look: Look): void {
	const {theme, hasShades, depth} = look;
	const night = nightIn(look);
	const width = (size.width + 1) / holding.slots - 1;
	pen(0, 0, '─'.repeat(size.width), styleOf(depth > 16 ? theme.patches.plain[1] : theme.tones.grey));
	paintLine(pen, theme, [0, 0], [{text: `${headingOf(holding)} `, tone: 'grey'}], theme.paper);
	for (let slot = 0; slot < holding.slots; slot++) {
		const {name = 'empty', picture} = holding.items[slot] ?? {};
		const ground = (picture === undefined ? undefined : night) ?? theme.paper;
		const fill = hasShades ? (ground === night ? night : theme.panel) : undefined;
		const text = centred(name.length > width ? `${name.slice(0, width - 1)}…` : name, width);
		const x = slot * (width + 1);
		paintPicture(
			pen,
			mounted(fittedPicture(picture, iconSize), {...iconSize, width}, () => fill),
			[x, 1],
			look,
			ground,
		);
		paintLine(pen, theme, [x, rackRows - 1], [{text, tone: picture ? 'white' : 'grey'}], theme.paper);
	}
}

/** Every slot, the empty ones too. */
export function Rack({holding, width}: {readonly holding: Holding; readonly width: number}): ReactNode {
	return <Painting width={width} height={rackRows} alignSelf="center" of={() => holding} paint={paintRack} />;
}
