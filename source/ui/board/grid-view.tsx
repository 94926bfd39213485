import {type ReactNode, useRef} from 'react';
import type {AppState} from '../../app/app-state.js';
import {
	clampOrigin,
	cursorWithin,
	type GridMetrics,
	hasSeam,
	indexAt,
	originFollowing,
	originTakingIn,
	placeAt,
} from '../../app/views/play/grid-metrics.js';
import {clamp, contains, type Point} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import {type Look, useLook} from '../look.js';
import {type Cells, useStage} from '../stage.js';
import {paintGridFrame} from './grid-frame.js';

/** What a grid shows. The origin includes the margin of its shape, and the cursor does not. */
export type GridContent = {
	readonly cursorOf: (state: AppState) => Point;
	readonly namedIn?: (state: AppState) => readonly Point[];
	readonly paintCells: (pen: Pen, state: AppState, metrics: GridMetrics, origin: Point, look: Look) => void;
};

type Props = {readonly metrics: GridMetrics; readonly content: GridContent};

const cellsPerWheelTurn = 2;

/** A lettered grid that scrolls after its cursor, by the wheel, and by taps on its edges. */
export function GridView({metrics, content}: Props): ReactNode {
	const look = useLook();
	const {store} = useStage();
	const {cell, visible, shape} = metrics;
	// Scrolling is no part of the game, so it lives here. `cursor` is the last one that the view has accounted for.
	const view = useRef<{origin: Point; cursor: Point}>(undefined);

	const cursorIn = (state: AppState): Point => {
		const [x, y] = content.cursorOf(state);
		return [x + shape.margin, y + shape.margin];
	};

	const originNow = (state: AppState): Point => {
		const cursor = cursorIn(state);
		const hasMoved = String(cursor) !== String(view.current?.cursor);
		const origin = originFollowing(metrics, view.current?.origin, cursor, hasMoved);
		const named = hasMoved ? (content.namedIn?.(state) ?? []) : [];
		view.current = {origin: originTakingIn(metrics, origin, [...named, cursor]), cursor};
		return view.current.origin;
	};

	// The cursor is carried along, so that no button ever acts on a cell that is out of sight.
	const pan = (dx: number, dy: number): void => {
		const state = store.getState();
		const [x, y] = originNow(state);
		const origin = clampOrigin(metrics, [x + dx, y + dy]);
		const cursor = cursorWithin(metrics, origin, cursorIn(state));
		view.current = {origin, cursor};
		store.dispatch({type: 'select', x: cursor[0] - shape.margin, y: cursor[1] - shape.margin});
	};

	const placeOf = (x: number, y: number): Point =>
		placeAt(metrics, originNow(store.getState())[1] - shape.margin, x, y);

	const onPress = (x: number, y: number): void => {
		const [column, row] = placeOf(x, y);
		const beyond = (at: number, count: number): number =>
			Math.sign(at - clamp(at, 0, count - 1)) * Math.ceil(count / 2);
		pan(beyond(column, visible.width), beyond(row, visible.height));
	};

	const cells: Cells = {
		at(x, y) {
			const [column, row] = placeOf(x, y);
			if (!contains(visible, column, row)) return undefined;
			const origin = originNow(store.getState());
			return [origin[0] + column - shape.margin, origin[1] + row - shape.margin];
		},
		click(pressX, pressY, how) {
			const [x = 0, y = 0] = cells.at(pressX, pressY) ?? [];
			// The board must not slide away under a pointer that presses near its edge.
			view.current = {origin: originNow(store.getState()), cursor: [x + shape.margin, y + shape.margin]};
			const isLastRow = indexAt(metrics, 'height', pressY) !== indexAt(metrics, 'height', pressY + 1);
			const isOnSeam = look.hasSeams && hasSeam(cell) && isLastRow;
			store.dispatch({type: 'point', x, y, ...how, isOnSeam});
		},
	};

	const onWheel = (dx: number, dy: number): void => {
		const step = look.touch || cell.height > 1 ? 1 : cellsPerWheelTurn;
		// A phone sends no sideways swipe, so where only sideways is hidden an upright one does.
		if (metrics.scrollsDown) pan(dx * step, dy * step);
		else pan((dx + dy) * step, 0);
	};

	const paint = (pen: Pen, state: AppState): void => {
		const origin = originNow(state);
		paintGridFrame(pen, metrics, origin, look.theme);
		content.paintCells(pen, state, metrics, origin, look);
	};

	return <Canvas width={metrics.width} height={metrics.height} {...{paint, onPress, cells, onWheel}} />;
}
