'use lazy';
import {type ReactNode, useMemo} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {type Line, paragraphs, runOn} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import type {Rectangle} from '../../terminal/surface.js';
import {Chooser} from '../chooser.js';
import {frameRoom} from '../frame.js';
import {widestText} from '../list-layout.js';
import {type Look, useLook} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import type {Picture} from '../pictures/picture.js';
import {Painted, Written} from './cards.js';
import {buttonRows, type Words} from './layout.js';
import {radiantPainter} from './rays.js';
import {moved} from './shelves.js';

type Staging = Size & {readonly words: Words; readonly art?: Rectangle & {readonly picture: Picture}};

/** The picture in a banner, with the words beneath. */
function above({text}: Dialog, picture: Picture, {width, height}: Size, gap: number): Staging | undefined {
	const lines = paragraphs(text, Math.min(widestText, width - 2));
	const spare = height - picture.height - lines.length - gap;
	if (spare < gap) return undefined;
	const rows = picture.height + Math.min(4, spare - gap);
	const words = {x: 0, y: rows + gap, width, height: lines.length, lines, isCentred: true};
	return {width, height: words.y + lines.length + gap, words, art: {x: 0, y: 0, width, height: rows, picture}};
}

function beside({text}: Dialog, picture: Picture, {width, height}: Size, gap: number): Staging | undefined {
	const panel = picture.width + (width > 60 ? 4 : 0);
	const left = panel + (width > 60 ? 3 : 1);
	const across = width - left - 1;
	if (across < (width > 60 ? 30 : 20)) return undefined;
	const parts = text.map(span => paragraphs([span], across));
	const airy = parts.flatMap((part, index): Line[] => (index > 0 ? [[], ...part] : part));
	const lines = airy.length + gap <= height ? airy : parts.flat();
	const least = Math.max(picture.height, lines.length);
	if (least + gap > height) return undefined;
	const rows = Math.min(height - gap, Math.max(least, picture.height + 2));
	const words = {x: left, y: (rows - lines.length) >> 1, width: width - left, height: lines.length, lines};
	return {width, height: rows + gap, words, art: {x: 0, y: 0, width: panel, height: rows, picture}};
}

/** The largest picture that leaves room for every word, and a row of air unless that would cost the picture. */
function staged(dialog: Dialog, room: Size, most: Size): Staging {
	const isBanner = room.width < 60 || dialog.text.length < 3;
	const tries = [2, 1].map(scale => ({scale, size: room, gap: 1}));
	for (const {scale, size, gap} of [...tries, ...[1, 0].map(gap => ({scale: 1, size: most, gap}))]) {
		const picture = fittedPicture(dialog.pictureId, {...size, height: Math.min(size.height, 18)}, scale);
		const [first, second] = isBanner ? [above, beside] : [beside, above];
		const staging = picture && (first(dialog, picture, size, gap) ?? second(dialog, picture, size, gap));
		if (staging) return staging;
	}
	const roomy = paragraphs(dialog.text, most.width);
	const lines = roomy.length < most.height ? roomy : runOn(dialog.text, most.width);
	const words = {x: 0, y: 0, width: most.width, height: lines.length, lines, isCentred: true};
	return {width: most.width, height: Math.min(most.height, lines.length + 1), words};
}

function tableauOf(dialog: Dialog, look: Look): Omit<Parameters<typeof Chooser>[0], 'entries'> {
	const frame = frameRoom(look);
	const width = Math.min(frame.width, dialog.rays ? 104 : widestText);
	const foot = buttonRows(dialog.entries, width, look);
	const detailRows = dialog.entries.some(({detail = ''}) => detail.length > width) ? 2 : 1;
	const roomIn = (rows: number): Size => ({width, height: rows - foot.height - detailRows});
	const {height, words, art} = staged(dialog, roomIn(frame.height - 1), roomIn(look.rows - Number(look.hasFooter) - 1));
	const paintArt = art && radiantPainter(art.picture, art, dialog, look);
	const scenery = (): ReactNode => (
		<>
			{art && paintArt && <Painted at={art} paint={paintArt} />}
			<Written {...words} />
		</>
	);
	const spots = foot.buttons.map(place => moved(place, 0, height));
	return {width, height: height + foot.height, detailRows, spots, scenery};
}

/** A picture with a few words, and buttons in rows beneath. */
export function Tableau({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const tableau = useMemo(() => tableauOf(dialog, look), [dialog, look]);
	return <Chooser {...tableau} entries={dialog.entries} first={dialog.first} />;
}
