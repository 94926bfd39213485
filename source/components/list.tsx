import {Box, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import {createContext, type ReactNode, useContext, useState} from 'react';
import {clamp, type Size} from '../board/grid.js';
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

type Shared = {
	readonly entries: readonly Entry[];
	readonly layout: ListLayout;
	readonly choose: (index: number) => void;
};
const ListContext = createContext<Shared | undefined>(undefined);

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

/** The widget only stacks its items, so each takes no room there and is placed from the list's corner. */
function ListItem({label, isSelected = false}: {readonly label: string; readonly isSelected?: boolean}): ReactNode {
	const look = useLook();
	const {entries, layout, choose} = useContext(ListContext) as Shared;
	const index = Number(label);
	const entry = entries[index] as Entry;
	const {width, height} = layout.entry;
	const onPress = (): void => choose(index);
	return (
		<Box
			position="absolute"
			marginLeft={Math.floor(index / layout.perColumn) * (width + 1)}
			marginTop={(index % layout.perColumn) * height}
		>
			{height === buttonHeight ? (
				<Button label={labelOf(entry)} colour={patchOf(entry)} width={width} isFocused={isSelected} onPress={onPress} />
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

function NoIndicator(): ReactNode {
	return null;
}

type Props = {readonly entries: readonly Entry[]; readonly layout: ListLayout; readonly first?: number};

/** Entries to pick by keys or taps, with the highlighted one explained beneath. */
export function List({entries, layout, first = 0}: Props): ReactNode {
	const {store} = useStage();
	const {columns} = useLook();
	// The widget keeps its own highlight, and is made afresh whenever something else moves it.
	const [{highlighted, generation}, setFocus] = useState({highlighted: first, generation: 0});
	const index = Math.min(highlighted, entries.length - 1);
	const moveTo = (wanted: number): void =>
		setFocus({highlighted: clamp(wanted, 0, entries.length - 1), generation: generation + 1});
	useInput((_, key) => {
		const across = (Number(key.rightArrow) - Number(key.leftArrow)) * layout.perColumn;
		const column = Math.floor((index + across) / layout.perColumn);
		if (across !== 0 && column >= 0 && column * layout.perColumn < entries.length) moveTo(index + across);
	});
	const choose = (chosen: number): void => {
		moveTo(chosen);
		store.dispatch({type: 'press', action: (entries[chosen] as Entry).action});
	};
	const width = Math.min(widestText, columns - 2);
	const spoken = useSelect(state => (dialogOf(state) ? [] : spokenLines({...state, notice: undefined}, width)));
	const detail = paragraphs([{text: entries[index]?.detail ?? '', tone: 'grey'}], width);

	return (
		<ListContext value={{entries, layout, choose}}>
			<Box width={layout.width} height={layout.height - layout.detailRows} flexShrink={0}>
				<SelectInput
					key={`${generation} ${entries.length}`}
					items={entries.map((_, value) => ({label: String(value), value}))}
					initialIndex={index}
					indicatorComponent={NoIndicator}
					itemComponent={ListItem}
					onHighlight={({value}) => {
						setFocus({highlighted: value, generation});
						if (spoken.length > 0) store.dispatch({type: 'hush'});
					}}
					onSelect={({value}) => choose(value)}
				/>
			</Box>
			<Lines lines={spoken.length > 0 ? spoken : detail} height={layout.detailRows} centred />
		</ListContext>
	);
}
