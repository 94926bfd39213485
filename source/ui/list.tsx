import {Box, useInput} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import type {Entry} from '../app/app-state.js';
import {dialogOf} from '../app/stack.js';
import type {Line} from '../app/words.js';
import {clamp, type Size} from '../board/grid.js';
import {bold, inverse, type Pen, type Rectangle, styleOf} from '../terminal/surface.js';
import {At} from './at.js';
import {paintButton} from './button.js';
import {Canvas} from './canvas.js';
import {spokenLines} from './frame.js';
import {Lines} from './lines.js';
import {besideIn, type ListLayout, widestText} from './list-layout.js';
import {type Look, useLook} from './look.js';
import {useStage, useTarget} from './stage.js';
import {patchStyle} from './themes/theme.js';
import {useSelect} from './use-select.js';
import {cutShort, evenParagraphs, lengthOf} from './writing.js';

export type EntryPainter = (pen: Pen, look: Look, entry: Entry, size: Size, isFocused: boolean) => void;

/** The fullest wording that fits. A value matters more than all of its label. */
function labelOf({label, value, aside, tone, key}: Entry, width: number, {touch}: Look): Line {
	const named = (text: string, after?: string): Line => [
		{text: after === undefined ? text : `${text}: `, tone: tone === 'grey' ? tone : 'white', strong: true},
		{text: after ?? '', tone: tone ?? 'grey'},
	];
	const wordings = [
		...(key && !touch
			? [aside ?? value, value].map((after): Line => [...named(label, after), {text: ` (${key})`, tone: 'grey'}])
			: []),
		...(aside === undefined || aside.length + label.length + 6 > width ? [] : [named(label, aside)]),
		named(label, value),
		...(value === undefined ? [] : [named(label.split(' ')[0] as string, value)]),
	];
	const fitting = (margin: number): Line | undefined => wordings.find(line => lengthOf(line) + margin <= width);
	return fitting(2) ?? fitting(0) ?? named(label);
}

/** A long list, of files say, has an entry to a row. */
function paintRow(
	pen: Pen,
	{theme, hasColour}: Look,
	{label, value: brief = '', aside: value = brief, tone}: Entry,
	width: number,
	isFocused: boolean,
): void {
	const focus = patchStyle(theme, 'accent', hasColour ? bold : bold | inverse);
	pen(
		0,
		0,
		`${isFocused ? '❯' : ' '} ${label}`.padEnd(width),
		isFocused ? focus : styleOf(theme.tones[tone ?? 'white']),
	);
	if (label.length + value.length + 4 <= width)
		pen(width - value.length - 1, 0, value, isFocused ? focus : styleOf(theme.tones.grey));
}

export const paintEntry: EntryPainter = (pen, look, entry, size, isFocused) =>
	size.height === 1
		? paintRow(pen, look, entry, size.width, isFocused)
		: paintButton(pen, look, {
				...size,
				label: labelOf(entry, size.width, look),
				patch: isFocused ? 'accent' : 'plain',
				isMarked: isFocused,
			});

/** The name at the left and its value at the right, where both fit. */
export const paintItem: EntryPainter = (pen, look, entry, size, isFocused) => {
	const {label, value = '', aside, tone} = entry;
	const room = size.width - 4 - 2 * Number(!look.hasBlocks);
	if (label.length + value.length >= room) return paintEntry(pen, look, entry, size, isFocused);
	const after = aside !== undefined && size.width >= 35 && label.length + aside.length < room ? aside : value;
	// The button puts its own mark before a highlighted label.
	const line: Line = [
		{
			text: (isFocused ? '' : '  ') + label.padEnd(room - after.length),
			tone: after === '' ? tone : undefined,
			strong: true,
		},
		{text: after, tone: tone ?? 'grey'},
	];
	paintButton(pen, look, {...size, label: line, patch: isFocused ? 'accent' : 'plain', isMarked: isFocused});
};

/** What the widget is given for an entry. It hands all of this on to the item's component. */
type Item = {
	readonly label: string;
	readonly value: number;
	readonly entry: Entry;
	/** None while it is on another page. */
	readonly place: Rectangle | undefined;
	readonly paint: EntryPainter;
	readonly onPress: () => void;
};

/** The widget knows only one column, so each item is placed from the list's corner. */
function ListItem(props: ItemProps): ReactNode {
	const look = useLook();
	const {entry, place, paint, onPress, isSelected = false} = props as Item & ItemProps;
	if (!place) return null;
	return (
		<Canvas
			at={place}
			width={place.width}
			height={place.height}
			paint={pen => paint(pen, look, entry, place, isSelected)}
			onPress={onPress}
		/>
	);
}

/** An item shows its own highlight. */
function NoIndicator(): ReactNode {
	return null;
}

type Props = {
	readonly entries: readonly Entry[];
	readonly layout: ListLayout;
	readonly first?: number | undefined;
	readonly paint?: EntryPainter;
	/** Shows more of the highlighted entry. */
	readonly preview?: ((entry: Entry) => ReactNode) | undefined;
};

/** Entries to pick by keys or taps, with the highlighted one explained beneath. */
export function List({entries, layout, first = 0, paint = paintEntry, preview}: Props): ReactNode {
	const {store} = useStage();
	const look = useLook();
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
		if (leftArrow || rightArrow) jumpTo(besideIn(layout, index, leftArrow ? -1 : 1));
	});

	const {places, perPage, pager, detailRows} = layout;
	const pageOf = (at: number): number => Math.floor(at / perPage);
	// Neither a finger nor most mice can hover, so a swipe or the wheel moves the highlight, to read about an entry.
	const box = useTarget({onWheel: (_, dy) => jumpTo(clamp(index + Math.sign(dy), 0, entries.length - 1))});
	const pages = pageOf(entries.length - 1) + 1;
	const choose = (entry: Entry): void => store.dispatch({type: 'press', action: entry.action});
	const items = entries.map((entry, value): Item => {
		const onPress = (): void => {
			jumpTo(value);
			choose(entry);
		};
		return {
			label: entry.label,
			value,
			entry,
			place: pageOf(value) === pageOf(index) ? places[value] : undefined,
			paint,
			onPress,
		};
	});
	const width = Math.min(widestText, look.columns - 2);
	const spoken = useSelect(state =>
		dialogOf(state) ? [] : spokenLines({...state, notice: undefined, unsaved: undefined}, width),
	);
	const focused = entries[index];
	const detail = evenParagraphs([{text: focused?.detail ?? '', tone: 'grey'}], width);
	const turn: Line = [{text: `NEXT ${pageOf(index) + 1}/${pages}`, tone: 'yellow', strong: true}];

	return (
		<>
			<Box ref={box} width={layout.width} height={layout.height - detailRows} flexShrink={0}>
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
					onSelect={({value}) => choose(entries[value] as Entry)}
				/>
				{pager && (
					<At {...pager} onPress={() => jumpTo(((pageOf(index) + 1) % pages) * perPage)}>
						<Canvas
							width={pager.width}
							height={pager.height}
							paint={pen => paintButton(pen, look, {...pager, label: turn, patch: 'plain'})}
						/>
					</At>
				)}
				{focused && preview?.(focused)}
			</Box>
			{detailRows > 0 && (
				<Box width={width} justifyContent="center" flexShrink={0}>
					<Lines lines={cutShort(spoken.length > 0 ? spoken : detail, detailRows, width)} height={detailRows} centred />
				</Box>
			)}
		</>
	);
}
