import type {Size} from '../../../board/grid.js';
import type {Span, Tone} from '../../words.js';
import type {BoardView} from '../play/board-view.js';
import type {Place} from '../play/play-view.js';

/** A floor from above, row by row. Rock is no room. */
export type FloorSketch = Size & {
	readonly rooms: readonly ({readonly kind: 'entrance' | 'stairs' | 'room'; readonly doors: string} | undefined)[];
};

/** Something to look at, which is drawn as large as its room allows. */
export type Exhibit =
	| {
			readonly board: BoardView;
			readonly place?: Place | undefined;
			/** It is about cells, so such a board has letters and numbers. */
			readonly caption?: string | undefined;
			/** Where it does not fit, a part of it says more than its outline. */
			readonly isSample?: boolean;
	  }
	| {readonly plan: FloorSketch}
	/** The id of a picture in the gallery. */
	| {readonly picture: string}
	| {readonly scene: 'title'};

export type PreviewFact = {
	readonly label: string;
	readonly value: string;
	readonly tone?: Tone | undefined;
	readonly isUnearned?: true;
};

/** What a choice would lead to. Where room is short the words stay, then the first exhibit, then the facts. */
export type Preview = {
	readonly exhibits: readonly Exhibit[];
	readonly text: readonly Span[];
	readonly facts: readonly PreviewFact[];
};

/** A figure that a player has yet to earn is a dash. */
export function earned(
	label: string,
	value: number | null | undefined,
	show: (value: number) => string = String,
): PreviewFact {
	return value ? {label, value: show(value), tone: 'yellow'} : {label, value: '-', tone: 'grey', isUnearned: true};
}
