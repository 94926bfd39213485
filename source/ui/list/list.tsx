import type {BoxProps, DOMElement} from 'ink';
import {Box, useInput} from 'ink';
import type {ReactNode} from 'react';
import {createContext, useContext, useRef, useState} from 'react';
import type {AppState, Entry} from '../../app/app-state.js';
import {dialogOf} from '../../app/stack.js';
import {messageSpans} from '../../app/views/speech.js';
import type {Line, Span} from '../../app/words.js';
import {runOn} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {clamp} from '../../board/grid.js';
import type {Rectangle} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import {LiveLines} from '../lines.js';
import {textWidth, useLook} from '../look.js';
import {Pressable} from '../pressable.js';
import {rectangleOf, useStage} from '../stage.js';
import {evenParagraphs} from '../writing.js';
import type {EntryPainter} from './painters.js';
import {buttonPainter} from './painters.js';

/** A finger's first tap lifts a card that would cost something, and only its second chooses it. */
export type Focus = 'none' | 'lit' | 'lifted';

/** Only painters ask what is lit, so the highlight moves without a render. */
type ListState = {
	readonly entries: readonly Entry[];
	readonly boxes: Map<Entry, DOMElement | null>;
	readonly index: () => number;
	readonly focusOn: (entry: Entry) => Focus;
	/** For the widget, which knows of its own moves. */
	readonly light: (index: number) => void;
	readonly jumpTo: (index: number) => void;
	readonly jumps: number;
	readonly press: (entry: Entry) => void;
};

/** A finger has no Enter, so this button stands for the lit card. */
export const chooseButton: Entry = {label: 'CHOOSE', action: {type: 'hush'}};

const ListContext = createContext<ListState | undefined>(undefined);
export const useList = (): ListState => useContext(ListContext) as ListState;

/** The nearest place of the next row or column; past the last, of the first. Where there is no other, none. */
function placeBeyond(
	places: readonly (Rectangle | undefined)[],
	index: number,
	axis: 'x' | 'y',
	step: number,
): number | undefined {
	const from = places[index] as Rectangle;
	const [side, other, otherSide] =
		axis === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
	const distances = places.map(place => {
		if (!place || (place[axis] < from[axis] + from[side] && from[axis] < place[axis] + place[side]))
			return Number.POSITIVE_INFINITY;
		const ahead = (place[axis] - from[axis]) * step;
		return (
			1000 * (ahead > 0 ? ahead : ahead + 1000) +
			Math.abs(2 * (place[other] - from[other]) + place[otherSide] - from[otherSide])
		);
	});
	const least = Math.min(...distances);
	return Number.isFinite(least) ? distances.indexOf(least) : undefined;
}

function adviceOn({card, detail = ''}: Entry, focus: Focus, touch: boolean): Span {
	if (!card) return {text: detail, tone: 'grey'};
	if (card.obstacle !== undefined) return {text: card.obstacle, tone: 'grey'};
	if (focus === 'lifted') return {text: 'Tap it again, or CHOOSE.', tone: 'yellow'};
	return {text: touch && card.choosing !== 'turns' ? 'CHOOSE takes the lit card.' : '', tone: 'grey'};
}

/** As many whole sentences as fit, and the first in any case. */
function sentencesIn(spans: readonly Span[], width: number, rows: number): Line[] {
	const sentences = spans.flatMap(span => span.text.split(/(?<=[.!?]) /).map(text => ({...span, text})));
	while (sentences.length > 1 && runOn(sentences, width).length > rows) sentences.pop();
	return runOn(sentences, width);
}

type Props = {
	readonly entries: readonly Entry[];
	/** The entry that is lit at first. */
	readonly first?: number | undefined;
	/** Without it the list is as wide as its boxes, or as a line of text. */
	readonly width?: number;
	/** For the lines beneath, which tell of the lit entry. */
	readonly detailRows?: number;
	/** The entries lie in `Columns`, whose widget takes Up, Down and Enter. Otherwise they lie in `Rows`. */
	readonly runsDown?: boolean;
	/** Only the lit card is shown whole, so a click on another lights it. */
	readonly hasPreview?: boolean;
	/** Any boxes, with an `Item` among them for each entry in sight. */
	readonly children: ReactNode;
};

/** Entries to pick by keys or taps. Arrows along the list go through it in order, and the others go by where Ink has put it. */
export function List({entries, first = 0, width, detailRows = 0, runsDown, hasPreview, children}: Props): ReactNode {
	const {store, display} = useStage();
	const look = useLook();
	const {touch} = look;
	const lit = useRef({index: first, isLifted: false});
	const boxes = new Map<Entry, DOMElement | null>();
	const index = (): number => Math.max(0, Math.min(lit.current.index, entries.length - 1));
	const litEntry = (): Entry => entries[index()] as Entry;
	// Notices have a place of their own or can wait. Under a question, a message is of the screen beneath.
	const spokenIn = (state: AppState): readonly Span[] =>
		dialogOf(state) && !entries.some(({card}) => card) ? [] : messageSpans(state);

	const focusOn = (entry: Entry): Focus => {
		const {card} = litEntry();
		if (entry === chooseButton) return card && card.obstacle === undefined ? 'lit' : 'none';
		return entry !== litEntry() ? 'none' : lit.current.isLifted ? 'lifted' : 'lit';
	};
	const light = (wanted: number, isLifted = false): void => {
		lit.current = {index: wanted, isLifted};
		display.refresh();
		if (spokenIn(store.getState()).length > 0) store.dispatch({type: 'hush'});
	};
	const [jumps, setJumps] = useState(0);
	const jumpTo = (wanted: number): void => {
		const hasMoved = wanted !== index();
		light(wanted);
		// The widget has to be told of a move that was not its own.
		if (runsDown && hasMoved) setJumps(count => count + 1);
	};
	const choose = (entry: Entry): void => {
		jumpTo(entries.indexOf(entry));
		store.dispatch({type: 'press', action: entry.action});
	};
	const press = (entry: Entry): void => {
		const {card} = entry;
		const mustLift = touch && !card?.choosing && card?.obstacle === undefined;
		const isReady = mustLift ? focusOn(entry) === 'lifted' : focusOn(entry) !== 'none' || !hasPreview;
		if (entry === chooseButton && litEntry().card) choose(litEntry());
		else if (entry === chooseButton) light(entries.findIndex(({card}) => card));
		else if (!card || card.choosing === 'turns' || isReady) choose(entry);
		else light(entries.indexOf(entry), mustLift);
	};

	useInput((_, key) => {
		const [across, down] = [
			Number(key.rightArrow) - Number(key.leftArrow),
			Number(key.downArrow) - Number(key.upArrow),
		];
		const beyond = (axis: 'x' | 'y', step: number): number | undefined => {
			const places = entries.map(entry => boxes.get(entry)).map(box => (box ? rectangleOf(box) : undefined));
			return placeBeyond(places, index(), axis, step);
		};
		const inOrder = (index() + across + down + entries.length) % entries.length;
		if (runsDown && across === 0) return;
		if (runsDown) jumpTo(beyond('x', across) ?? index());
		else if (key.return) choose(litEntry());
		else jumpTo((down === 0 ? undefined : beyond('y', down)) ?? inOrder);
	});

	const detailWidth = width ?? textWidth(look);
	const detailOf = (state: AppState): Line[] => {
		const spoken = spokenIn(state);
		return spoken.length > 0
			? sentencesIn(spoken, detailWidth, detailRows)
			: evenParagraphs([adviceOn(litEntry(), focusOn(litEntry()), touch)], detailWidth);
	};
	return (
		<Pressable
			width={width}
			// Neither a finger nor most mice can hover, so a swipe or the wheel moves the highlight, to read about an entry.
			onWheel={(_, dy) => jumpTo(clamp(index() + Math.sign(dy), 0, entries.length - 1))}
		>
			<ListContext value={{entries, boxes, index, focusOn, light, jumpTo, jumps, press}}>{children}</ListContext>
			{detailRows > 0 && <LiveLines width={detailWidth} height={detailRows} linesOf={detailOf} />}
		</Pressable>
	);
}

type ItemProps = Size & BoxProps & {readonly entry: Entry; readonly painterOf?: EntryPainter | undefined};

export function Item({entry, painterOf = buttonPainter, width, height, ...style}: ItemProps): ReactNode {
	const {boxes, focusOn, press} = useList();
	const paint = painterOf(entry, {width, height}, useLook());
	return (
		<Box ref={box => void boxes.set(entry, box)} flexShrink={0} {...style}>
			<Painting {...{width, height, paint}} of={() => focusOn(entry)} onPress={() => press(entry)} />
		</Box>
	);
}
