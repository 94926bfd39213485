import {Box, type BoxProps} from 'ink';
import type {ReactNode} from 'react';
import type {AppState, Entry} from '../../app/app-state.js';
import type {Preview} from '../../app/views/previews/preview.js';
import {spokenSpans} from '../../app/views/speech.js';
import type {Size} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import {frameRoom} from '../frame.js';
import {useLook} from '../look.js';
import {paintPreview} from '../preview.js';
import {Columns, FittedList} from './columns.js';
import {List, useList} from './list.js';
import {spreadPainter} from './painters.js';

/** The least width of a slab in which a preview stands beside what it is of. */
export const besideFrom = 70;
const leastPreviewRows = 5;

export function PreviewPane({
	previewOf,
	...style
}: BoxProps & {readonly previewOf: (state: AppState) => Preview | undefined}): ReactNode {
	const look = useLook();
	const paint = (pen: Pen, state: AppState, size: Size): void => {
		const preview = previewOf(state);
		if (preview) paintPreview(pen, look, preview, size);
	};
	return <Canvas {...style} paint={paint} />;
}

type Props = {
	readonly entries: readonly Entry[];
	readonly previewOf: (state: AppState, entry: Entry) => Preview;
	/** The first entry is the main one, and has a row to itself. */
	readonly hasLead?: boolean;
	readonly first?: number;
};

/** A message takes the place of its words. */
function LitPreview({previewOf, ...style}: BoxProps & Pick<Props, 'previewOf'>): ReactNode {
	const {entries, index} = useList();
	const shown = (state: AppState): Preview => {
		const own = previewOf(state, entries[index()] as Entry);
		return {...own, text: spokenSpans(state, own.text)};
	};
	return <PreviewPane {...style} previewOf={shown} />;
}

/** A list with a preview of its lit entry, where there is room for one. */
export function PreviewList({entries, previewOf, hasLead = false, first}: Props): ReactNode {
	const look = useLook();
	const room = frameRoom(look);
	const lead = Number(hasLead);
	const rowsIn = (columns: number): number => (lead + Math.ceil((entries.length - lead) / columns)) * look.targetRows;
	const columnsOf = (columns: number, width: number): ReactNode => (
		<Columns {...{columns, width, hasLead}} endsInCorner painterOf={columns === 1 ? spreadPainter : undefined} />
	);
	const list = {entries, first, width: room.width, runsDown: true};

	const isWide = room.width >= besideFrom;
	const abreast = hasLead && rowsIn(1) > room.height ? 2 : 1;
	if (isWide && rowsIn(abreast) <= room.height)
		return (
			<List {...list}>
				<Box alignItems="center" columnGap={room.width >= 100 ? 3 : 2}>
					{columnsOf(abreast, room.width >= 100 || abreast > 1 ? 35 : 28)}
					<LitPreview
						flexGrow={1}
						height={Math.max(rowsIn(abreast), Math.min(30, room.height - 1))}
						previewOf={previewOf}
					/>
				</Box>
			</List>
		);

	// Under the preview, where a thumb is, in the fewest columns that leave the preview its rows.
	const longest = Math.max(...entries.map(({label}) => label.length));
	const possible = (isWide ? [3, 2, 1] : [1, 2]).filter(count => count * (longest + 4) <= room.width);
	const columns = possible.find(count => room.height - rowsIn(count) >= 2) ?? 1;
	const rows = Math.min(24, room.height - rowsIn(columns));
	if (rows < leastPreviewRows + Number(columns === 1))
		return <FittedList {...{entries, first}} rows={room.height} widePainter={spreadPainter} />;
	const gap = Number(look.targetRows === 2 && rows > 7);
	return (
		<List {...list}>
			<LitPreview marginX={Number(room.width <= 44)} height={rows - gap} marginBottom={gap} previewOf={previewOf} />
			{columnsOf(columns, room.width)}
		</List>
	);
}
