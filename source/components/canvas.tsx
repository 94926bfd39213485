import {Box, Text} from 'ink';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import type {Size} from '../board/grid.js';
import type {AppState} from '../state/app-state.js';
import {blankSurface, linesOf, type Pen, penFor, type Surface} from '../terminal/surface.js';
import {rectangleOf, type Target, useStage, useTarget} from './stage.js';
import {useSelect} from './use-select.js';

type Props = Size & Target & {readonly paint: (pen: Pen, state: AppState) => void};

function PlainPicture({width, height, paint}: Props): ReactNode {
	const text = useSelect(state => {
		const surface = blankSurface(width, height);
		paint(penFor(surface, {x: 0, y: 0, width, height}), state);
		return linesOf(surface).join('\n');
	});
	return <Text>{text}</Text>;
}

/** Reserves a box, which the display paints straight from the state: no render is needed when the picture changes. */
export function Canvas(props: Props): ReactNode {
	const {store, display} = useStage();
	const box = useTarget(props);
	const paint = useRef(props.paint);
	paint.current = props.paint;

	useLayoutEffect(() => {
		const layer = (surface: Surface): void => {
			if (box.current) paint.current(penFor(surface, rectangleOf(box.current)), store.getState());
		};
		display?.layers.add(layer);
		return () => void display?.layers.delete(layer);
	}, [store, display, box]);

	return (
		<Box ref={box} width={props.width} height={props.height} flexShrink={0}>
			{!display && <PlainPicture {...props} />}
		</Box>
	);
}
