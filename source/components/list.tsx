import {Box, useInput} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import type {Size} from '../board/grid.js';
import type {Entry} from '../state/app-state.js';
import {dialogOf} from '../state/stack.js';
import {paragraphs} from '../state/words.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';
import {Button, buttonHeight} from './button.js';
import {Canvas} from './canvas.js';
import {spokenLines} from './frame.js';
import {Lines} from './lines.js';
import {type Look, useLook} from './look.js';
import {useStage} from './stage.js';
import {type PatchName, patchStyle} from './themes/theme.js';
import {useSelect} from './use-select.js';

/** Entries run down each column in turn. */
export type ListLayout = Size & {readonly entry: Size; readonly perColumn: number; readonly detailRows: number};

const widestText = 76;

function labelOf({label, value}: Entry): string {
	return value === undefined ? label : `${label}: ${value}`;
}

/** Large buttons wherever they fit, and otherwise an entry to a row. */
export function layOutList(entries: readonly Entry[], look: Look, rows: number): ListLayout {
	const detailRows = look.columns > widestText ? 1 : 2;
	const longest = Math.max(...entries.map(entry => labelOf(entry).length));
	const layout = (columns: number, height: number): ListLayout => {
		const width = Math.min(
			Math.max(longest + 8, columns === 1 ? 36 : 24),
			Math.floor((look.columns - 1) / columns) - 1,
		);
		const perColumn = Math.ceil(entries.length / columns);
		return {
			entry: {width, height},
			perColumn,
			detailRows,
			width: columns * (width + 1) - 1,
			height: perColumn * height + detailRows,
		};
	};
	const fits = ({entry, height}: ListLayout): boolean => height <= rows && entry.width >= longest;
	const fewest = entries.length > 8 && look.columns >= 64 ? 2 : 1;
	const large = (look.touch ? [fewest, 2, 3, 4] : [fewest, 2]).map(columns => layout(columns, buttonHeight)).find(fits);
	return large ?? (fits(layout(1, 1)) ? layout(1, 1) : layout(2, 1));
}

function paintRow(
	pen: Pen,
	{theme, hasColour}: Look,
	{label, value: brief = '', aside: value = brief, tone}: Entry,
	width: number,
	isFocused: boolean,
): void {
	const focus = patchStyle(theme, 'bright', hasColour ? bold : bold | inverse);
	pen(
		0,
		0,
		`${isFocused ? '❯' : ' '} ${label}`.padEnd(width),
		isFocused ? focus : styleOf(theme.tones[tone ?? 'white']),
	);
	if (label.length + value.length + 4 <= width)
		pen(width - value.length - 1, 0, value, isFocused ? focus : styleOf(theme.tones.grey));
}

function patchOf({tone}: Entry): PatchName {
	return tone === undefined || tone === 'white' || tone === 'grey' ? 'plain' : tone === 'cyan' ? 'blue' : tone;
}

/** What the widget is given for an entry. It hands all of this on to the item's component. */
type Item = {
	readonly label: string;
	readonly value: number;
	readonly entry: Entry;
	readonly layout: ListLayout;
	readonly onPress: () => void;
};

/** The widget knows only one column, so each item is placed from the list's corner. */
function ListItem(props: ItemProps): ReactNode {
	const look = useLook();
	const {label, value, entry, layout, onPress, isSelected = false} = props as Item & ItemProps;
	const {width, height} = layout.entry;
	const [column, row] = [Math.floor(value / layout.perColumn), value % layout.perColumn];
	return (
		<Box position="absolute" marginLeft={column * (width + 1)} marginTop={row * height}>
			{height === buttonHeight ? (
				<Button label={label} colour={patchOf(entry)} width={width} isFocused={isSelected} onPress={onPress} />
			) : (
				<Canvas
					width={width}
					height={1}
					paint={pen => paintRow(pen, look, entry, width, isSelected)}
					onPress={onPress}
				/>
			)}
		</Box>
	);
}

/** An item shows its own highlight. */
function NoIndicator(): ReactNode {
	return null;
}

type Props = {readonly entries: readonly Entry[]; readonly layout: ListLayout; readonly first?: number};

/** Entries to pick by keys or taps, with the highlighted one explained beneath. */
export function List({entries, layout, first = 0}: Props): ReactNode {
	const {store} = useStage();
	const {columns} = useLook();
	// The widget owns the highlight and reports it. A tap or a step sideways starts it again from another entry.
	const [reported, setReported] = useState(first);
	const [jumps, setJumps] = useState(0);
	const index = Math.min(reported, entries.length - 1);
	const jumpTo = (wanted: number): void => {
		if (wanted === index) return;
		setReported(wanted);
		setJumps(jumps + 1);
	};
	useInput((_, {leftArrow, rightArrow}) => {
		const wanted = index + (Number(rightArrow) - Number(leftArrow)) * layout.perColumn;
		const columnTop = wanted - (index % layout.perColumn);
		if (columnTop >= 0 && columnTop < entries.length) jumpTo(Math.min(wanted, entries.length - 1));
	});

	const items = entries.map((entry, value): Item => {
		const onPress = (): void => {
			jumpTo(value);
			store.dispatch({type: 'press', action: entry.action});
		};
		return {label: labelOf(entry), value, entry, layout, onPress};
	});
	const width = Math.min(widestText, columns - 2);
	const spoken = useSelect(state => (dialogOf(state) ? [] : spokenLines({...state, notice: undefined}, width)));
	const detail = paragraphs([{text: entries[index]?.detail ?? '', tone: 'grey'}], width);

	return (
		<>
			<Box width={layout.width} height={layout.height - layout.detailRows} flexShrink={0}>
				<SelectInput
					key={`${jumps} ${entries.length}`}
					items={items}
					initialIndex={index}
					indicatorComponent={NoIndicator}
					itemComponent={ListItem}
					onHighlight={({value}) => {
						setReported(value);
						if (spoken.length > 0) store.dispatch({type: 'hush'});
					}}
					onSelect={({value}) => items[value]?.onPress()}
				/>
			</Box>
			<Lines lines={spoken.length > 0 ? spoken : detail} height={layout.detailRows} centred />
		</>
	);
}
