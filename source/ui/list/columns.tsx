import {Box} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import type {ReactNode} from 'react';
import type {Entry} from '../../app/app-state.js';
import type {Line} from '../../app/words.js';
import type {Rectangle} from '../../terminal/surface.js';
import {paintButton} from '../button.js';
import {Canvas} from '../canvas.js';
import {fullWidth, textWidth, useLook} from '../look.js';
import {Item, List, useList} from './list.js';
import type {EntryPainter} from './painters.js';
import {entryLength} from './painters.js';

type Props = {
	readonly width: number;
	readonly columns?: number;
	readonly entryRows?: number;
	/** The first entry is the main one, and has a row to itself. */
	readonly hasLead?: boolean;
	/** The last entry is the way back, and is always in the lower right corner. */
	readonly endsInCorner?: boolean;
	/** With more entries than this there are pages, and the last place turns them. */
	readonly mostPlaces?: number;
	readonly painterOf?: EntryPainter | undefined;
};

/** The widget knows only one column, so its items are placed from the list's corner: down each column in turn. */
function placesOf(count: number, height: number, {width, columns = 1, hasLead, endsInCorner}: Props): Rectangle[] {
	const lead = Number(hasLead === true);
	const perColumn = Math.ceil((count - lead) / columns);
	const edge = (column: number): number => Math.ceil((column * (width + 1)) / columns);
	return Array.from({length: count}, (_, index) => {
		if (index < lead) return {x: 0, y: 0, width, height};
		const at = endsInCorner && index === count - 1 ? perColumn * columns - 1 : index - lead;
		const column = Math.floor(at / perColumn);
		return {x: edge(column), y: (lead + (at % perColumn)) * height, width: edge(column + 1) - edge(column) - 1, height};
	});
}

/** The widget hands all of an item on to the item's component. An item shows its own highlight. */
const WidgetItem = (props: ItemProps): ReactNode => (props as ItemProps & {readonly box: ReactNode}).box;
const NoIndicator = (): ReactNode => null;

/** All the entries of a list that runs down. */
export function Columns(props: Props): ReactNode {
	const look = useLook();
	const {entries, index, light, jumpTo, jumps, press} = useList();
	const {width, entryRows = look.targetRows, mostPlaces = entries.length, painterOf} = props;
	const isPaged = entries.length > mostPlaces;
	const places = placesOf(Math.min(entries.length, mostPlaces), entryRows, props);
	const perPage = places.length - Number(isPaged);
	const pageOf = (at: number): number => Math.floor(at / perPage);
	const [page, pages] = [pageOf(index()), pageOf(entries.length - 1) + 1];
	const boxAt = (at: number) => {
		const {x, y, ...size} = places.at(at) as Rectangle;
		return {...size, position: 'absolute', marginLeft: x, marginTop: y} as const;
	};
	const items = entries.map((entry, value) => ({
		label: entry.label,
		value,
		box: pageOf(value) === page && <Item {...boxAt(value % perPage)} {...{entry, painterOf}} />,
	}));
	const turn: Line = [{text: `NEXT ${page + 1}/${pages}`, tone: 'yellow', strong: true}];
	return (
		<Box
			flexDirection="column"
			alignSelf="center"
			width={width}
			height={Math.max(0, ...places.map(({y}) => y + entryRows))}
			flexShrink={0}
		>
			<SelectInput
				// It cannot be told where the highlight is, only started again from there.
				key={`${jumps} ${entries.length}`}
				items={items}
				initialIndex={index()}
				indicatorComponent={NoIndicator}
				itemComponent={WidgetItem}
				onHighlight={({value}) => (pageOf(value) === page ? light : jumpTo)(value)}
				onSelect={({value}) => press(entries[value] as Entry)}
			/>
			{isPaged && (
				<Canvas
					{...boxAt(-1)}
					paint={(pen, _, size) => paintButton(pen, look, {...size, label: turn, patch: 'plain'})}
					onPress={() => jumpTo(((page + 1) % pages) * perPage)}
				/>
			)}
		</Box>
	);
}

type FittedProps = {
	readonly entries: readonly Entry[];
	readonly rows: number;
	readonly first?: number | undefined;
	/** For where the entries are in one column. */
	readonly widePainter?: EntryPainter;
};

/** A list in as few columns as fit so many rows, and on pages if it must be. */
export function FittedList({entries, rows, first, widePainter}: FittedProps): ReactNode {
	const look = useLook();
	const label = Math.max(...entries.map(entry => entry.label.length));
	const full = Math.max(...entries.map(entryLength));
	const widthOf = (columns: number): number =>
		Math.min(columns * (Math.max(full + 6, columns === 1 ? 38 : 24) + 1) - 1, fullWidth(look));
	const holds = (columns: number, length: number): boolean => columns * (length + 1) - 1 <= widthOf(columns);
	const detailRows = entries.some(({detail = ''}) => detail.length > textWidth(look)) ? 2 : 1;
	const perColumn = Math.max(1, Math.floor((rows - detailRows) / look.targetRows));
	const needed = Math.max(Math.ceil(entries.length / perColumn), entries.length > 7 && holds(2, full) ? 2 : 1);
	const columns = [needed, 3, 2].find(count => count <= needed && holds(count, label)) ?? 1;
	return (
		<List {...{entries, first, detailRows}} runsDown>
			<Columns
				columns={columns}
				width={widthOf(columns)}
				mostPlaces={Math.max(2, columns * perColumn)}
				painterOf={columns === 1 ? widePainter : undefined}
			/>
		</List>
	);
}
