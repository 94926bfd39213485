import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Line} from '../app/words.js';
import {useLook} from './look.js';
import {inkColour} from './themes/theme.js';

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
