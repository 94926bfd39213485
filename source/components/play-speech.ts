import {type Line, paragraphs, runOn, type Span} from '../state/words.js';
import type {PlayView} from '../views/play/play-view.js';
import type {Look} from './look.js';
import type {PlayLayout} from './play-layout.js';
import {cutShort} from './writing.js';

export type Spoken = {
	readonly lines: readonly Line[];
	readonly aside: readonly Span[];
	readonly isCut: boolean;
	/** The first line of a message that would be cut, which covers the room's south wall if nothing is written there. */
	readonly onWall?: Line | undefined;
};

/** A label of the scoreboard with its value. */
const widestFigure = 20;

/** While there is no news, a rule that had no row of its own has the message's. */
function saidIn({showsScoreboard, side, unshownNotes}: PlayLayout, {speech}: PlayView): readonly Span[] {
	if (speech.length === 0) {
		const rule = unshownNotes.find(note => 'sentences' in note && !note.instead);
		return rule && 'sentences' in rule ? rule.sentences.slice(-1) : [];
	}
	const showsFigures = showsScoreboard && (side?.width ?? 0) > widestFigure;
	return speech.filter(({isOnScoreboard}) => !(isOnScoreboard && showsFigures));
}

/** What does not fit under the grid goes beside it, if it fits there; otherwise the rest is a tap away. */
export function spokenIn(layout: PlayLayout, view: PlayView, {touch}: Look, isWallBare: () => boolean): Spoken {
	const {side, footer} = layout;
	const {width, height} = layout.speech;
	const spans = saidIn(layout, view);
	const packed = runOn(spans, width);
	const roomy = packed.length > 1 ? paragraphs(spans, width) : packed;
	if (roomy.length <= height - Number(footer === 'shared')) return {lines: roomy, aside: [], isCut: false};
	if (packed.length <= height) return {lines: packed, aside: [], isCut: false};
	const kept = spans.findIndex((_, index) => runOn(spans.slice(0, index + 1), width).length > height);
	const aside = spans.slice(kept);
	if (side && side.width > widestFigure && paragraphs(aside, side.width - 4).length < side.height)
		return {lines: runOn(spans.slice(0, kept), width), aside, isCut: false};
	const {grid, metrics} = layout;
	const mayCoverWall =
		view.shape.margin > 0 && !metrics.scrollsDown && grid.y + grid.height === layout.speech.y && isWallBare();
	const rows = height + Number(mayCoverWall);
	const lines = cutShort(packed, rows, width, touch ? '… (tap)' : '… (press /)');
	return {
		lines: lines.slice(-height),
		onWall: mayCoverWall ? lines[0] : undefined,
		aside: [],
		isCut: packed.length > rows,
	};
}
