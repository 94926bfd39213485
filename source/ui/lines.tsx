import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {AppState} from '../app/app-state.js';
import type {Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import type {Pen} from '../terminal/surface.js';
import {Canvas} from './canvas.js';
import {useLook} from './look.js';
import {inkColour} from './themes/theme.js';
import {cutShort, paintCentred} from './writing.js';

type Props = {readonly lines: readonly Line[]; readonly centred?: boolean; readonly height?: number};

export function Spans({line}: {readonly line: Line}): ReactNode {
	const {theme} = useLook();
	return (
		<Text wrap="truncate">
			{line.length === 0 && ' '}
			{line.map(({text, tone, strong}, index) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: spans hold no state, and have no other identity.
				<Text key={index} bold={strong} color={tone && inkColour(theme.tones[tone])}>
					{text}
				</Text>
			))}
		</Text>
	);
}

/** Lines that are already broken to fit. */
export function Lines({lines, centred = false, height = lines.length}: Props): ReactNode {
	return (
		<Box flexDirection="column" alignItems={centred ? 'center' : 'flex-start'} height={height} flexShrink={0}>
			{lines.slice(0, height).map((line, index) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: as for spans.
				<Spans key={index} line={line} />
			))}
		</Box>
	);
}

type LiveProps = Size & {readonly linesOf: (state: AppState) => readonly Line[]};

/** Centred lines that change with a highlight or a cursor, and so are painted without a render. */
export function LiveLines({width, height, linesOf}: LiveProps): ReactNode {
	const {theme} = useLook();
	const paint = (pen: Pen, state: AppState): void =>
		paintCentred(pen, theme, cutShort(linesOf(state), height, width), width);
	return <Canvas {...{width, height, paint}} alignSelf="center" />;
}
