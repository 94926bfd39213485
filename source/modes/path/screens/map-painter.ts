import type {Tone} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {type Colour, mixed} from '../../../terminal/colours.js';
import {bold, inverse, type Pen, styleOf} from '../../../terminal/surface.js';
import {legibleStyle} from '../../../ui/board/ground.js';
import type {Look} from '../../../ui/look.js';
import {starsText} from '../progress.js';
import {mostStars} from '../records.js';
import {chapters, type PathChapter, type PathRoom, roomsPerChapter} from '../rooms/list.js';

/** Chapters lie in rows, each a name over five rooms that a corridor joins. `down` rows of them make a page. */
export type MapGrid = Readonly<Record<'across' | 'down' | 'pitch' | 'chapterRows' | 'gap', number>>;

/** The stars of every room, and two rooms by their indexes. */
export type MapState = {readonly stars: readonly number[]; readonly selected: number; readonly suggested: number};

const tones: Readonly<Record<PathChapter['part'], Tone>> = {
	none: 'green',
	reach: 'blue',
	voice: 'magenta',
	law: 'cyan',
	extra: 'white',
	combined: 'red',
};

/** Three stars can be centred only in an odd width. The rest of the pitch is corridor. */
const roomWidthAt = (pitch: number): number => (pitch > 5 ? 5 : 3);

const chapterWidth = (pitch: number): number => (roomsPerChapter - 1) * pitch + roomWidthAt(pitch);

export function mapGrid({width, height}: Size, across: number): MapGrid {
	const rows = Math.ceil(chapters.length / across);
	const pitch = [6, 5].find(each => across * (chapterWidth(each) + 3) - 3 <= width) ?? 4;
	// The whole path on one page is worth thin rooms. Where it takes pages anyway, a finger gets taller ones.
	const chapterRows = [4, 3, 2].find(each => each * rows <= height) ?? (height >= 24 ? 4 : 3);
	const gap = Math.min(4, Math.floor((width - across * chapterWidth(pitch)) / (across - 1)));
	return {across, pitch, chapterRows, gap, down: Math.min(rows, Math.floor(height / chapterRows))};
}

export function mapSize({across, down, pitch, chapterRows, gap}: MapGrid): Size {
	return {width: across * (chapterWidth(pitch) + gap) - gap, height: down * chapterRows};
}

export const roomsPerPage = ({across, down}: MapGrid): number => across * down * roomsPerChapter;

function pageOf(grid: MapGrid, selected: number): readonly PathChapter[] {
	const first = Math.floor(selected / roomsPerPage(grid)) * grid.across * grid.down;
	return chapters.slice(first, first + grid.across * grid.down);
}

/** A name and a corridor count as part of the nearest room, so that no tap is lost. */
export function roomAt(grid: MapGrid, selected: number, x: number, y: number): PathRoom | undefined {
	const span = chapterWidth(grid.pitch) + grid.gap;
	const chapter = pageOf(grid, selected)[Math.floor(y / grid.chapterRows) * grid.across + Math.floor(x / span)];
	return chapter?.rooms[Math.min(roomsPerChapter - 1, Math.floor((x % span) / grid.pitch))];
}

function coloursOf(
	{theme}: Look,
	tone: Tone,
	stars: number,
	isSelected: boolean,
): readonly [ink: Colour, paper: Colour] {
	if (isSelected) return theme.patches.bright;
	if (stars === mostStars) return theme.patches.yellow;
	if (stars > 0) return theme.patches.green;
	return [theme.tones.white, mixed(theme.patches.plain[1], theme.tones[tone], 0.16)];
}

export function paintMap(pen: Pen, look: Look, grid: MapGrid, {stars, selected, suggested}: MapState): void {
	const {across, pitch, chapterRows, gap} = grid;
	const {theme, hasBlocks, hasColour} = look;
	const [width, roomWidth] = [chapterWidth(pitch), roomWidthAt(pitch)];
	for (const [at, {name, part, rooms}] of pageOf(grid, selected).entries()) {
		const [left, top] = [(at % across) * (width + gap), Math.floor(at / across) * chapterRows];
		const y = top + (chapterRows > 3 ? 2 : 1);
		const isFull = rooms.every(({index}) => stars[index] === mostStars);
		const isOpen = rooms.some(({index}) => index === selected);
		const heading = styleOf(theme.tones[isFull ? 'yellow' : tones[part]], undefined, isOpen ? bold : 0);
		pen(left, top, isFull ? `${name} ★` : name, heading);
		for (const [step, {index}] of rooms.entries()) {
			const [x, own] = [left + step * pitch, stars[index] ?? 0];
			const [ink, paper] = coloursOf(look, tones[part], own, index === selected);
			const text = own > 0 ? starsText(own) : index === suggested ? ' ▶ ' : ` ${step + 1} `;
			const face = legibleStyle(theme, ink, paper, index === selected ? bold | (hasColour ? 0 : inverse) : 0);
			pen(x, y, text.padStart((roomWidth + mostStars) >> 1).padEnd(roomWidth), face);
			if (hasBlocks && chapterRows > 3) pen(x, y - 1, '▄'.repeat(roomWidth), styleOf(paper));
			if (hasBlocks && chapterRows > 2) pen(x, y + 1, '▀'.repeat(roomWidth), styleOf(paper));
			// Without colour, a corridor would run the stars of its rooms together.
			if (step + 1 < rooms.length && (hasColour || own === 0))
				pen(
					x + roomWidth,
					y,
					(own > 0 ? '━' : '─').repeat(pitch - roomWidth),
					styleOf(own > 0 ? theme.tones.yellow : theme.hidden[0]),
				);
		}
	}
}
