'use lazy';
import type {ReactNode} from 'react';
import {clamp, type Point, pointOf} from '../board/grid.js';
import type {AppState} from '../state/app-state.js';
import {plainText} from '../state/words.js';
import type {Pen} from '../terminal/surface.js';
import type {PlayView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {paintFlight} from './effects.js';
import {edgeOf} from './grid-metrics.js';
import type {BarContent} from './hud.js';
import {useLook} from './look.js';
import type {PlayLayout} from './play-layout.js';

type Props = {
	readonly view: PlayView;
	readonly layout: PlayLayout;
	readonly bars: readonly BarContent[];
	/** Of the bars. */
	readonly width: number;
};

/** Lies over the whole screen, and draws gold as it flies from a tile to just under its gauge. */
export function Purse({view: {gauges, shape}, layout: {grid, metrics}, bars, width}: Props): ReactNode {
	const {columns, rows, theme} = useLook();
	const {label = ''} = gauges.find(({meaning}) => meaning === 'gold' || meaning === 'score') ?? {};
	const {right, centre = []} = bars.at(-1) ?? {};
	const text = plainText(right ?? centre);
	const start = right ? (columns + width) / 2 - text.length : (columns - text.length) / 2;
	const purse: Point = [Math.floor(start) + Math.max(0, text.indexOf(label)) + label.length + 1, bars.length];
	const board = {width: shape.width - 2 * shape.margin, height: shape.height - 2 * shape.margin};
	const paint = (pen: Pen, {animations = [], now}: AppState): void => {
		for (const animation of animations.filter(({kind}) => kind === 'gold')) {
			const [x, y] = pointOf(board, animation.cell);
			const edge = (side: 'width' | 'height', at: number): number =>
				edgeOf(metrics, side, clamp(at + shape.margin, 0, metrics.visible[side] - 1));
			const from: Point = [grid.x + edge('width', x) + (metrics.cell.width >> 1), grid.y + edge('height', y) - 1];
			paintFlight(pen, theme, animation, now, [from, purse]);
		}
	};
	return <Canvas at={{x: 0, y: 0}} width={columns} height={rows} paint={paint} />;
}
