import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {AppState} from '../app/app-state.js';
import {faceOf} from '../app/views/play/shown.js';
import type {Line} from '../app/words.js';
import type {Pen} from '../terminal/surface.js';
import {bold} from '../terminal/surface.js';
import {Canvas} from './canvas.js';
import type {BarContent} from './hud.js';
import {Spans} from './lines.js';
import {useLook} from './look.js';
import {useStage} from './stage.js';
import {patchStyle} from './themes/theme.js';
import {lengthOf} from './writing.js';

export const faceWidth = 4;

/** The face in the title, which watches the game and starts a new one when it is pressed. */
function Face(): ReactNode {
	const {store} = useStage();
	const {theme} = useLook();
	const paint = (pen: Pen, state: AppState): void =>
		pen(0, 0, ` ${faceOf(state) ?? ''} `, patchStyle(theme, 'accent', bold));
	return <Canvas width={faceWidth} height={1} paint={paint} onPress={() => store.dispatch({type: 'renew'})} />;
}

type BarProps = BarContent & {readonly width: number; readonly hasFace?: boolean};

/** The strip across the top of every screen: a title, or the HUD. Its centre is in the middle, if the ends allow. */
export function Bar({left = [], centre = [], right = [], width, hasFace}: BarProps): ReactNode {
	const spare = width - lengthOf([...left, ...centre, ...right]);
	const hasCentre = centre.length > 0 && (spare >= 2 || left.length === 0);
	const end = (line: Line) => ({width: '50%', minWidth: lengthOf(line) + Number(hasCentre && line.length > 0)});
	return (
		<Box width={width} alignSelf="center" flexShrink={0}>
			<Box {...end(left)}>
				<Spans line={left} />
			</Box>
			<Box columnGap={1} flexShrink={0}>
				{hasFace && spare >= faceWidth + 3 && <Face />}
				{hasCentre && <Spans line={centre} />}
			</Box>
			<Box {...end(right)} justifyContent="flex-end">
				<Spans line={right} />
			</Box>
		</Box>
	);
}
