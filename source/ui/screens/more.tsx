'use lazy';
import type {ReactNode} from 'react';
import type {Dialog, Entry} from '../../app/app-state.js';
import {isCostly} from '../../app/play/more.js';
import type {Line} from '../../app/words.js';
import {At} from '../at.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {List} from '../list.js';
import {inColumns, type ListLayout, layOutList, toCorner} from '../list-layout.js';
import {type Look, useLook} from '../look.js';
import {useSelect} from '../use-select.js';

const heading: Line = [{text: 'These come at a cost', tone: 'red'}];

/** The costly entries at the top, under a warning, and a line between them and the rest, which lie under the thumb. */
function groupedLayout(
	entries: readonly Entry[],
	costly: number,
	look: Look,
): (ListLayout & {readonly lineRow: number}) | undefined {
	const {targetRows: height} = look;
	const room = frameRoom(look);
	const width = Math.min(76, room.width);
	const longest = Math.max(...entries.map(({label}) => label.length));
	for (const columns of width >= 70 ? [3, 4] : [2, 3]) {
		// Four costly entries share a row on a desk.
		const across = Math.max(1, costly <= (width >= 70 ? 4 : columns) ? costly : columns);
		const upper = Math.ceil(costly / across) * height;
		const y = costly > 0 ? upper + 2 : 0;
		const foot = y + Math.ceil((entries.length - costly) / columns) * height;
		const detailRows = foot + 2 <= room.height ? 2 : 1;
		const all = foot + detailRows;
		if (all > room.height || columns * (longest + 1) - 1 > width) continue;
		const places = [
			...inColumns(costly, across, {x: 0, y: 1, width, height}),
			...toCorner(entries.length - costly, columns, {x: 0, y, width, height}),
		];
		return {width, places, detailRows, height: all, perPage: entries.length, lineRow: upper + 1};
	}
	return undefined;
}

/** All that has no button of its own on a screen of play. */
export function MoreScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const marks = useSelect(state => dialog.entries.map(entry => isCostly(state, entry)));
	const [costly = [], free = []] = [true, false].map(mark =>
		dialog.entries.filter((_, index) => marks[index] === mark),
	);
	const entries = [...costly, ...free];
	const layout = groupedLayout(entries, costly.length, look);
	if (!layout) {
		return (
			<Frame title={dialog.title}>
				<List entries={entries} first={costly.length} layout={layOutList(entries, look, frameRoom(look).height)} />
			</Frame>
		);
	}
	const line: Line = [{text: '─'.repeat(layout.width), tone: 'grey'}];
	const divider = (): ReactNode =>
		costly.length > 0 && (
			<At x={0} y={0} width={layout.width} height={layout.lineRow + 1}>
				<Lines lines={[heading, ...Array<Line>(layout.lineRow - 1).fill([]), line]} centred />
			</At>
		);
	return (
		<Frame title={dialog.title}>
			<List {...{entries, layout}} first={costly.length} preview={divider} />
		</Frame>
	);
}
