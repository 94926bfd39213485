import {useInput} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import type {AppState, Entry} from '../app/app-state.js';
import {dialogOf} from '../app/stack.js';
import type {Line} from '../app/words.js';
import {clamp} from '../board/grid.js';
import type {Rectangle} from '../terminal/surface.js';
import {widestText} from './breakpoints.js';
import {paintButton} from './button.js';
import {Canvas, Painting} from './canvas.js';
import {type EntryPainter, entryLength, paintEntry} from './entry-painters.js';
import {spokenLines} from './frame.js';
import {Detail, type Highlight, useHighlight, withoutNotices} from './highlight.js';
import {fullWidth, useLook} from './look.js';
import {Pressable} from './pressable.js';
import {useStage} from './stage.js';
import {evenParagraphs} from './writing.js';

type Props = {
	readonly highlight: Highlight;
	readonly width: number;
	readonly columns?: number;
	readonly entryRows?: number;
	/** The first entry is the main one, and has a row to itself. */
	readonly hasLead?: boolean;
	/** The last entry is the way back, and is always in the lower right corner. */
	readonly endsInCorner?: boolean;
	/** With more entries than this there are pages, and the last place turns them. */
	readonly mostPlaces?: number;
	/** For the lit entry's detail, beneath. */
	readonly detailRows?: number;
	readonly paint?: EntryPainter;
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

/** The nearest place to the left or the right of one, or else that one. */
function besideIn(places: readonly Rectangle[], index: number, direction: number): number {
	const from = places[index] as Rectangle;
	const distance = (place: Rectangle): number => Math.abs(place.x - from.x) + 100 * Math.abs(place.y - from.y);
	const others = places.filter(({x, width}) => (direction > 0 ? x >= from.x + from.width : x + width <= from.x));
	return places.indexOf(others.sort((a, b) => distance(a) - distance(b))[0] ?? from);
}

/** The widget hands all of an item on to the item's component. */
type Item = {readonly label: string; readonly value: number; readonly canvas: ReactNode};

const ListItem = (props: ItemProps): ReactNode => (props as Item & ItemProps).canvas;

/** An item shows its own highlight. */
const NoIndicator = (): ReactNode => null;

/** Entries to pick by keys or taps. */
export function List(props: Props): ReactNode {
	const {store} = useStage();
	const look = useLook();
	const {highlight, width, entryRows = look.targetRows, detailRows = 0, paint = paintEntry} = props;
	const {entries} = highlight;
	const {mostPlaces = entries.length} = props;
	const isPaged = entries.length > mostPlaces;
	const places = placesOf(Math.min(entries.length, mostPlaces), entryRows, props);
	const perPage = places.length - Number(isPaged);
	const pageOf = (index: number): number => Math.floor(index / perPage);
	const [page, pages] = [pageOf(highlight.index()), pageOf(entries.length - 1) + 1];
	const top = page * perPage;

	// The widget moves the highlight up and down. Any other move starts it again from another entry.
	const [starts, setStarts] = useState(0);
	const jumpTo = (wanted: number): void => {
		if (wanted === highlight.index()) return;
		highlight.moveTo(wanted);
		setStarts(count => count + 1);
	};
	useInput((_, {leftArrow, rightArrow}) => {
		const shown = places.slice(0, Math.min(perPage, entries.length - top));
		if ((leftArrow || rightArrow) && shown.length > 0)
			jumpTo(top + besideIn(shown, highlight.index() - top, leftArrow ? -1 : 1));
	});
	const textWidth = Math.min(widestText, look.columns - 2);
	const spokenIn = (state: AppState): Line[] => (dialogOf(state) ? [] : spokenLines(withoutNotices(state), textWidth));
	const onHighlight = ({value}: {readonly value: number}): void => {
		(pageOf(value) === page ? highlight.moveTo : jumpTo)(value);
		if (spokenIn(store.getState()).length > 0) store.dispatch({type: 'hush'});
	};
	const choose = (index: number): void => {
		jumpTo(index);
		store.dispatch({type: 'press', action: (entries[index] as Entry).action});
	};

	const boxAt = ({x, y, ...size}: Rectangle) => ({...size, position: 'absolute', marginLeft: x, marginTop: y}) as const;
	const items = entries.map((entry, value): Item => {
		const canvas = pageOf(value) === page && (
			<Painting
				{...boxAt(places[value - top] as Rectangle)}
				of={() => value === highlight.index()}
				paint={(pen, isLit, size) => paint(pen, look, entry, size, isLit)}
				onPress={() => choose(value)}
			/>
		);
		return {label: entry.label, value, canvas};
	});
	const turn: Line = [{text: `NEXT ${page + 1}/${pages}`, tone: 'yellow', strong: true}];
	const detailOf = (state: AppState): Line[] => {
		const spoken = spokenIn(state);
		return spoken.length > 0
			? spoken
			: evenParagraphs([{text: highlight.entry()?.detail ?? '', tone: 'grey'}], textWidth);
	};
	return (
		<>
			<Pressable
				width={width}
				height={Math.max(0, ...places.map(({y}) => y + entryRows))}
				// Neither a finger nor most mice can hover, so a swipe or the wheel moves the highlight, to read about an entry.
				onWheel={(_, dy) => jumpTo(clamp(highlight.index() + Math.sign(dy), 0, entries.length - 1))}
			>
				<SelectInput
					key={`${starts} ${entries.length}`}
					items={items}
					initialIndex={highlight.index()}
					indicatorComponent={NoIndicator}
					itemComponent={ListItem}
					onHighlight={onHighlight}
					onSelect={({value}) => choose(value)}
				/>
				{isPaged && (
					<Canvas
						{...boxAt(places.at(-1) as Rectangle)}
						paint={(pen, _, size) => paintButton(pen, look, {...size, label: turn, patch: 'plain'})}
						onPress={() => jumpTo(((page + 1) % pages) * perPage)}
					/>
				)}
			</Pressable>
			{detailRows > 0 && <Detail width={textWidth} height={detailRows} linesOf={detailOf} />}
		</>
	);
}

type FittedProps = {
	readonly entries: readonly Entry[];
	readonly rows: number;
	readonly first?: number | undefined;
	/** For where the entries are in one column. */
	readonly paintWide?: EntryPainter;
};

/** A list in as few columns as fit so many rows, and on pages if it must be. */
export function FittedList({entries, rows, first, paintWide = paintEntry}: FittedProps): ReactNode {
	const look = useLook();
	const highlight = useHighlight(entries, first);
	const label = Math.max(...entries.map(entry => entry.label.length));
	const full = Math.max(...entries.map(entryLength));
	const widthOf = (columns: number): number =>
		Math.min(columns * (Math.max(full + 6, columns === 1 ? 38 : 24) + 1) - 1, fullWidth(look));
	const holds = (columns: number, length: number): boolean => columns * (length + 1) - 1 <= widthOf(columns);
	const detailRows = entries.some(({detail = ''}) => detail.length > Math.min(widestText, look.columns - 2)) ? 2 : 1;
	const perColumn = Math.max(1, Math.floor((rows - detailRows) / look.targetRows));
	const needed = Math.max(Math.ceil(entries.length / perColumn), entries.length > 7 && holds(2, full) ? 2 : 1);
	const columns = [needed, 3, 2].find(count => count <= needed && holds(count, label)) ?? 1;
	const paint = columns === 1 ? paintWide : paintEntry;
	return (
		<List
			{...{highlight, columns, detailRows, paint}}
			width={widthOf(columns)}
			mostPlaces={Math.max(2, columns * perColumn)}
		/>
	);
}
