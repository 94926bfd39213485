import {Box, type BoxProps} from 'ink';
import type {ReactNode} from 'react';
import {type Target, useTarget} from './stage.js';

type Props = BoxProps & Omit<Target, 'cells'> & {readonly children?: ReactNode};

/** A column that answers the pointer wherever Ink puts it. */
export function Pressable({onPress, onWheel, ...props}: Props): ReactNode {
	return <Box ref={useTarget({onPress, onWheel})} flexDirection="column" flexShrink={0} {...props} />;
}
