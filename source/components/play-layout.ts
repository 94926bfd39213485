import {clamp, type Size} from '../board/grid.js';
import type {Line} from '../state/words.js';
import type {Rectangle} from '../terminal/surface.js';
import {fitGrid, type GridMetrics} from '../views/play/grid-metrics.js';
import type {ButtonView, Note, PlayView} from '../views/play/play-view.js';
import {type Arrangement, arrangementsFor, isPhone} from './arrangements.js';
import {noteLines} from './hud.js';
import type {Look} from './look.js';
import {fullWidth} from './look.js';

/** Smallest first; and the one for a grid that has to scroll. */
export type CellSizes = {readonly cells: readonly Size[]; readonly scrollingCell: Size};

/** Where everything on a screen of play is. No message moves a target. */
export type PlayLayout = {
	readonly metrics: GridMetrics;
	readonly grid: Rectangle;
	/** Those that stand above the grid. */
	readonly notes: Rectangle & {readonly lines: readonly Line[]};
	readonly unshownNotes: readonly Note[];
	/** Where the footer is not `isKept`, speech may take its row. */
	readonly speech: Rectangle & {readonly isAboveButtons: boolean};
	readonly footer: 'kept' | 'shared' | 'none';
	/** What is free of the column beside the grid. */
	readonly side?: Rectangle | undefined;
	readonly left?: Rectangle | undefined;
	readonly showsPanel: boolean;
	readonly showsScoreboard: boolean;
	readonly buttonRows: readonly (Rectangle & {readonly buttons: readonly ButtonView[]})[];
};

type Needs = {
	readonly view: PlayView;
	readonly look: Look;
	readonly sizes: CellSizes;
	readonly headRows: number;
	readonly noticeRows: number;
};
type Plan = Arrangement & {readonly metrics: GridMetrics; readonly notes: readonly Note[]; readonly speechRows: number};

/** With its walls. */
const largestRoom = 11;
/** The rows that hold a game's figures, and those that hold all there is. */
const leastScoreboard = 10;
const fullScoreboard = 26;
const shelfRows = 9;
const widestButton = 20;
const widestSpeech = 120;
/** From here up a run always has a footer, and below it never, so that its buttons stay put. */
const steadyFooterFrom = 32;

function wantedSpeechRows({view: {isWordy, hasSteadyButtons}, look}: Needs): number {
	if (isWordy) return isPhone(look) ? 5 : 3;
	return (isPhone(look) ? 2 : 1) * (hasSteadyButtons || look.rows < 22 ? 1 : 2);
}

/** Figures that play depends on, then rules, then what may be left out. */
function rankOf(note: Note): number {
	return note.isOptional ? 2 : 'items' in note ? 0 : 1;
}

function buttonHeights({rows, hasThinRow}: Arrangement, {targetRows}: Look): number[] {
	return rows.map((_, index) => (hasThinRow && index === 0 ? 1 : targetRows));
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function rowsAround({view, look, headRows}: Needs, arrangement: Arrangement): number {
	const hasFooter = view.hasSteadyButtons && look.rows >= steadyFooterFrom;
	return headRows + (arrangement.isBeside ? 0 : sumOf(buttonHeights(arrangement, look))) + Number(hasFooter === true);
}

function linesOf(notes: readonly Note[], {look}: Needs): Line[] {
	return notes.flatMap(note => noteLines(note, look.columns - 2));
}

function plansFor(needs: Needs, arrangement: Arrangement): Plan[] {
	const {view, look, sizes} = needs;
	const ranked = view.notes.toSorted((a, b) => rankOf(a) - rankOf(b));
	const counts = arrangement.showsPanel ? [0] : [...ranked.keys(), ranked.length];
	// A notice about the player's files matters more than the last rows of a large board.
	const least = view.shape.height > largestRoom ? needs.noticeRows + 1 : 1;
	const free = look.rows - rowsAround(needs, arrangement);
	return counts.flatMap(count =>
		[...new Set([Math.max(least, wantedSpeechRows(needs)), least])].flatMap(speechRows => {
			const notes = view.notes.filter(note => ranked.indexOf(note) < count);
			const room = {
				width: look.columns - arrangement.sideWidth - (arrangement.leftWidth ?? 0),
				height: free - speechRows - linesOf(notes, needs).length,
			};
			if (room.height < (arrangement.isBeside ? arrangement.rows.length * look.targetRows : 4)) return [];
			return {...arrangement, notes, speechRows, metrics: fitGrid(view.shape, sizes.cells, sizes.scrollingCell, room)};
		}),
	);
}

/** Compared in order. The board comes first; a board that scrolls anyway does not take the rows of all else. */
function meritOf(
	{metrics, notes, speechRows, extras, showsPanel, leftWidth, hasThinRow}: Plan,
	{view}: Needs,
): number[] {
	const {visible, cell, scrollsAcross, scrollsDown} = metrics;
	const shown = (rank: number): number =>
		(showsPanel ? view.notes : notes).filter(note => rankOf(note) === rank).length;
	return [
		-Number(scrollsAcross) - Number(scrollsDown),
		shown(0),
		view.isWordy ? speechRows : 0,
		view.needsMore ? Math.min(extras, 2) : 0,
		// A thin row is only better than none.
		-Number(hasThinRow === true),
		// In a room a long message can cover the south wall, so the rule and a thumb's size of tile come before its rows.
		...(view.shape.margin > 0 && !scrollsDown ? [shown(1), Number(showsPanel), Number(cell.height > 1)] : [0, 0, 0]),
		Math.min(speechRows, 2),
		scrollsAcross || scrollsDown ? visible.width * visible.height : 0,
		speechRows,
		shown(1),
		Number(showsPanel),
		Number(leftWidth !== undefined && cell.height > 1),
		cell.width * cell.height,
		-Number(leftWidth !== undefined),
		shown(2),
		showsPanel ? 0 : Math.min(extras, 3),
	];
}

function isBetter(one: readonly number[], other: readonly number[]): boolean {
	const index = one.findIndex((value, at) => value !== other[at]);
	return (one[index] ?? 0) > (other[index] ?? 0);
}

function placed(plan: Plan, needs: Needs): PlayLayout {
	const {view, look, headRows} = needs;
	const {metrics, rows, isBeside, sideWidth, showsPanel, speechRows, leftWidth = 0} = plan;
	const lines = linesOf(plan.notes, needs);
	const top = headRows + lines.length;
	const heights = buttonHeights(plan, look);
	const buttonsHeight = sumOf(heights);
	const free = look.rows - rowsAround(needs, plan) - lines.length - speechRows;
	const showsScoreboard = isBeside && view.hasScoreboard === true && free - buttonsHeight > leastScoreboard;
	const column = showsScoreboard ? Math.min(free, buttonsHeight + fullScoreboard) : isBeside ? buttonsHeight : 0;
	const middle = Math.max(metrics.height, column);
	const slack = free - middle;
	const isKept = view.hasSteadyButtons ? look.rows >= steadyFooterFrom : !isBeside && slack > (isPhone(look) ? 3 : 0);
	const bottom = look.rows - Number(isKept) - (isBeside ? 0 : buttonsHeight);
	const spokenTo = bottom + (rows[0]?.length === 0 ? (heights[0] ?? 0) : 0);
	const y =
		top +
		Math.max(0, Math.floor((slack - (isPhone(look) ? (view.panel?.some(({isOwn}) => isOwn) ? shelfRows : 4) : 1)) / 2));

	// A panel stands at the edge, and bare buttons stay close to the grid.
	const spare = look.columns - sideWidth - leftWidth - metrics.width;
	const apart = showsPanel || !isBeside ? 0 : clamp(Math.floor(spare / 3), 0, 4);
	const x = leftWidth + Math.floor((spare - apart) / 2);
	const sideX = (showsPanel ? look.columns - sideWidth : x + metrics.width + apart) + 1;
	const speechTop = showsPanel ? Math.max(y + middle, bottom - speechRows - Number(slack > 0)) : y + middle;
	const sideTop = showsPanel ? headRows : showsScoreboard ? y + 1 : y + buttonsHeight + Number(middle > buttonsHeight);
	const isAboveButtons = isBeside && (showsPanel || showsScoreboard);
	const sideHeight = speechTop - sideTop - (isAboveButtons ? buttonsHeight : 0);
	const buttonsTop = isBeside ? (isAboveButtons ? speechTop : sideTop) - buttonsHeight : bottom;

	const widest = Math.max(...rows.map(row => row.length), 4) * widestButton;
	const width = isBeside ? sideWidth - 1 : Math.min(widest, fullWidth(look));
	const speechWidth = Math.min(widestSpeech, look.columns - 2);
	return {
		metrics,
		showsPanel,
		showsScoreboard,
		grid: {x, y: y + ((middle - metrics.height) >> 1), width: metrics.width, height: metrics.height},
		notes: {x: 1, y: headRows, width: look.columns - 2, height: lines.length, lines},
		unshownNotes: showsPanel ? [] : view.notes.filter(note => !plan.notes.includes(note)),
		speech: {
			...{x: showsPanel ? 1 : (look.columns - speechWidth) >> 1, y: speechTop},
			...{width: speechWidth, height: spokenTo - speechTop, isAboveButtons: !isBeside},
		},
		footer: isKept ? 'kept' : isBeside ? 'shared' : 'none',
		side:
			(sideWidth > 20 || showsScoreboard) && sideHeight > 0
				? {x: sideX, y: sideTop, width: sideWidth - 1, height: sideHeight}
				: undefined,
		left: leftWidth > 0 ? {x: 0, y: sideTop, width: leftWidth - 1, height: sideHeight} : undefined,
		buttonRows: rows
			.map((buttons, index) => ({
				...{x: isBeside ? sideX : (look.columns - width) >> 1, y: buttonsTop + sumOf(heights.slice(0, index))},
				...{width, height: heights[index] ?? 0, buttons},
			}))
			.filter(({buttons}) => buttons.length > 0),
	};
}

/** Tries every arrangement, with fewer notes and less speech too, and takes the best. On a tie the first wins. */
export function layOutPlay(needs: Needs): PlayLayout {
	const {view, look} = needs;
	const plans = arrangementsFor(view, look).flatMap(arrangement => plansFor(needs, arrangement));
	const rated = plans.map(plan => ({plan, merit: meritOf(plan, needs)}));
	return placed(rated.reduce((best, next) => (isBetter(next.merit, best.merit) ? next : best)).plan, needs);
}
