import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Line, paragraphs} from '../state/words.js';
import type {PanelPart} from '../views/play/play-view.js';
import {Lines} from './lines.js';

const textWidth = 26;
const margin = 2;

/** The columns that the panel takes: none where the terminal is too narrow for it. */
export function sideWidthFor(parts: readonly PanelPart[], columns: number): number {
	return parts.length > 0 && columns >= 78 ? textWidth + margin : 0;
}

export function SidePanel({parts, height}: {readonly parts: readonly PanelPart[]; readonly height: number}): ReactNode {
	const lines = parts
		.flatMap(({heading, text}): Line[] => [
			[],
			...paragraphs([{text: heading, tone: 'yellow', strong: true}, ...text], textWidth),
		])
		.slice(1, height + 1);
	return (
		<Box width={textWidth} flexShrink={0}>
			<Lines lines={lines} />
		</Box>
	);
}
