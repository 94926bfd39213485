import {Box, type BoxProps} from 'ink';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import type {AppState} from '../app/app-state.js';
import type {Size} from '../board/grid.js';
import {blankSurface, copyOnto, glazeFor, type Pen, penFor, type Rectangle, type Surface} from '../terminal/surface.js';
import {type Look, useLook} from './look.js';
import {rectangleOf, type Target, useStage, useTarget} from './stage.js';
import {isSame} from './use-select.js';

type Props = BoxProps & Target;
type Fill = (surface: Surface, box: Rectangle, state: AppState) => void;

/** A box that Ink lays out and leaves empty, and that a layer of the display fills on every frame. */
export function Layered({fill, onPress, onWheel, cells, ...style}: Props & {readonly fill: Fill}): ReactNode {
	const {store, display} = useStage();
	const box = useTarget({onPress, onWheel, cells});
	const latest = useRef(fill);
	latest.current = fill;

	useLayoutEffect(() => {
		let place: {readonly frame: number; readonly rectangle: Rectangle} | undefined;
		const layer = (surface: Surface): void => {
			if (!box.current) return;
			if (place?.frame !== display.frames) place = {frame: display.frames, rectangle: rectangleOf(box.current)};
			latest.current(surface, place.rectangle, store.getState());
		};
		display.layers.add(layer);
		return () => void display.layers.delete(layer);
	}, [store, display, box]);

	return <Box ref={box} flexShrink={0} {...style} />;
}

type CanvasProps = Props & {
	readonly paint: (pen: Pen, state: AppState, size: Size) => void;
	/** It lies over others, whose colours and text show through. */
	readonly isGlaze?: boolean;
};

/** Painted straight from the state, so a new picture needs no render. */
export function Canvas({paint, isGlaze, ...props}: CanvasProps): ReactNode {
	return (
		<Layered
			{...props}
			fill={(surface, box, state) => paint((isGlaze ? glazeFor : penFor)(surface, box), state, box)}
		/>
	);
}

type PaintingProps<Subject> = Props & {
	/** Plain data. Without any, nothing is painted. */
	readonly of: (state: AppState) => Subject | undefined;
	readonly paint: (pen: Pen, subject: Subject, size: Size, look: Look) => void;
};

/** A canvas that most keys leave as it is. It is painted again only for another subject, painter, size or look. */
export function Painting<Subject>({of, paint, ...props}: PaintingProps<Subject>): ReactNode {
	const look = useLook();
	const last = useRef<Pick<PaintingProps<Subject>, 'paint'> & {subject: Subject; look: Look; picture: Surface}>(
		undefined,
	);
	const fill: Fill = (surface, box, state) => {
		const subject = of(state);
		if (subject === undefined) return;
		const {width, height} = box;
		let known = last.current;
		if (
			known?.paint !== paint ||
			known.look !== look ||
			known.picture.width !== width ||
			known.picture.height !== height ||
			!isSame(known.subject, subject)
		) {
			known = {paint, look, subject, picture: blankSurface(width, height)};
			paint(penFor(known.picture, {x: 0, y: 0, width, height}), subject, {width, height}, look);
		}
		known.subject = subject;
		last.current = known;
		copyOnto(surface, known.picture, box);
	};
	return <Layered {...props} fill={fill} />;
}
