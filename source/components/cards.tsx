'use lazy';
import type {ReactNode} from 'react';
import type {Size} from '../board/grid.js';
import type {Entry} from '../state/app-state.js';
import type {Rectangle} from '../terminal/surface.js';
import {At} from './at.js';
import {Canvas} from './canvas.js';
import {keyed, paintBrief, paintCard, paintWhole, textOf} from './card.js';
import {List} from './list.js';
import {inColumns, type ListLayout} from './list-layout.js';
import {type Look, useLook} from './look.js';

const narrowestCard = 23;
const widestCard = 44;
const portrait: Size = {width: 18, height: 7};

type Spread = {
	readonly width: number;
	readonly height: number;
	readonly places: Rectangle[];
	readonly preview?: Rectangle;
};

/** Every card whole, with its picture if it has one, in the fewest rows that allow it. */
function wholeCards(cards: readonly Entry[], room: Size, look: Look): Spread | undefined {
	const pictureRows = cards.some(({card}) => card?.picture !== undefined) ? portrait.height + 1 : 0;
	for (
		let columns = Math.min(cards.length, Math.floor((room.width + 1) / (narrowestCard + 1)));
		columns > 0;
		columns--
	) {
		const rows = Math.ceil(cards.length / columns);
		if (Math.ceil(cards.length / rows) < columns) continue;
		const each = Math.min(widestCard, Math.floor((room.width + 1) / columns) - 1);
		const textRows = Math.max(...cards.map(card => textOf(keyed(card, look), each - 3).length));
		const least = Math.max(look.targetRows, textRows + 1 + pictureRows);
		const most = Math.floor(room.height / rows);
		if (least > most) continue;
		const isLarge = pictureRows > 0 && each >= 2 * portrait.width + 2 && least + portrait.height <= most;
		const height = Math.min(most, least + 2 + (isLarge ? portrait.height : 0));
		const width = columns * (each + 1) - 1;
		return {width, height: rows * height, places: inColumns(cards.length, columns, {x: 0, y: 0, width, height})};
	}
	return undefined;
}

/** A button for each card, and the highlighted one whole: beside them on a desk, and above them on a phone. */
function briefCards(count: number, room: Size, {targetRows: height}: Look): Spread {
	const perColumn = Math.max(1, Math.floor(room.height / height));
	if (room.width >= 70) {
		const columns = Math.ceil(count / perColumn);
		const [all, width] = [Math.min(room.width, 96), columns > 1 ? 45 : 24];
		const rows = Math.min(room.height, Math.max(18, Math.ceil(count / columns) * height));
		const preview = {x: width + 1, y: 0, width: all - width - 1, height: rows};
		return {width: all, height: rows, preview, places: inColumns(count, columns, {x: 0, y: 0, width, height})};
	}
	const rowsIn = (columns: number): number => Math.ceil(count / columns) * height;
	const columns = [1, 2].find(each => room.height - rowsIn(each) >= (each === 1 ? (count > 4 ? 14 : 8) : 4)) ?? 3;
	const y = Math.min(22, room.height - rowsIn(columns));
	const {width} = room;
	return {
		width,
		height: y + rowsIn(columns),
		preview: {x: 0, y: 0, width, height: y},
		places: inColumns(count, columns, {x: 0, y, width, height}),
	};
}

type Props = {readonly entries: readonly Entry[]; readonly rows: number; readonly first?: number | undefined};

/** Choices to compare, with the other entries as buttons beneath them. */
export function Cards({entries, rows, first}: Props): ReactNode {
	const look = useLook();
	const [cards, others] = [entries.filter(({card}) => card), entries.filter(({card}) => !card)];
	const across = look.columns - (look.columns > 44 ? 2 : 0);
	const longest = Math.max(0, ...others.map(({label, value}) => label.length + (value ? value.length + 2 : 0)));
	const buttonRows = Math.ceil(others.length / Math.max(2, Math.floor((across + 1) / (longest + 1))));
	const detailRows = look.columns > 76 || (look.rows < 24 && cards.length > 8) ? 1 : 2;
	const room = {width: across, height: rows - detailRows - buttonRows * look.targetRows};
	const spread = wholeCards(cards, room, look) ?? briefCards(cards.length, room, look);
	const perRow = Math.ceil(others.length / Math.max(1, buttonRows));
	const width = Math.min(across, Math.max(spread.width, perRow * (longest + 3)));
	const rowWidth = Math.min(width, perRow * Math.max(24, longest + 7));
	const buttons = inColumns(others.length, perRow, {
		x: (width - rowWidth) >> 1,
		y: spread.height,
		width: rowWidth,
		height: look.targetRows,
	});
	const centred = (place: Rectangle): Rectangle => ({...place, x: place.x + ((width - spread.width) >> 1)});
	const layout: ListLayout = {
		...{width, detailRows, perPage: entries.length},
		height: spread.height + buttonRows * look.targetRows + detailRows,
		places: entries.map(entry =>
			entry.card
				? centred(spread.places[cards.indexOf(entry)] as Rectangle)
				: (buttons[others.indexOf(entry)] as Rectangle),
		),
	};
	const place = spread.preview && centred(spread.preview);
	const preview =
		place &&
		((entry: Entry): ReactNode => (
			<At {...place}>
				<Canvas
					width={place.width}
					height={place.height}
					paint={pen => paintCard(pen, look, entry, place, false, true)}
				/>
			</At>
		));
	return <List {...{entries, layout, first, preview}} paint={preview ? paintBrief : paintWhole} />;
}
