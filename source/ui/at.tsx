import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Rectangle} from '../terminal/surface.js';
import {type Target, useTarget} from './stage.js';

type Props = Rectangle & Pick<Target, 'onPress'> & {readonly children?: ReactNode};

/** A box at a place that a layout has worked out, counted from its parent's corner. */
export function At({x, y, width, height, children, ...target}: Props): ReactNode {
	const box = useTarget(target);
	return (
		<Box
			ref={box}
			position="absolute"
			marginLeft={x}
			marginTop={y}
			width={width}
			height={height}
			flexDirection="column"
		>
			{children}
		</Box>
	);
}
