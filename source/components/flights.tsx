'use lazy';
import type {ReactNode} from 'react';
import {type Cell, clamp, type Point, pointOf} from '../board/grid.js';
import type {AppState} from '../state/app-state.js';
import {plainText} from '../state/words.js';
import type {Pen} from '../terminal/surface.js';
import {edgeOf} from '../views/play/grid-metrics.js';
import type {PlayView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {paintFlight} from './effects.js';
import {textRow} from './grid-frame.js';
import type {BarContent} from './hud.js';
import {useLook} from './look.js';
import type {PlayLayout} from './play-layout.js';
import {paintSparks} from './sparks.js';

type Props = {
	readonly view: PlayView;
	readonly layout: PlayLayout;
	readonly bars: readonly BarContent[];
	/** Of the bars. */
	readonly width: number;
};

/** Lies over the whole screen, and draws what flies from a tile: sparks, and gold on its way to its gauge. */
export function Flights({view: {gauges, shape}, layout: {grid, metrics}, bars, width}: Props): ReactNode {
	const {columns, rows, theme} = useLook();
	const {label = ''} = gauges.find(({meaning}) => meaning === 'gold' || meaning === 'score') ?? {};
	const {right, centre = []} = bars.at(-1) ?? {};
	const text = plainText(right ?? centre);
	const start = right ? (columns + width) / 2 - text.length : (columns - text.length) / 2;
	const purse: Point = [Math.floor(start) + Math.max(0, text.indexOf(label)) + label.length + 1, bars.length];
	const board = {width: shape.width - 2 * shape.margin, height: shape.height - 2 * shape.margin};
	const middleOf = (cell: Cell): Point => {
		const [x, y] = pointOf(board, cell);
		const edge = (side: 'width' | 'height', at: number): number =>
			edgeOf(metrics, side, clamp(at + shape.margin, 0, metrics.visible[side] - 1));
		return [edge('width', x) + (metrics.cell.width >> 1), edge('height', y) + textRow(metrics.cell.height)];
	};
	// Where the grid scrolls, a tile's place is known only to the grid.
	const isWhole = !metrics.scrollsAcross && !metrics.scrollsDown;
	const sparks = (pen: Pen, {animations = [], now}: AppState): void => {
		if (isWhole)
			for (const each of animations) paintSparks(pen, theme, each, now, middleOf(each.cell), metrics.cell.width);
	};
	const gold = (pen: Pen, {animations = [], now}: AppState): void => {
		for (const animation of animations.filter(({kind}) => kind === 'gold')) {
			const [x, y] = middleOf(animation.cell);
			paintFlight(pen, theme, animation, now, [[grid.x + x, grid.y + y - 1], purse]);
		}
	};
	return (
		<>
			<Canvas at={grid} width={grid.width} height={grid.height} paint={sparks} isGlaze />
			<Canvas at={{x: 0, y: 0}} width={columns} height={rows} paint={gold} />
		</>
	);
}
