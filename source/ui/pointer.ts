import {pointerMode} from '../app/queries.js';
import type {Point} from '../board/grid.js';
import type {MouseInput, PointerButton} from '../terminal/mouse-reports.js';
import {type BoxedTarget, type Cells, placeWithin, type Stage, targetAt} from './stage.js';

type Report<Type> = Extract<MouseInput, {type: Type}>;

/** A press on a grid that has not been let go. */
type Grip = {
	readonly placed: BoxedTarget;
	readonly press: Report<'press'>;
	readonly start: Point;
	/** What letting go will do, as the button that does it alone. */
	button: PointerButton;
	hasSlid: boolean;
	/** Its flag is set already. The other button may still join it for a chord. */
	isSpent: boolean;
};

/** Wraps each click, and may drop it. */
type ClickFilter = (place: {readonly x: number; readonly y: number}, make: () => void) => void;

type PointerListener = {readonly hear: (input: MouseInput) => void; readonly letGo: () => void};

/** An old-style press is taken for a whole click after this long, if the terminal has never sent anything but presses. */
const releaseWait = 500;

/** Buttons act when they are pressed. The cells of a grid act when they are let go, as in the classic programs. */
export function pointerOn(stage: Stage, filter: ClickFilter): PointerListener {
	const {store} = stage;
	let grip: Grip | undefined;
	const down = new Set<PointerButton>();
	/** How many buttons are still down after a chord. */
	let leftOver = 0;
	let sends: 'unknown' | 'releases' | 'presses-only' = 'unknown';
	let timer: NodeJS.Timeout | undefined;

	const cellUnder = (placed: BoxedTarget, input: {x: number; y: number}): Point | undefined => {
		const place = stage.targets.has(placed) ? placeWithin(placed, input) : undefined;
		return place && placed.target.current.cells?.at(...place);
	};
	const showHeld = (cell?: Point): void => {
		const held = cell && grip && grip.button !== 'right' ? {cell, isChord: grip.button === 'middle'} : undefined;
		if (JSON.stringify(held) !== JSON.stringify(store.getState().held)) store.dispatch({type: 'hold', held});
	};
	const letGo = (): void => {
		clearTimeout(timer);
		grip = undefined;
		showHeld();
	};
	const click = (placed: BoxedTarget, input: {x: number; y: number}, how: Parameters<Cells['click']>[2]): void => {
		const place = placeWithin(placed, input);
		if (place && cellUnder(placed, input)) filter(input, () => placed.target.current.cells?.click(...place, how));
	};

	const finish = (input: {x: number; y: number; isModified?: true}): void => {
		if (!grip) return;
		const {placed, press, start, hasSlid, isSpent} = grip;
		const button = grip.button === 'left' && input.isModified ? 'right' : grip.button;
		const isSlide = String(cellUnder(placed, input)) !== String(start);
		letGo();
		if (isSpent || ((hasSlid || isSlide) && pointerMode(store.getState()) === 'one-tap')) return;
		click(placed, button === 'right' ? press : input, {button, isSlide: isSlide && button === 'left'});
	};

	const drag = (input: Report<'drag'>): void => {
		if (!grip) return;
		const cell = cellUnder(grip.placed, input);
		const isOneTap = pointerMode(store.getState()) === 'one-tap';
		grip.hasSlid ||= String(cell) !== String(grip.start);
		// A flag, and then a chord beside it without letting go, is the fast player's "one and a half click".
		if (grip.hasSlid && grip.button === 'right' && !grip.isSpent && !isOneTap) {
			grip.isSpent = true;
			click(grip.placed, grip.press, {button: 'right', isSlide: false});
		}
		showHeld(grip.hasSlid && isOneTap ? undefined : cell);
	};

	const begin = (press: Report<'press'>): void => {
		const placed = targetAt(stage, press);
		const place = placed && placeWithin(placed, press);
		if (!placed || !place) return;
		const start = cellUnder(placed, press);
		if (!start) {
			filter(press, () => placed.target.current.onPress?.(...place, press.button));
			return;
		}
		// A chord's other button is pressed again while one is still down.
		const button = leftOver > 0 ? 'middle' : press.button === 'left' && press.isModified ? 'right' : press.button;
		filter(press, () => {
			grip = {placed, press, start, button, hasSlid: false, isSpent: false};
		});
		if (sends === 'presses-only') finish(press);
		else showHeld(start);
	};

	const giveUpOnReleases = (): void => {
		sends = 'presses-only';
		if (grip) finish(grip.press);
	};

	const press = (input: Report<'press'>): void => {
		clearTimeout(timer);
		const isRepeat = down.has(input.button);
		if (isRepeat || sends === 'presses-only') {
			// A release was lost, or none is ever sent.
			if (sends === 'unknown' && (grip?.press.x !== input.x || grip.press.y !== input.y)) giveUpOnReleases();
			if (sends === 'unknown') sends = 'presses-only';
			letGo();
			down.clear();
			leftOver = 0;
		}
		down.add(input.button);
		if (!grip) begin(input);
		else {
			Object.assign(grip, {button: 'middle', isSpent: false});
			showHeld(cellUnder(grip.placed, input));
		}
		if (grip && sends === 'unknown' && input.isOldStyle) timer = setTimeout(giveUpOnReleases, releaseWait);
	};

	const release = (input: Report<'release'>): void => {
		leftOver = grip || leftOver > 0 ? Math.max(0, down.size - 1) : 0;
		if (input.button) down.delete(input.button);
		else down.clear();
		finish(input);
	};

	const hear = (input: MouseInput): void => {
		if (input.type === 'press') press(input);
		else if (input.type === 'wheel') {
			letGo();
			for (const {target} of [...stage.targets]) target.current.onWheel?.(input.dx, input.dy);
		} else {
			clearTimeout(timer);
			sends = 'releases';
			if (input.type === 'drag') drag(input);
			else release(input);
		}
	};
	return {hear, letGo};
}
