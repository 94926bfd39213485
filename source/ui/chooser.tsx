'use lazy';
import {Box, useInput} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Entry} from '../app/app-state.js';
import {spokenSpans} from '../app/views/speech.js';
import {type Line, runOn, type Span} from '../app/words.js';
import {clamp} from '../board/grid.js';
import type {Pen, Rectangle} from '../terminal/surface.js';
import {Canvas} from './canvas.js';
import {Lines} from './lines.js';
import {paintEntry} from './list.js';
import {useLook} from './look.js';
import {useStage, useTarget} from './stage.js';
import {useSelect} from './use-select.js';
import {cutShort} from './writing.js';

/** A finger's first tap lifts a card that would cost something, and only its second chooses it. */
export type Focus = 'none' | 'lit' | 'lifted';

export type Spot = Rectangle & {
	/** Without it the entry is a plain button. */
	readonly paint?: (pen: Pen, focus: Focus) => void;
	/** Where the text of its card is: on it, in a preview, or by default in the lines at the foot. */
	readonly textIs?: 'whole' | 'previewed' | undefined;
};

/** The nearest spot of the next row up or down; past the last row, the first. */
function spotBeyond(spots: readonly Rectangle[], index: number, direction: number): number {
	const from = spots[index] as Rectangle;
	const distance = ({x, y, width}: Rectangle): number => {
		const rows = (y - from.y) * direction;
		return 1000 * (rows > 0 ? rows : rows + 1000) + Math.abs(2 * (x - from.x) + width - from.width);
	};
	if (spots.every(({y}) => y === from.y)) return (index + direction + spots.length) % spots.length;
	return spots.indexOf(spots.toSorted((a, b) => distance(a) - distance(b))[0] as Rectangle);
}

function adviceOn({card, detail = ''}: Entry, {textIs}: Spot, focus: Focus, touch: boolean): Span {
	if (!card) return {text: detail, tone: 'grey'};
	if (card.obstacle !== undefined) return {text: card.obstacle, tone: 'grey'};
	if (!textIs) return {text: detail};
	if (focus === 'lifted') return {text: 'Tap it again to choose it.', tone: 'yellow'};
	const hints = {asks: textIs === 'whole' ? '' : 'Tap the lit one to choose it.', turns: ''};
	return {text: touch ? (card.choosing ? hints[card.choosing] : 'Tap one twice to choose it.') : '', tone: 'grey'};
}

/** As many whole sentences as fit, and the first in any case. */
function sentencesIn(spans: readonly Span[], width: number, rows: number): Line[] {
	const sentences = spans.flatMap(span => span.text.split(/(?<=[.!?]) /).map(text => ({...span, text})));
	while (sentences.length > 1 && runOn(sentences, width).length > rows) sentences.pop();
	return runOn(sentences, width);
}

type Props = {
	readonly entries: readonly Entry[];
	readonly spots: readonly Spot[];
	readonly width: number;
	/** Of the spots and the scenery. The detail lies beneath them. */
	readonly height: number;
	readonly detailRows: number;
	readonly first?: number | undefined;
	readonly scenery: (lit: Entry, press: (index: number) => void) => ReactNode;
};

/** Entries that lie in rows among pictures. Left and right go through them in order, and up and down by rows. */
export function Chooser({entries, spots, width, height, detailRows, first = 0, scenery}: Props): ReactNode {
	const {store} = useStage();
	const look = useLook();
	const [{at, isLifted}, setCursor] = useState({at: first, isLifted: false});
	const index = Math.min(at, entries.length - 1);
	const lit = entries[index] as Entry;
	const focus = isLifted ? 'lifted' : 'lit';
	const hasCards = entries.some(({card}) => card);
	const spoken = useSelect(state =>
		hasCards ? sentencesIn(spokenSpans({...state, notice: undefined, unsaved: undefined}), width, detailRows) : [],
	);
	const light = (wanted: number, lifts = false): void => {
		setCursor({at: wanted, isLifted: lifts});
		if (spoken.length > 0) store.dispatch({type: 'hush'});
	};
	const choose = (wanted: number): void => {
		setCursor({at: wanted, isLifted: false});
		store.dispatch({type: 'press', action: (entries[wanted] as Entry).action});
	};
	useInput((input, key) => {
		const across = Number(key.rightArrow || input === 'l') - Number(key.leftArrow || input === 'h');
		const down = Number(key.downArrow || input === 'j') - Number(key.upArrow || input === 'k');
		if (across !== 0) light((index + across + entries.length) % entries.length);
		else if (down !== 0) light(spotBeyond(spots, index, down));
		else if (key.return) choose(index);
	});
	const box = useTarget({onWheel: (_, dy) => light(clamp(index + Math.sign(dy), 0, entries.length - 1))});
	const press = (wanted: number): void => {
		const {card} = entries[wanted] as Entry;
		const isRead = wanted === index || spots[wanted]?.textIs !== 'previewed';
		const mustLift = look.touch && !card?.choosing && card?.obstacle === undefined;
		if (!card || card.choosing === 'turns' || (mustLift ? isLifted && wanted === index : isRead)) choose(wanted);
		else light(wanted, mustLift);
	};
	const advice = runOn([adviceOn(lit, spots[index] as Spot, focus, look.touch)], width);

	return (
		<>
			<Box ref={box} width={width} height={height} flexShrink={0}>
				{scenery(lit, press)}
				{spots.map((spot, each) => (
					<Canvas
						key={`${spot.x} ${spot.y}`}
						at={spot}
						width={spot.width}
						height={spot.height}
						paint={pen =>
							spot.paint
								? spot.paint(pen, each === index ? focus : 'none')
								: paintEntry(pen, look, entries[each] as Entry, spot, each === index)
						}
						onPress={() => press(each)}
					/>
				))}
			</Box>
			<Lines lines={cutShort(spoken.length > 0 ? spoken : advice, detailRows, width)} height={detailRows} centred />
		</>
	);
}
