import {Box, type BoxProps} from 'ink';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import type {AppState} from '../app/app-state.js';
import type {Size} from '../board/grid.js';
import {glazeFor, type Pen, penFor, type Rectangle, type Surface} from '../terminal/surface.js';
import {type Look, useLook} from './look.js';
import {rectangleOf, type Target, useStage, useTarget} from './stage.js';
import {recorded} from './strokes.js';
import {isSame} from './use-select.js';

type Props = BoxProps &
	Target & {
		/** The box is where Ink has put it on the screen, and the pen counts from its corner. */
		readonly paint: (pen: Pen, state: AppState, box: Rectangle) => void;
		/** It lies over others, whose colours and text show through. */
		readonly isGlaze?: boolean;
	};

/** A box that Ink lays out, and the display paints straight from the state: a new picture needs no render. */
export function Canvas({paint, isGlaze, onPress, onWheel, cells, ...style}: Props): ReactNode {
	const {store, display} = useStage();
	const box = useTarget({onPress, onWheel, cells});
	const latest = useRef(paint);
	latest.current = paint;

	useLayoutEffect(() => {
		let place: {readonly frame: number; readonly rectangle: Rectangle} | undefined;
		const layer = (surface: Surface): void => {
			if (!box.current) return;
			if (place?.frame !== display.frames) place = {frame: display.frames, rectangle: rectangleOf(box.current)};
			latest.current((isGlaze ? glazeFor : penFor)(surface, place.rectangle), store.getState(), place.rectangle);
		};
		display.layers.add(layer);
		return () => void display.layers.delete(layer);
	}, [store, display, box, isGlaze]);

	return <Box ref={box} flexShrink={0} {...style} />;
}

type PaintingProps<Subject> = BoxProps &
	Target & {
		/** Plain data. */
		readonly of: (state: AppState) => Subject | undefined;
		readonly paint: (pen: Pen, subject: Subject, size: Size, look: Look) => void;
	};

/** A canvas that is costly to work out, and repeats its strokes until its subject, its size or the look changes. */
export function Painting<Subject>({of, paint, ...props}: PaintingProps<Subject>): ReactNode {
	const look = useLook();
	const last = useRef<{readonly basis: unknown; readonly repeat: (pen: Pen) => void}>(undefined);
	const repaint = (pen: Pen, state: AppState, {width, height}: Size): void => {
		const subject = of(state);
		if (subject === undefined) return;
		const basis = [subject, width, height, look];
		const isKnown = last.current && isSame(last.current.basis, basis);
		const repeat = (isKnown && last.current?.repeat) || recorded(own => paint(own, subject, {width, height}, look));
		last.current = {basis, repeat};
		repeat(pen);
	};
	return <Canvas {...props} paint={repaint} />;
}
