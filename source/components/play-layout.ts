import type {Size} from '../board/grid.js';
import type {GridShape} from '../views/play/play-view.js';
import {buttonHeight} from './button.js';
import {fitGrid, type GridMetrics} from './grid-metrics.js';

export type PlayNeeds = {
	/** The terminal, less the HUD and the footer. */
	readonly room: Size;
	readonly shape: GridShape;
	/** Columns beside the grid that the side panel takes. */
	readonly sideWidth: number;
	/** Smallest first. */
	readonly cells: readonly Size[];
	/** For a grid that has to scroll. */
	readonly scrollingCell: Size;
	readonly speechRows: number;
	/** On a phone, the only number of buttons a row that will do. */
	readonly phoneRow?: 3 | 6 | undefined;
	/** Buttons that can go behind MORE, and whether they come before larger cells. */
	readonly extras: 'none' | 'if-spare' | 'wanted';
};

export type PlayLayout = {
	readonly metrics: GridMetrics;
	/** The room that the grid was fitted to. */
	readonly room: Size;
	readonly isBeside: boolean;
	readonly perRow: number;
	readonly showsExtras: boolean;
	readonly panel: Size;
};

/** Every screen of play is laid out for this many, so that nothing moves when its buttons change. */
const mainButtons = 6;
const mostExtras = 4;
const besideWidth = 12;
const widestPanel = 78;
export const panelGap = 1;

type Place = readonly [isBeside: boolean, perRow: number];
const phonePlaces: readonly Place[] = [
	[false, 3],
	[false, 6],
];
const deskPlaces: readonly Place[] = [
	[true, 2],
	[true, 1],
	[false, 6],
];

function candidate(needs: PlayNeeds, isBeside: boolean, perRow: number, showsExtras: boolean): PlayLayout | undefined {
	const {room, shape, cells, scrollingCell, speechRows} = needs;
	const extraRows = showsExtras ? (isBeside ? Math.ceil(mostExtras / perRow) : 1) : 0;
	const panel = {
		width: isBeside ? perRow * (besideWidth + 1) - 1 : Math.min(widestPanel, room.width - (room.width > 44 ? 2 : 0)),
		height: (mainButtons / perRow + extraRows) * buttonHeight,
	};
	const left = {
		width: room.width - needs.sideWidth - (isBeside ? panel.width + panelGap : 0),
		height: room.height - speechRows - (isBeside ? 0 : panel.height),
	};
	if (isBeside ? panel.height > left.height : left.height < 5) return undefined;
	return {metrics: fitGrid(shape, cells, scrollingCell, left), room: left, isBeside, perRow, showsExtras, panel};
}

/** Compared in order: how much of the grid shows, the extras if they are wanted, the size of a cell, the extras. */
function merit({metrics: {visible, cell}, showsExtras}: PlayLayout, {extras}: PlayNeeds): number[] {
	return [
		visible.width * visible.height,
		Number(showsExtras && extras === 'wanted'),
		cell.width * cell.height,
		Number(showsExtras),
	];
}

function isBetter(one: readonly number[], other: readonly number[]): boolean {
	const index = one.findIndex((value, at) => value !== other[at]);
	return (one[index] ?? 0) > (other[index] ?? 0);
}

/** Puts the buttons below the grid or beside it, whichever leaves the better view. On a tie the first here wins. */
export function layOutPlay(needs: PlayNeeds): PlayLayout {
	const isPhone = needs.room.width < 64;
	const places = isPhone ? phonePlaces.filter(([, perRow]) => perRow === (needs.phoneRow ?? perRow)) : deskPlaces;
	const candidates = (needs.extras === 'none' ? [false] : [true, false]).flatMap(showsExtras =>
		places.flatMap(([isBeside, perRow]) => candidate(needs, isBeside, perRow, showsExtras) ?? []),
	);
	if (candidates.length === 0) return layOutPlay({...needs, speechRows: needs.speechRows - 1});
	return candidates.reduce((best, next) => (isBetter(merit(next, needs), merit(best, needs)) ? next : best));
}

/** Wanted extras that found no row of their own borrow those kept for speech, while it is short enough. */
export function withBorrowedRow(layout: PlayLayout, {room, extras}: PlayNeeds, spokenRows: number): PlayLayout {
	if (extras !== 'wanted' || layout.showsExtras || layout.isBeside) return layout;
	const panel = {...layout.panel, height: layout.panel.height + buttonHeight};
	const fits = layout.metrics.height + Math.max(1, spokenRows) + panel.height <= room.height;
	return fits ? {...layout, showsExtras: true, panel} : layout;
}
