import type {DOMElement} from 'ink';
import {createContext, type RefObject, useContext, useLayoutEffect, useRef} from 'react';
import type {Store} from '../app/store.js';
import type {Point} from '../board/grid.js';
import type {Display} from '../terminal/display.js';
import type {PointerButton} from '../terminal/mouse-reports.js';
import type {Rectangle} from '../terminal/surface.js';

/** The cells of a grid, which act when the pointer is let go; see pointer.ts. */
export type Cells = {
	/** The board's cell that is drawn here. Where there is none, a press goes to `onPress`. */
	readonly at: (x: number, y: number) => Point | undefined;
	readonly click: (x: number, y: number, how: {readonly button: PointerButton; readonly isSlide: boolean}) => void;
};

/** Something on the screen that answers the pointer. Places are counted from its own top left. */
export type Target = {
	readonly onPress?: (x: number, y: number, button: PointerButton) => void;
	readonly cells?: Cells;
	/** Gets every turn of the wheel, wherever the pointer is: a swipe may start anywhere. */
	readonly onWheel?: (dx: number, dy: number) => void;
};

export type BoxedTarget = {readonly box: RefObject<DOMElement | null>; readonly target: RefObject<Target>};

/** What the components share. */
export type Stage = {readonly store: Store; readonly targets: Set<BoxedTarget>; readonly display: Display};

export const StageContext = createContext<Stage | undefined>(undefined);

export const useStage = (): Stage => useContext(StageContext) as Stage;

/** Where Ink has put a box on the screen. */
export function rectangleOf(box: DOMElement): Rectangle {
	let x = 0;
	let y = 0;
	for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
		x += node.yogaNode?.getComputedLeft() ?? 0;
		y += node.yogaNode?.getComputedTop() ?? 0;
	}
	return {x, y, width: box.yogaNode?.getComputedWidth() ?? 0, height: box.yogaNode?.getComputedHeight() ?? 0};
}

/** Makes a box tappable exactly where it is drawn. Give the result to the box as its ref. */
export function useTarget(latest: Target): RefObject<DOMElement | null> {
	const {targets} = useStage();
	const box = useRef<DOMElement>(null);
	const target = useRef(latest);
	target.current = latest;
	useLayoutEffect(() => {
		const placed = {box, target};
		targets.add(placed);
		return () => void targets.delete(placed);
	}, [targets]);
	return box;
}

/** A place on the screen, counted from a target's top left, if it lies within that target. */
export function placeWithin({box}: BoxedTarget, place: {readonly x: number; readonly y: number}): Point | undefined {
	if (!box.current) return undefined;
	const {x, y, width, height} = rectangleOf(box.current);
	const isWithin = place.x >= x && place.y >= y && place.x < x + width && place.y < y + height;
	return isWithin ? [place.x - x, place.y - y] : undefined;
}

export function targetAt({targets}: Stage, place: {readonly x: number; readonly y: number}): BoxedTarget | undefined {
	return [...targets].find(placed => placed.target.current.onPress && placeWithin(placed, place));
}
