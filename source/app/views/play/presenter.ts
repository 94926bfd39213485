import type {Cell} from '../../../board/grid.js';
import type {Play} from '../../../storage/session.js';
import type {Action} from '../../actions.js';
import type {Dialog} from '../../app-state.js';
import type {BoardView} from './board-view.js';
import type {FloorView} from './floor-view.js';
import type {Gauge, PlayView} from './play-view.js';
import type {PlayRecord} from './record.js';
import type {Scoreboard} from './scoreboard.js';

/** A play in whole sentences, for a listener. */
export type Telling = {
	/** The same for one board, earlier and later. */
	readonly place: string;
	/** Changes with each turn that is worth telling of, though no tile changes. */
	readonly turn: number | string;
	/** The board is done with, though the play may go on. */
	readonly isCleared: boolean;
	readonly isOver: boolean;
	readonly title: string;
	readonly gauges: readonly Gauge[];
	/** What a listener must know besides the gauges. */
	readonly status: readonly string[];
	/** How it ended. */
	readonly ending: readonly string[];
	/** The clues that a hint or a proof marks, by name. */
	readonly facts: readonly string[];
	/** What can be typed next: said on coming to a board, and once it is cleared or over. */
	readonly onward: readonly string[];
	/** Its own commands and marks, for the help. */
	readonly help: readonly string[];
};

/** Shares of a recording's length, from 0 to 1. */
export type TimelineView = {readonly played: number; readonly marks: readonly number[]};

/** One thing being played or watched. Each part is worked out only when it is asked for. */
export type BoardPresenter = {
	readonly view: () => PlayView;
	readonly board: () => BoardView;
	readonly timeline?: () => TimelineView;
	readonly scoreboard?: () => Scoreboard;
	/** The map of the floor that it is played on. */
	readonly map?: () => MapPresenter;
};

export type MapPresenter = {
	readonly view: () => PlayView;
	readonly floor: FloorView;
	readonly cursor: Cell;
	/** In words: which floor it is, one of its rooms, and where the way on may lie. */
	readonly name: string;
	readonly tellRoom: (room: Cell) => string;
	readonly outlook: string;
};

export type PlayPresenter = BoardPresenter & {
	readonly telling: () => Telling;
	/** For `--json`: what differs from a single room with rules. `before` is the play as the last command found it. */
	readonly record?: (before: Play | undefined) => Partial<PlayRecord>;
	/** A line that means something else where there is no cursor. */
	readonly command?: (text: string) => Action | undefined;
	/** Why an action cannot be typed as it stands, if it would leave a screen waiting for a target. */
	readonly lacks?: (action: Action) => string | undefined;
	/** Something that must be answered before play goes on. */
	readonly question?: () => Dialog | undefined;
	/** Answers to words of the line mode that only ask. */
	readonly readings?: Readonly<Record<string, () => readonly string[]>>;
};
