import {type DOMElement, useInput} from 'ink';
import {createContext, type ReactNode, useContext, useRef} from 'react';
import type {AppState, Entry} from '../app/app-state.js';
import {spokenSpans} from '../app/views/speech.js';
import {type Line, runOn, type Span} from '../app/words.js';
import {clamp} from '../board/grid.js';
import type {Rectangle} from '../terminal/surface.js';
import {Detail, type Highlight, withoutNotices} from './highlight.js';
import {useLook} from './look.js';
import {Pressable} from './pressable.js';
import {rectangleOf, useStage} from './stage.js';
import {evenParagraphs} from './writing.js';

/** A finger's first tap lifts a card that would cost something, and only its second chooses it. */
export type Focus = 'none' | 'lit' | 'lifted';

/** Where the text of a card is: on it, in a preview, or else in the lines at the foot. */
type TextPlace = 'whole' | 'previewed' | undefined;

type Choosing = {
	readonly boxes: Map<Entry, DOMElement | null>;
	readonly focusOn: (entry: Entry) => Focus;
	readonly press: (entry: Entry) => void;
};

/** A finger has no Enter, so this button stands for the lit card. */
export const chooseButton: Entry = {label: 'CHOOSE', action: {type: 'hush'}};

const ChoosingContext = createContext<Choosing | undefined>(undefined);

export const useChoosing = (): Choosing => useContext(ChoosingContext) as Choosing;

/** The nearest place of the next row up or down; past the last row, the first. */
function placeBeyond(places: readonly Rectangle[], index: number, direction: number): number {
	const from = places[index] as Rectangle;
	const distance = ({x, y, width}: Rectangle): number => {
		const rows = (y - from.y) * direction;
		return 1000 * (rows > 0 ? rows : rows + 1000) + Math.abs(2 * (x - from.x) + width - from.width);
	};
	if (places.every(({y}) => y === from.y)) return (index + direction + places.length) % places.length;
	return places.indexOf(places.toSorted((a, b) => distance(a) - distance(b))[0] as Rectangle);
}

function adviceOn({card, detail = ''}: Entry, textIs: TextPlace, focus: Focus, touch: boolean): Span {
	if (!card) return {text: detail, tone: 'grey'};
	if (card.obstacle !== undefined) return {text: card.obstacle, tone: 'grey'};
	if (!textIs) return {text: detail};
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
	readonly highlight: Highlight;
	readonly width: number;
	readonly detailRows: number;
	readonly textPlaceOf?: (entry: Entry) => TextPlace;
	/** Any boxes, with a `Choice` among them for each entry. */
	readonly children: ReactNode;
};

/** Entries that lie in rows among pictures. Left and right go through them in order, and up and down by rows. */
export function Chooser({highlight, width, detailRows, textPlaceOf, children}: Props): ReactNode {
	const {store} = useStage();
	const {touch} = useLook();
	const {entries} = highlight;
	const isLifted = useRef(false);
	const boxes = new Map<Entry, DOMElement | null>();
	const spokenIn = (state: AppState): Span[] =>
		entries.some(({card}) => card) ? spokenSpans(withoutNotices(state)) : [];
	const focusOn = (entry: Entry): Focus => {
		const lit = highlight.entry();
		if (entry === chooseButton) return lit?.card && lit.card.obstacle === undefined ? 'lit' : 'none';
		return entry !== lit ? 'none' : isLifted.current ? 'lifted' : 'lit';
	};
	const light = (index: number, lifts = false): void => {
		isLifted.current = lifts;
		highlight.moveTo(index);
		if (spokenIn(store.getState()).length > 0) store.dispatch({type: 'hush'});
	};
	const choose = (entry: Entry): void => {
		isLifted.current = false;
		highlight.moveTo(entries.indexOf(entry));
		store.dispatch({type: 'press', action: entry.action});
	};
	const chooseLit = (): void => {
		const lit = highlight.entry();
		if (lit?.card) choose(lit);
		else light(entries.findIndex(({card}) => card));
	};
	const pressEntry = (entry: Entry): void => {
		const {card} = entry;
		const isRead = focusOn(entry) !== 'none' || textPlaceOf?.(entry) !== 'previewed';
		const mustLift = touch && !card?.choosing && card?.obstacle === undefined;
		if (!card || card.choosing === 'turns' || (mustLift ? focusOn(entry) === 'lifted' : isRead)) choose(entry);
		else light(entries.indexOf(entry), mustLift);
	};
	const press = (entry: Entry): void => (entry === chooseButton ? chooseLit() : pressEntry(entry));
	useInput((input, key) => {
		const across = Number(key.rightArrow || input === 'l') - Number(key.leftArrow || input === 'h');
		const down = Number(key.downArrow || input === 'j') - Number(key.upArrow || input === 'k');
		const places = (): Rectangle[] => entries.map(entry => rectangleOf(boxes.get(entry) as DOMElement));
		if (across !== 0) light((highlight.index() + across + entries.length) % entries.length);
		else if (down !== 0) light(placeBeyond(places(), highlight.index(), down));
		else if (key.return) choose(highlight.entry() as Entry);
	});
	const detailOf = (state: AppState): Line[] => {
		const [lit, spoken] = [highlight.entry() as Entry, spokenIn(state)];
		return spoken.length > 0
			? sentencesIn(spoken, width, detailRows)
			: evenParagraphs([adviceOn(lit, textPlaceOf?.(lit), focusOn(lit), touch)], width);
	};
	return (
		<Pressable
			width={width}
			onWheel={(_, dy) => light(clamp(highlight.index() + Math.sign(dy), 0, entries.length - 1))}
		>
			<ChoosingContext value={{boxes, focusOn, press}}>{children}</ChoosingContext>
			<Detail width={width} height={detailRows} linesOf={detailOf} />
		</Pressable>
	);
}
