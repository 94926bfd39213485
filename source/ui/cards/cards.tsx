import {Box} from 'ink';
import {type ReactNode, useRef} from 'react';
import type {Dialog, Entry} from '../../app/app-state.js';
import {fromRows} from '../../app/views/breakpoints.js';
import {shares} from '../../app/views/shares.js';
import {paragraphs, runOn} from '../../app/words.js';
import {clamp, type Size} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import {frameRoom, fullRows} from '../frame.js';
import {Lines} from '../lines.js';
import {chooseButton, List, useList} from '../list/list.js';
import {entryLength} from '../list/painters.js';
import {Buttons, buttonRowCount, Rows} from '../list/rows.js';
import {isPhone, textWidth, useLook, widestText} from '../look.js';
import {type CardStyle, cardPainter, holdsKey, rowsOf} from './card.js';
import {type CardGrid, heightOf, keeperWidth, tableOf} from './grids.js';
import {holdingWords, Rack, rackRows, rackWidth} from './holding.js';
import {Radiant} from './rays.js';

type DialogProps = {readonly dialog: Dialog};

/** How many spare rows a card can use. */
const airOf = ({form, art}: CardStyle): number =>
	({upright: art.height > 0 ? 5 : 2, sideways: 2, tile: Number(art.height > 4), button: 0})[form];

function Grid({
	grid,
	spareRows,
	width,
	dialog,
}: DialogProps & {readonly grid: CardGrid; readonly spareRows: number; readonly width: number}): ReactNode {
	const look = useLook();
	const {cards, style, columns, gap, keeper} = grid;
	const rows = Math.ceil(cards.length / columns);
	const least = grid.height / rows;
	const height = clamp(Math.floor((heightOf({grid}) + spareRows) / rows), least, least + airOf(style));
	const widths = shares(width - keeperWidth(keeper), columns, gap);
	// Every card shows its key, or none does.
	const hasKeys =
		!look.touch &&
		cards.every(
			(entry, at) => !entry.card?.isNumbered && holdsKey(entry, style, {width: widths[at % columns] ?? 0, height}),
		);
	return (
		<Box justifyContent="center" alignItems="center" columnGap={2}>
			{keeper && (
				<Radiant
					picture={keeper}
					rays={dialog.rays}
					width={keeper.width}
					height={Math.max(keeper.height, rows * height - 1)}
					alignSelf="flex-start"
				/>
			)}
			<Rows
				{...{columns, height, gap}}
				entries={cards}
				width={width - keeperWidth(keeper)}
				painterOf={(entry, size) => cardPainter(entry, style, size, look, hasKeys ? 'keyed' : 'bare')}
			/>
		</Box>
	);
}

/** The lit card, whole. While a button is lit, it keeps the last card. */
function CardPreview({style, ...size}: Size & {readonly style: CardStyle}): ReactNode {
	const look = useLook();
	const {entries, index, press} = useList();
	const painters = entries.map(entry => entry.card && cardPainter(entry, style, size, look, 'preview'));
	const last = useRef(painters.findIndex(Boolean));
	const shown = (): number => {
		if (entries[index()]?.card) last.current = index();
		return last.current;
	};
	const paint = (pen: Pen): void => painters[shown()]?.(pen, 'none');
	return <Canvas {...size} paint={paint} onPress={() => press(entries[shown()] as Entry)} />;
}

/** Choices to compare, with the other entries as buttons beneath them, and what the hero holds if there is room. */
export function Cards({dialog}: DialogProps): ReactNode {
	const look = useLook();
	const {entries, first, holding} = dialog;
	const cards = entries.filter(({card}) => card);
	const needsChoose = look.touch && cards.some(({card}) => card?.choosing !== 'turns');
	const buttons = [...(needsChoose ? [chooseButton] : []), ...entries.filter(({card}) => !card)];
	const room = frameRoom(look);
	const phone = isPhone(look);
	const head = paragraphs(dialog.text, Math.min(textWidth(look), room.width));
	const detailRows =
		cards.some(({card}) => (card?.obstacle ?? '').length > room.width) || (phone && look.rows >= fromRows.tall) ? 2 : 1;
	const buttonRows = buttonRowCount(buttons, room.width) * look.targetRows;
	const around = head.length + buttonRows + detailRows;
	// In a small terminal the cards may take the slab's margins. Only rows within them are spare.
	const mostRows = phone || look.rows < fromRows.taller ? fullRows(look) : room.height;
	const table = tableOf(cards, dialog.pictureId, {...room, height: mostRows - around}, look);
	const {grid, preview} = table;
	const gridWidth = grid.width + keeperWidth(grid.keeper);
	const width = preview ? room.width : clamp(gridWidth, Math.min(room.width, widestText), room.width);
	// A preview's edge and a gap under the text are worth the margins too. The rack and the cards' air are not.
	const free = mostRows - around - heightOf(table);
	const edge = Number(preview !== undefined && free > 0);
	const gap = Number(head.length > 0 && free > edge + Number(!phone));
	const spare = free - edge - gap - (phone ? Math.min(4, mostRows - room.height + 1) : mostRows - room.height + 1);
	const previewAir = preview ? clamp(spare, 0, 2) : 0;
	const buttonWidth = Math.max(0, ...buttons.map(entryLength)) + 8;
	const besideWidth =
		holding && buttons.length * look.targetRows <= rackRows ? rackWidth(holding, width - buttonWidth - 6) : undefined;
	const rackCost = rackRows - (besideWidth ? buttonRows : 0);
	const rack = holding && spare - previewAir >= rackCost ? (besideWidth ?? rackWidth(holding, width)) : undefined;
	const wordsWidth = width - buttons.length * (buttonWidth + 1) - 1;
	const words = holding && !rack && wordsWidth >= 36 ? runOn(holdingWords(holding), wordsWidth) : [];
	const hasWords = words.length > 0 && words.length <= look.targetRows;

	return (
		<List {...{entries, first, width, detailRows}} hasPreview={preview !== undefined}>
			<Lines lines={head} height={head.length + gap} centred />
			<Grid {...{grid, dialog}} width={gridWidth} spareRows={Math.max(0, spare - previewAir - (rack ? rackCost : 0))} />
			{preview && <CardPreview width={width} style={preview} height={rowsOf(preview) + edge + previewAir} />}
			{holding && rack && besideWidth ? (
				<Box columnGap={3} alignItems="flex-end">
					<Rack holding={holding} width={rack} />
					<Rows entries={buttons} columns={1} width={width - rack - 3} />
				</Box>
			) : hasWords ? (
				<Box justifyContent="space-between" alignItems="center">
					<Lines lines={words} />
					<Rows entries={buttons} columns={buttons.length} width={width - wordsWidth - 2} />
				</Box>
			) : (
				<>
					{holding && rack && <Rack holding={holding} width={rack} />}
					<Buttons entries={buttons} width={width} />
				</>
			)}
		</List>
	);
}
