import type {Point, Size} from '../../../board/grid.js';
import type {Action} from '../../actions.js';
import type {Line, Span, Tone} from '../../words.js';
import type {FightView} from './fight.js';
import type {FloorView} from './floor-view.js';

export type ButtonView = {
	readonly label: string;
	readonly action: Action;
	/** Ordinary if not given, and only one is main. One of rank "more" is behind MORE, and shown too where there is room. */
	readonly rank?: 'main' | 'ordinary' | 'more';
	/** It is the position of a switch. */
	readonly isOn?: boolean | undefined;
	/** Its key, where no label or footer names it. */
	readonly key?: string;
	/** Code knows it by this. It also tells apart buttons that share a label, and keeps one whose label changes. */
	readonly id?: string;
};

export type Gauge = {
	readonly label: string;
	readonly meaning: 'threat' | 'life' | 'power' | 'score' | 'gold' | 'torch' | 'time' | 'countdown';
	readonly value: number | string;
	readonly most?: number | undefined;
	/** It has a `most`, and is drawn as hearts, gems or a bar in place of figures. */
	readonly isDrawn?: boolean;
	readonly isUrgent?: boolean;
	/** Something that goes with it, as a sign and in words. Without a tone the sign is part of the figure. */
	readonly badge?: {readonly sign: string; readonly words: string; readonly tone?: Tone} | undefined;
};

/** Stands above the board. Of its wordings the fullest that fits a line is shown, or else the last, on several. */
export type Note = (
	| {readonly sentences: readonly Span[]}
	/** Each wording is a list of items, which are never broken. */
	| {readonly items: readonly (readonly Line[])[]}
) & {
	readonly id?: string;
	/** A word or two, fullest first, for a row that it shares with others where it cannot have its own. */
	readonly briefs?: readonly Span[];

	/** It no longer applies, and this is said in its place. It keeps its rows, so that the board stays where it was. */
	readonly instead?: Line | undefined;
};

/** A part of the side panel, such as a rule or a build. */
export type PanelPart = {
	/** That of the rule which it words, and of that rule's note. */
	readonly id?: string | undefined;
	readonly heading: string;
	readonly tone?: Tone | undefined;
	/** The id of a hero or a guardian. Only the first picture of a panel is drawn. */
	readonly picture?: string | undefined;
	readonly text: readonly Span[];
	/** The id of a rule, whose worked example the text explains. */
	readonly example?: string | undefined;
	/** Things held, each with what it does. Where rows are scarce only the names are shown. */
	readonly items?: readonly (readonly [name: string, text: string])[] | undefined;
	/** The ids of the items' pictures. */
	readonly icons?: readonly string[] | undefined;
	readonly floor?: FloorView | undefined;
	/** It is the player's own, and goes to the left where there are two panels. */
	readonly isOwn?: boolean;
	/** It has what room all else leaves, for as many of its sentences as fit. */
	readonly isExtra?: boolean;
};

/** Whether a part of the panel has a wording of the note already. */
export function isToldIn({id}: PanelPart, note: Note): boolean {
	return id !== undefined && id === note.id;
}

/** What a dungeon is built of. Colours are "#rrggbb"; walls repeat their glyphs, and floors are strewn with theirs. */
export type Place = {
	readonly palette: Readonly<Record<'ground' | 'wall' | 'floor' | 'hidden' | 'accent', string>>;
	readonly glyphs: {readonly wall: string; readonly floor: string};
};

/** The source is a point of the board, which does not follow the cursor. Strength runs from 0, the dark, to 1. */
export type Light = {readonly source: Point; readonly strength: number};

/** One kind in a lair. It is known once one has been slain or found. */
export type Monster = {
	/** That of its picture. */
	readonly id: string;
	readonly letter: string;
	readonly level: number;
	readonly isKnown: boolean;
};

/** Tiles that are not the usual: squares for clues of up to four characters, or hexagons with odd rows half a tile right. */
export type Tiling = 'wide' | 'hexagons';

export type GridShape = Size & {
	/** Cells of wall on each side, which get no letter or number. They are part of the width and the height. */
	readonly margin: number;
	/** It has no letters or numbers, and its cells have no seams. */
	readonly isBare?: boolean;
	readonly tiling?: Tiling | undefined;
};

/** All of a screen of play but its tiles. It should not change when only the cursor moves. */
export type PlayView = {
	/** Changes when the grid is a different one, whose scrolling starts afresh. */
	readonly id: string;
	readonly title: Line;
	/** For a narrow screen. */
	readonly shortTitle?: Line;
	/** Follow the title as far as they fit. The last matters most. */
	readonly tags?: readonly string[];
	/** Why it can no longer set a record. */
	readonly unranked?: 'practice' | 'with hints' | undefined;
	readonly gauges: readonly Gauge[];
	readonly notes: readonly Note[];
	readonly fight?: FightView | undefined;
	/** Beside the board where it fits, and a tap away where it does not. */
	readonly panel?: readonly PanelPart[];
	/** Follow the panel where there is room, and have screens of their own where there is not. */
	readonly asides?: readonly PanelPart[];
	/** For a board with walls: plain stone, fully lit from its middle, unless these say otherwise. */
	readonly place?: Place | undefined;
	readonly light?: Light | undefined;
	readonly monsters?: readonly Monster[] | undefined;
	/** The ids of pictures of who stands in the middle of a bare floor. The first that fits is drawn. */
	readonly keeper?: readonly string[] | undefined;
	readonly shape: GridShape;
	/** A tile's text may have two characters. */
	readonly hasLongTexts?: boolean;
	/** The words matter more than large tiles. */
	readonly isWordy?: boolean;
	/** There is a timeline to seek on. */
	readonly hasTimeline?: boolean;
	/** There is a scoreboard, for the column beside the grid. */
	readonly hasScoreboard?: boolean;
	readonly speech: readonly Span[];
	/** At most seven outside MORE, and four behind it. */
	readonly buttons: readonly ButtonView[];
	/** The buttons behind MORE are used often, and are worth smaller tiles. */
	readonly needsMore?: boolean;
	/** Grids of many sizes follow one another, and a finger must find each button where it was. */
	readonly hasSteadyButtons?: boolean;
};
