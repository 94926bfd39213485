import type {Size} from '../../../board/grid.js';
import {paragraphs, type Span} from '../../words.js';
import type {BoardView} from '../play/board-view.js';
import type {Place} from '../play/play-view.js';
import {captioned, type Figure, figureBlock, fittedFigures, inlaid, sketch} from './drawings.js';
import {type Block, prose} from './page.js';
import {
	beside,
	type Column,
	cardBlock,
	cardColumns,
	centredAcross,
	centredDown,
	type PageCard,
	spaced,
} from './sheet.js';

/** How a run ended, as its card tells it. */
export type Ending = {
	readonly picture: string;
	readonly caption: readonly string[] | undefined;
	readonly headline: Span;
	/** Short lines under the headline. */
	readonly lines: (width: number) => Block;
	/** What matters most comes first. */
	readonly figures: readonly Figure[];
	/** Goes under the figures, where the picture is tall enough to leave room. */
	readonly trophies: (width: number, rows: number) => Block;
};

const art: Size = {width: 24, height: 9};

function figureRow(figures: readonly Figure[], width: number): Block {
	return beside(fittedFigures(figures, width, 1).map(([figure, own]): Column => [figureBlock(figure, own), own]));
}

/** A headline that needs two lines is broken near its middle. */
function evenWidth(text: string, width: number): number {
	return text.length <= width ? width : Math.min(width, (text.length >> 1) + 6);
}

export function isGrand({width, height}: Size): boolean {
	return width >= 104 && height >= 26;
}

/** The picture with the figures beside it. The words go beside it too, or beneath it on a phone. */
export function endingBanner({picture, caption, headline, lines, figures, trophies}: Ending, room: Size): Block {
	const scale = isGrand(room) ? 2 : 1;
	const size = {width: art.width * scale, height: art.height * scale};
	const drawn: Column = [inlaid({kind: 'picture', id: picture, caption, ...size}), size.width];
	const words = (width: number): Block =>
		centredAcross([...paragraphs([headline], evenWidth(headline.text, width)), ...lines(width)], width);
	const left = room.width - size.width - 2;
	if (left >= 44) {
		const told = spaced(words(left), figureRow(figures, left));
		const parts = [told, scale > 1 ? trophies(left, size.height - told.length - 1) : []];
		return beside([drawn, [centredDown(spaced(...parts), size.height), left]]);
	}
	const perRow = left >= 22 ? 2 : 1;
	const rows = [0, perRow].map(at => figures.slice(at, at + perRow)).filter(row => row.length > 0);
	const stacked = spaced(...rows.map(row => figureRow(row, left + 1)));
	return [...beside([drawn, [centredDown(stacked, size.height), left + 1]], 1), ...words(room.width)];
}

const leastShown = 14;

/** The card of the run, and others after it. It fills the screen, unless a good part of the next would be seen. */
export function endingLines(body: (width: number) => Block, others: readonly PageCard[], {width, height}: Size): Block {
	const own = body(width - 2);
	const rest = cardColumns(others, width, 72);
	const isAlone = height - own.length - 1 < Math.min(leastShown, rest.length - 1);
	return [...cardBlock({body}, width, 0, isAlone ? centredDown(own, height) : own), ...rest];
}

/** The board as the run left it, beside the proof that names its tiles. */
export function lastRoomCard(board: BoardView, proof: string, place?: Place): PageCard {
	return {
		title: 'The last room',
		tone: 'red',
		body: width => captioned(sketch(board, {room: {width, height: 0}, place}), left => prose(left, proof), width),
	};
}
