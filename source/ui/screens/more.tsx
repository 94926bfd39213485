import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {isCostly} from '../../app/play/more.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {FittedList} from '../list/columns.js';
import {List} from '../list/list.js';
import {Rows} from '../list/rows.js';
import {isPhone, useLook, widestText} from '../look.js';
import {useSelect} from '../use-select.js';

/** All that has no button of its own on a screen of play. What is costly is at the top, away from the thumb. */
export function MoreScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const marks = useSelect(state => dialog.entries.map(entry => isCostly(state, entry)));
	const [costly = [], free = []] = [true, false].map(mark =>
		dialog.entries.filter((_, index) => marks[index] === mark),
	);
	const entries = [...costly, ...free];
	const room = frameRoom(look);
	const width = Math.min(widestText, room.width);
	const isWide = !isPhone(look);
	const longest = Math.max(...entries.map(({label}) => label.length));
	// Four costly entries share a row on a desk.
	const across = (columns: number): number => (costly.length <= (isWide ? 4 : columns) ? costly.length : columns);
	const rowsIn = (columns: number): number =>
		(costly.length > 0 ? 2 + Math.ceil(costly.length / across(columns)) * look.targetRows : 0) +
		Math.ceil(free.length / columns) * look.targetRows;
	const columns = (isWide ? [3, 4] : [2, 3]).find(
		count => rowsIn(count) < room.height && count * (longest + 1) - 1 <= width,
	);
	return (
		<Frame title={dialog.title}>
			{columns === undefined ? (
				<FittedList entries={entries} first={costly.length} rows={room.height} />
			) : (
				<List {...{entries, width}} first={costly.length} detailRows={Math.min(2, room.height - rowsIn(columns))}>
					{costly.length > 0 && (
						<>
							<Lines lines={[[{text: 'These come at a cost', tone: 'red'}]]} centred />
							<Rows entries={costly} columns={across(columns)} width={width} />
							<Lines lines={[[{text: '─'.repeat(width), tone: 'grey'}]]} />
						</>
					)}
					<Rows entries={free} {...{columns, width}} endsInCorner />
				</List>
			)}
		</Frame>
	);
}
