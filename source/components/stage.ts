import type {DOMElement} from 'ink';
import {createContext, type RefObject, useContext, useLayoutEffect, useRef} from 'react';
import type {Store} from '../state/store.js';
import type {Display} from '../terminal/display.js';
import type {Input, PointerButton} from '../terminal/input-decoder.js';
import type {Rectangle} from '../terminal/surface.js';

/** Something on the screen that answers the pointer. Places are counted from its own top left. */
export type Target = {
	readonly onPress?: (x: number, y: number, button: PointerButton) => void;
	/** Gets every turn of the wheel, wherever the pointer is: a swipe may start anywhere. */
	readonly onWheel?: (dx: number, dy: number) => void;
};

type Placed = {readonly box: RefObject<DOMElement | null>; readonly target: RefObject<Target>};

/** What the components share. */
export type Stage = {readonly store: Store; readonly targets: Set<Placed>; readonly display: Display};

export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
	const stage = useContext(StageContext);
	if (!stage) throw new Error('A component was rendered outside the app.');
	return stage;
}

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

/** Hands a press or a turn of the wheel to whatever is drawn there. */
export function routePointer({targets}: Stage, input: Extract<Input, {type: 'press' | 'wheel'}>): void {
	for (const {box, target} of [...targets]) {
		if (input.type === 'wheel') {
			target.current.onWheel?.(input.dx, input.dy);
		} else if (box.current && target.current.onPress) {
			const {x, y, width, height} = rectangleOf(box.current);
			if (input.x < x || input.y < y || input.x >= x + width || input.y >= y + height) continue;
			target.current.onPress(input.x - x, input.y - y, input.button);
			return;
		}
	}
}
