'use lazy';
import {type ReactNode, useMemo} from 'react';
import type {Dialog, Entry} from '../../app/app-state.js';
import type {Pen, Rectangle} from '../../terminal/surface.js';
import {At} from '../at.js';
import {Canvas} from '../canvas.js';
import {Chooser, type Spot} from '../chooser.js';
import {Lines} from '../lines.js';
import {type Look, useLook} from '../look.js';
import {cardPainter} from './card.js';
import {rackPainter} from './holding.js';
import {layOutCards, type Words} from './layout.js';
import {radiantPainter} from './rays.js';
import type {Placed} from './shelves.js';

export function Painted({at, paint}: {readonly at: Rectangle; readonly paint: (pen: Pen) => void}): ReactNode {
	return <Canvas at={at} width={at.width} height={at.height} paint={paint} />;
}

export function Written({lines, isCentred = false, ...place}: Words): ReactNode {
	return (
		<At {...place}>
			<Lines lines={lines} centred={isCentred} />
		</At>
	);
}

function tableOf(dialog: Dialog, look: Look): Omit<Parameters<typeof Chooser>[0], 'entries'> {
	const {entries, holding} = dialog;
	const {places, buttons, preview, keeper, rack, words, ...size} = layOutCards(dialog, look);
	const [cards, others] = [entries.filter(({card}) => card), entries.filter(({card}) => !card)];
	const spots = entries.map((entry): Spot => {
		if (!entry.card) return buttons[others.indexOf(entry)] as Rectangle;
		const place = places[cards.indexOf(entry)] as Placed;
		const textIs = preview ? 'previewed' : place.shape.form === 'tile' ? undefined : 'whole';
		return {...place, textIs, paint: cardPainter(entry, place.shape, place, look)};
	});
	const previews = preview && cards.map(entry => cardPainter(entry, preview.shape, preview, look, true));
	const paintRack = holding && rack && rackPainter(holding, rack, look);
	const paintKeeper = keeper && radiantPainter(keeper.picture, keeper, {rays: dialog.rays}, look);
	// While a button is lit, the preview keeps the last card.
	let shown = 0;
	const scenery = (lit: Entry, press: (index: number) => void): ReactNode => {
		if (lit.card) shown = cards.indexOf(lit);
		return (
			<>
				{words.map(each => each.height > 0 && <Written key={each.y} {...each} />)}
				{keeper && paintKeeper && <Painted at={keeper} paint={paintKeeper} />}
				{rack && paintRack && <Painted at={rack} paint={paintRack} />}
				{preview && (
					<Canvas
						at={preview}
						width={preview.width}
						height={preview.height}
						paint={pen => previews?.[shown]?.(pen, 'none')}
						onPress={() => press(entries.indexOf(cards[shown] as Entry))}
					/>
				)}
			</>
		);
	};
	return {...size, spots, scenery};
}

/** Choices to compare, with the other entries as buttons beneath them. */
export function Cards({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const table = useMemo(() => tableOf(dialog, look), [dialog, look]);
	return <Chooser {...table} entries={dialog.entries} first={dialog.first} />;
}
