import type {PlayView} from '../../app/views/play/play-view.js';
import {type Line, paragraphs, runOn, type Span, shortenings} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {cutShort} from '../writing.js';
import type {PlayLayout} from './layout.js';

type Spoken = {
	readonly lines: readonly Line[];
	/** What had no room under the grid, and goes beside it. */
	readonly aside: readonly Span[];
	readonly isCut?: boolean;
	/** The first line of a message that would be cut, which covers the room's south wall. */
	readonly onWall?: Line | undefined;
};

/** The most rows that a step of a proof is cut to. */
const stepRows = 2;

/** Where a message may go. */
type SpeechRoom = Size & {
	/** Its last row is the footer's, unless the message needs it. */
	readonly sharesFooter: boolean;
	readonly side: Size | undefined;
	readonly mayCoverWall: () => boolean;
	readonly cutSign: string;
};

/** While there is no news, a rule that had no row of its own has the message's. */
export function saidIn(view: PlayView, {side, notes}: PlayLayout, showsFigures: boolean): readonly Span[] {
	if (view.speech.length > 0) return view.speech.filter(({isOnScoreboard}) => !(isOnScoreboard && showsFigures));
	const unshown = side === 'panel' ? [] : view.notes.filter(note => !notes.includes(note));
	const unsaid = unshown.flatMap(note => ('sentences' in note && !note.instead ? note : []));
	return (unsaid.find(({briefs}) => !briefs) ?? unsaid[0])?.sentences.slice(-1) ?? [];
}

/** The fullest wording that is not cut. What it leaves out is a tap away. */
export function spokenIn(spans: readonly Span[], room: SpeechRoom): Spoken {
	const wordings = shortenings(spans).map(wording => placed(wording, room));
	const spoken = wordings.find(({isCut}) => !isCut) ?? (wordings.at(-1) as Spoken);
	return spoken === wordings[0] ? spoken : {...spoken, isCut: true};
}

/** What does not fit under the grid goes beside it, if it fits there; otherwise it is cut. */
function placed(spans: readonly Span[], room: SpeechRoom): Spoken {
	const {width, height, side} = room;
	const isStep = spans.some(span => span.isStep);
	const fitsBeside = (aside: readonly Span[]): boolean =>
		!!side && paragraphs(aside, side.width - 4).length < side.height;
	if (isStep && height < stepRows && fitsBeside(spans)) return {lines: [], aside: spans};
	const packed = runOn(spans, width);
	if (isStep && packed.length < stepRows && (height >= stepRows || room.mayCoverWall())) packed.push([]);
	if (isStep && packed.length <= height) return {lines: packed, aside: []};
	const roomy = packed.length > 1 ? paragraphs(spans, width) : packed;
	if (!isStep && roomy.length <= height - Number(room.sharesFooter)) return {lines: roomy, aside: []};
	if (packed.length <= height) return {lines: packed, aside: []};
	const kept = spans.findIndex((_, index) => runOn(spans.slice(0, index + 1), width).length > height);
	const aside = spans.slice(kept);
	if (fitsBeside(aside)) return {lines: runOn(spans.slice(0, kept), width), aside};
	const rows = height + Number(room.mayCoverWall());
	const lines = cutShort(packed, rows, width, room.cutSign);
	return {
		lines: lines.slice(-height),
		onWall: rows > height ? lines[0] : undefined,
		aside: [],
		isCut: packed.length > rows,
	};
}
