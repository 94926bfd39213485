import {Box, Spacer} from 'ink';
import {Fragment, type ReactNode} from 'react';
import type {Entry} from '../../app/app-state.js';
import {inRows, shares} from '../../app/views/shares.js';
import {buttonWidths} from '../button.js';
import {useLook} from '../look.js';
import {Item} from './list.js';
import type {EntryPainter} from './painters.js';
import {entryLength} from './painters.js';

type RowsProps = {
	readonly entries: readonly Entry[];
	readonly columns: number;
	readonly width: number;
	/** Of each row. */
	readonly height?: number;
	readonly gap?: number;
	/** The last entry is the way back, and is always in the lower right corner. Otherwise a short row is in the middle. */
	readonly endsInCorner?: boolean;
	/** Of the columns, where they are not equal. */
	readonly widths?: readonly number[] | undefined;
	readonly painterOf?: EntryPainter;
};

/** Entries along each row in turn. */
export function Rows({entries, columns, width, gap = 1, endsInCorner, painterOf, ...props}: RowsProps): ReactNode {
	const {targetRows} = useLook();
	const {widths = shares(width, columns, gap)} = props;
	const rows = inRows(entries, columns).map(row => (
		<Box key={entries.indexOf(row[0] as Entry)} justifyContent="center" columnGap={gap}>
			{row.map((entry, column) => {
				const isCornered = endsInCorner && entry === entries.at(-1) && row.length < columns;
				const size = {width: widths.at(isCornered ? -1 : column) ?? 0, height: props.height ?? targetRows};
				return (
					<Fragment key={entries.indexOf(entry)}>
						{isCornered && <Spacer />}
						<Item {...size} {...{entry, painterOf}} />
					</Fragment>
				);
			})}
		</Box>
	));
	return (
		<Box flexDirection="column" width={width} flexShrink={0}>
			{rows}
		</Box>
	);
}

/** How many rows of buttons these entries need. */
export function buttonRowCount(entries: readonly Entry[], width: number): number {
	const longest = Math.max(0, ...entries.map(entryLength));
	return Math.ceil(entries.length / Math.max(1, Math.floor((width + 1) / (longest + 2))));
}

/** Buttons along as few rows as they fit, in the middle. */
export function Buttons({entries, width: most}: Pick<RowsProps, 'entries' | 'width'>): ReactNode {
	if (entries.length === 0) return null;
	const lengths = entries.map(entry => Math.max(8, entryLength(entry)));
	const columns = Math.ceil(entries.length / buttonRowCount(entries, most));
	const width = Math.min(most, columns * Math.max(24, Math.max(...lengths) + 9) - 1);
	const widths = columns === entries.length ? buttonWidths(lengths, width) : undefined;
	return (
		<Box justifyContent="center">
			<Rows {...{entries, columns, width, widths}} />
		</Box>
	);
}
