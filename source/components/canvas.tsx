import {Box} from 'ink';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import type {Size} from '../board/grid.js';
import type {AppState} from '../state/app-state.js';
import {glazeFor, type Pen, penFor, type Rectangle, type Surface} from '../terminal/surface.js';
import {rectangleOf, type Target, useStage, useTarget} from './stage.js';

type Props = Size &
	Target & {
		readonly paint: (pen: Pen, state: AppState) => void;
		/** It lies over others, whose colours and text show through. */
		readonly isGlaze?: boolean;
		/** From its parent's corner, where a layout has placed it. */
		readonly at?: {readonly x: number; readonly y: number};
	};

/** Reserves a box, which the display paints straight from the state: no render is needed when the picture changes. */
export function Canvas(props: Props): ReactNode {
	const {store, display} = useStage();
	const box = useTarget(props);
	const paint = useRef(props.paint);
	paint.current = props.paint;

	const {width, height, at, isGlaze} = props;
	useLayoutEffect(() => {
		let place: {readonly frame: number; readonly rectangle: Rectangle} | undefined;
		const layer = (surface: Surface): void => {
			if (!box.current) return;
			if (place?.frame !== display.frames) place = {frame: display.frames, rectangle: rectangleOf(box.current)};
			paint.current((isGlaze ? glazeFor : penFor)(surface, place.rectangle), store.getState());
		};
		display.layers.add(layer);
		return () => void display.layers.delete(layer);
	}, [store, display, box, isGlaze]);

	const place = at ? ({position: 'absolute', marginLeft: at.x, marginTop: at.y} as const) : {flexShrink: 0};
	return <Box ref={box} width={width} height={height} {...place} />;
}
