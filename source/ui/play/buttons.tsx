import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ButtonView, PlayView} from '../../app/views/play/play-view.js';
import {inRows} from '../../app/views/shares.js';
import {ButtonRow} from '../button.js';
import type {Look} from '../look.js';
import {isPhone} from '../look.js';

export type ButtonChoices = {
	/** At the right of the board: a panel, or the buttons, in one column or under a scoreboard. */
	readonly side: 'none' | 'panel' | 'column' | 'scoreboard';
	/** The height of a row for the buttons that are otherwise behind MORE. */
	readonly moreRows: number;
	readonly hasTwoRows: boolean;
};

export type ButtonLine = {readonly buttons: readonly ButtonView[]; readonly height: number};

const mostBeside = 9;
const columnsPerButton = 8.5;

/** The last three, such as MORE, NEW and MENU, keep their row when those before them change. */
function halved(buttons: readonly ButtonView[]): ButtonView[][] {
	const first = buttons.length > 3 ? buttons.length - 3 : 1;
	return [buttons.slice(0, first), buttons.slice(first)];
}

function byRank({buttons}: PlayView): Record<'main' | 'more', ButtonView[]> {
	return {main: buttons.filter(({rank}) => rank !== 'more'), more: buttons.filter(({rank}) => rank === 'more')};
}

/** How many of the buttons behind MORE a desk has room for among the main ones. */
function inlineCount(view: PlayView, look: Look): number {
	return isPhone(look) ? 0 : Math.max(0, Math.floor(look.columns / columnsPerButton) - byRank(view).main.length);
}

/** A phone keeps the row while it is empty, so that the board stays where it is when a room is done. */
export function wantsMoreRow(view: PlayView, look: Look): boolean {
	return inlineCount(view, look) < Math.min(2, byRank(view).more.length) || (view.needsMore === true && isPhone(look));
}

/** From the top. `rows` are those of a column beside the board. */
export function buttonLines(view: PlayView, look: Look, choices: ButtonChoices, rows: number): ButtonLine[] {
	const {side, moreRows, hasTwoRows} = choices;
	const {main, more} = byRank(view);
	const full = (lines: readonly ButtonView[][]): ButtonLine[] =>
		lines.map(buttons => ({buttons, height: look.targetRows}));
	const upTo = (count: number): ButtonView[] =>
		[...main, ...more].slice(0, Math.max(main.length, Math.min(count, mostBeside)));
	if (side === 'column') return full(inRows(upTo(Math.floor(rows / look.targetRows)), 1));
	if (side === 'scoreboard') return full(view.buttons.length <= 6 ? halved(upTo(6)) : inRows(upTo(mostBeside), 3));

	if (moreRows > 0) return [{buttons: more, height: moreRows}, ...full(hasTwoRows ? halved(main) : [main])];
	const atMore = main.findLastIndex(({action}) => action.type === 'more');
	const at = atMore < 0 ? -3 : atMore;
	return full(hasTwoRows ? halved(main) : [main.toSpliced(at, 0, ...more.slice(0, inlineCount(view, look)))]);
}

type Props = {
	readonly lines: readonly ButtonLine[];
	readonly width: number;
	readonly keyOf: ((button: ButtonView) => string | undefined) | undefined;
};

export function PlayButtons({lines, width, keyOf}: Props): ReactNode {
	const shown = lines.flatMap(({buttons}) => buttons.map(({action}) => action));
	const told = (button: ButtonView): ButtonView =>
		button.action.type === 'more' ? {...button, action: {type: 'more', shown}} : button;
	const rows = lines.map(line => ({...line, buttons: line.buttons.map(told)}));
	return (
		<Box flexDirection="column" flexShrink={0}>
			{rows.map(
				// biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place.
				(line, row) => line.buttons.length > 0 && <ButtonRow key={row} {...line} width={width} keyOf={keyOf} />,
			)}
		</Box>
	);
}
