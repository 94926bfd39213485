import {clamp} from '../board/grid.js';
import type {ButtonView, PlayView} from '../views/play/play-view.js';
import type {Look} from './look.js';

/** One way to set out the buttons and the side panel of a screen of play. */
export type Arrangement = {
	/** From the top. */
	readonly rows: readonly (readonly ButtonView[])[];
	/** How many of the buttons behind MORE are among them. */
	readonly extras: number;
	/** The buttons are beside the grid, and not below it. */
	readonly isBeside: boolean;
	readonly showsPanel: boolean;
	/** The columns taken from the grid, with one for a gap. */
	readonly sideWidth: number;
	/** Likewise for a second panel, at the left. */
	readonly leftWidth?: number;
	/** The top row of buttons has to make do with one row. */
	readonly hasThinRow?: boolean;
};

const mostBeside = 9;
const narrowSide = 13;
const twoPanelsFrom = 130;
const leastLeft = 27;
/** Seven large tiles, with walls and numbers. */
const widestRoom = 75;
const inlineButton = 8.5;
/** From here up a phone has the height for its main buttons in two rows, whatever the room. */
const tallPhone = 40;

export function isPhone({columns}: Look): boolean {
	return columns < 72;
}

function inRows(buttons: readonly ButtonView[], perRow: number): ButtonView[][] {
	return Array.from({length: Math.ceil(buttons.length / perRow)}, (_, row) =>
		buttons.slice(row * perRow, (row + 1) * perRow),
	);
}

/** The last three, such as MORE, NEW and MENU, keep their row when those before them change. */
function halved(buttons: readonly ButtonView[]): ButtonView[][] {
	const first = buttons.length > 3 ? buttons.length - 3 : 1;
	return [buttons.slice(0, first), buttons.slice(first)];
}

export function arrangementsFor(
	{buttons, panel = [], hasSteadyButtons, needsMore, hasScoreboard}: PlayView,
	look: Look,
): Arrangement[] {
	const main = buttons.filter(({rank}) => rank !== 'more');
	const more = buttons.filter(({rank}) => rank === 'more');
	const plain = {isBeside: false, showsPanel: false, sideWidth: 0};
	const below = (rows: ButtonView[][]): Arrangement[] => [
		// The row is kept while it is empty, so that the board stays where it is when a room is done.
		...(more.length > 0 || (needsMore && isPhone(look))
			? [false, true].map(hasThinRow => ({...plain, rows: [more, ...rows], extras: more.length || 2, hasThinRow}))
			: []),
		{...plain, rows, extras: 0},
	];
	if (isPhone(look)) {
		const [two, one] = [below(halved(main)), below([main])];
		// A seventh button is better off in the upper row, which leaves the lower as it always is.
		if (main.length > 6 && more.length > 0)
			one.splice(0, 2, {...plain, rows: [[...main.slice(3, 4), ...more], main.toSpliced(3, 1)], extras: more.length});
		return hasSteadyButtons ? (look.rows >= tallPhone ? two : one) : [...two, ...one];
	}

	const inline = more.slice(0, Math.max(0, Math.floor(look.columns / inlineButton) - main.length));
	const row = {
		...plain,
		rows: [
			main.toSpliced(
				main.findLastIndex(({action}) => action.type === 'more'),
				0,
				...inline,
			),
		],
		extras: inline.length,
	};
	const sideWidth = look.columns >= 120 ? 38 : look.columns >= 96 ? 31 : 26;
	const showsPanel = panel.length > 0;
	const hasTwo = look.columns >= twoPanelsFrom && panel.some(({isOwn}) => isOwn);
	const leftWidth = clamp(look.columns - sideWidth - widestRoom, leastLeft, sideWidth);
	const beneath = [row, ...below([main])].flatMap(each => {
		const beside = {...each, showsPanel, sideWidth};
		return showsPanel ? [...(hasTwo ? [{...beside, leftWidth}] : []), beside, each] : each;
	});
	if (hasSteadyButtons) return beneath;

	const beside = [...new Set([Math.min(more.length, mostBeside - main.length), 0])].flatMap((extras): Arrangement[] => {
		const all = [...main, ...more.slice(0, extras)];
		const inThrees = all.length <= 6 ? halved(all) : inRows(all, 3);
		const rows = showsPanel || hasScoreboard || extras > 0 ? inThrees : inRows(all, 2);
		return [
			{rows, extras, isBeside: true, showsPanel, sideWidth},
			{rows: inRows(all, 1), extras, isBeside: true, showsPanel: false, sideWidth: narrowSide},
		];
	});
	return showsPanel ? [...beneath, ...beside] : [...beside, ...beneath];
}
