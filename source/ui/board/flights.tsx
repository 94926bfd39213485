import type {DOMElement} from 'ink';
import type {ReactNode, RefObject} from 'react';
import {type Animation, progressOf} from '../../app/animations.js';
import type {AppState} from '../../app/app-state.js';
import {edgeOf, type GridMetrics, shiftOf} from '../../app/views/play/grid-metrics.js';
import type {PlayView} from '../../app/views/play/play-view.js';
import {type Cell, clamp, contains, type Point, pointOf} from '../../board/grid.js';
import {bold, type Pen, type Rectangle, styleOf} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import type {BarContent} from '../hud.js';
import {useLook} from '../look.js';
import {rectangleOf} from '../stage.js';
import type {Theme} from '../themes/theme.js';
import {lengthOf} from '../writing.js';
import {textRow} from './grid-frame.js';
import {paintSparks} from './sparks.js';

type Props = {
	readonly view: PlayView;
	readonly metrics: GridMetrics;
	readonly board: RefObject<DOMElement | null>;
	readonly foe: RefObject<DOMElement | null>;
	readonly bars: readonly BarContent[];
	/** Of the bars. */
	readonly width: number;
};

/** Gold on its way from a tile to the purse, or a blow to the foe: slow at first, in an arc. */
function paintFlight(
	pen: Pen,
	theme: Theme,
	{text = '$'}: Animation,
	progress: number,
	[from, to]: readonly [Point, Point],
): void {
	const placeAt = (share: number): Point => [
		Math.round(from[0] + (to[0] - from[0]) * share ** 2),
		Math.round(from[1] + (to[1] - from[1]) * share),
	];
	pen(...placeAt(progress), text, styleOf(...theme.patches.accent, bold));
}

function begun(animations: readonly Animation[], now: number): [Animation, progress: number][] {
	return animations.flatMap(each => (progressOf(each, now) < 0 ? [] : [[each, progressOf(each, now)]]));
}

/** Lies over the whole screen, and draws what flies from a tile: sparks, gold on its way to its gauge, and a blow. */
export function Flights({view: {shape}, metrics, board: box, foe, bars, width}: Props): ReactNode {
	const {columns, rows, theme} = useLook();
	const {right, centre = []} = bars.at(-1) ?? {};
	const line = right ?? centre;
	const start = right ? (columns + width) / 2 - lengthOf(line) : (columns - lengthOf(line)) / 2;
	const before = line.slice(
		0,
		Math.max(
			0,
			line.findIndex(({isPurse}) => isPurse),
		),
	);
	const purse: Point = [Math.floor(start) + lengthOf(before), bars.length];
	const board = {width: shape.width - 2 * shape.margin, height: shape.height - 2 * shape.margin};
	const gridNow = (): Rectangle => rectangleOf(box.current as DOMElement);
	const middleOf = (cell: Cell): Point => {
		const [x, y] = pointOf(board, cell);
		const edge = (side: 'width' | 'height', at: number): number =>
			edgeOf(metrics, side, clamp(at + shape.margin, 0, metrics.visible[side] - 1));
		const grid = gridNow();
		return [
			grid.x + edge('width', x) + shiftOf(metrics, y) + (metrics.cell.width >> 1),
			grid.y + edge('height', y) + textRow(metrics.cell.height),
		];
	};
	// Where the grid scrolls, a tile's place is known only to the grid.
	const isWhole = !metrics.scrollsAcross && !metrics.scrollsDown;
	const sparks = (pen: Pen, {animations = [], now}: AppState): void => {
		if (!isWhole || animations.length === 0) return;
		const grid = gridNow();
		const onGrid: Pen = (x, y, text, style) => contains(grid, x - grid.x, y - grid.y) && pen(x, y, text, style);
		for (const [each, progress] of begun(animations, now))
			paintSparks(onGrid, theme, each, progress, middleOf(each.cell), metrics.cell.width);
	};
	const flights = (pen: Pen, {animations = [], now}: AppState): void => {
		for (const [each, progress] of begun(animations, now)) {
			const {kind, cell, text = ''} = each;
			const [x, y] = middleOf(cell);
			const over: Point = [clamp(x - (text.length >> 1), 0, columns - text.length), y - 1];
			const target = foe.current && rectangleOf(foe.current);
			if (kind === 'gold') paintFlight(pen, theme, each, progress, [over, purse]);
			if (kind === 'sum') paintFlight(pen, theme, each, 0, [over, over]);
			if (kind === 'strike' && target)
				paintFlight(pen, theme, each, progress, [
					over,
					[target.x + Math.min(12, target.width >> 1), target.y + (target.height >> 2)],
				]);
		}
	};
	return (
		<>
			<Canvas position="absolute" width={columns} height={rows} paint={sparks} isGlaze />
			<Canvas position="absolute" width={columns} height={rows} paint={flights} />
		</>
	);
}
