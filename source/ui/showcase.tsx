'use lazy';
import type {ReactNode} from 'react';
import type {AppState, Entry} from '../app/app-state.js';
import type {Preview} from '../app/views/previews/preview.js';
import {spokenSpans} from '../app/views/speech.js';
import type {Size} from '../board/grid.js';
import type {Pen, Rectangle} from '../terminal/surface.js';

import {Canvas} from './canvas.js';
import {frameRoom} from './frame.js';
import {List, paintEntry, paintItem} from './list.js';
import {type ListLayout, layOutList, toCorner} from './list-layout.js';
import {type Look, useLook} from './look.js';
import {paintPreview} from './preview.js';

type Spread = {readonly layout: ListLayout; readonly preview: Rectangle};

const besideFrom = 70;
const leastPreviewRows = 5;

function layoutOf(places: readonly Rectangle[], {width, height}: Size): ListLayout {
	return {places, width, height, perPage: places.length, detailRows: 0};
}

function rowsOf(count: number, columns: number, hasLead: boolean): number {
	return Number(hasLead) + Math.ceil((count - Number(hasLead)) / columns);
}

/** Down each column in turn, under the lead if there is one. */
function placesOf(count: number, columns: number, hasLead: boolean, first: Rectangle): Rectangle[] {
	if (!hasLead) return toCorner(count, columns, first);
	return [first, ...toCorner(count - 1, columns, {...first, y: first.y + first.height})];
}

/** At the left, if the rows allow it. */
function beside(entries: readonly Entry[], room: Size, {targetRows}: Look, hasLead: boolean): Spread | undefined {
	const columns = hasLead && entries.length * targetRows > room.height ? 2 : 1;
	const listRows = rowsOf(entries.length, columns, hasLead) * targetRows;
	if (room.width < besideFrom || listRows > room.height) return undefined;
	const height = Math.max(listRows, Math.min(30, room.height - 1));
	const width = room.width >= 100 || columns > 1 ? 35 : 28;
	const places = placesOf(entries.length, columns, hasLead, {
		x: 0,
		y: (height - listRows) >> 1,
		width,
		height: targetRows,
	});
	const x = width + (room.width >= 100 ? 3 : 2);
	return {layout: layoutOf(places, {...room, height}), preview: {x, y: 0, width: room.width - x, height}};
}

/** Under the preview, where a thumb is, in the fewest columns that leave the preview its rows. */
function beneath(entries: readonly Entry[], room: Size, {targetRows}: Look, hasLead: boolean): Spread | undefined {
	const longest = Math.max(...entries.map(({label}) => label.length));
	const rowsLeft = (columns: number): number => room.height - rowsOf(entries.length, columns, hasLead) * targetRows;
	const possible = [1, 2, 3].filter(
		columns => columns * (longest + 4) <= room.width && (columns < 3 || room.width >= besideFrom),
	);
	const columns = (room.width >= besideFrom ? possible.at(-1) : possible.find(each => rowsLeft(each) >= 2)) ?? 1;
	if (rowsLeft(columns) < leastPreviewRows + Number(columns === 1)) return undefined;
	const y = Math.min(24, rowsLeft(columns));
	const places = placesOf(entries.length, columns, hasLead, {x: 0, y, width: room.width, height: targetRows});
	const margin = Number(room.width <= 44);
	return {
		layout: layoutOf(places, {width: room.width, height: room.height - rowsLeft(columns) + y}),
		preview: {x: margin, y: 0, width: room.width - 2 * margin, height: y - Number(targetRows === 2 && y > 7)},
	};
}

type PaneProps = {readonly at: Rectangle; readonly previewOf: (state: AppState) => Preview | undefined};

export function PreviewPane({at, previewOf}: PaneProps): ReactNode {
	const look = useLook();
	const paint = (pen: Pen, state: AppState): void => {
		const preview = previewOf(state);
		if (preview) paintPreview(pen, look, preview, at);
	};
	return <Canvas at={at} width={at.width} height={at.height} paint={paint} />;
}

type Props = {
	readonly entries: readonly Entry[];
	readonly previewOf: (state: AppState, entry: Entry) => Preview;
	/** The first entry is the main one, and has a row to itself. */
	readonly hasLead?: boolean;
	readonly first?: number;
};

/** A list with a preview of its highlighted entry, where there is room for one. A message takes the place of its words. */
export function Showcase({entries, previewOf, hasLead = false, first}: Props): ReactNode {
	const look = useLook();
	const room = frameRoom(look);
	const spread = beside(entries, room, look, hasLead) ?? beneath(entries, room, look, hasLead);
	const layout = spread?.layout ?? layOutList(entries, look, room.height);
	const paint = layout.places.every(({x}) => x === 0) ? paintItem : paintEntry;
	if (!spread) return <List {...{entries, layout, paint, first}} />;
	const preview = (entry: Entry): ReactNode => (
		<PreviewPane
			at={spread.preview}
			previewOf={state => {
				const own = previewOf(state, entry);
				return {...own, text: spokenSpans(state, own.text)};
			}}
		/>
	);
	return <List {...{entries, layout, paint, preview, first}} />;
}
