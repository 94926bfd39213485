import type {ReactNode} from 'react';
import type {AppState} from '../../app/app-state.js';
import {shownPresenterOf} from '../../app/views/play/shown.js';
import {bold, type Pen, styleOf} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import {useLook} from '../look.js';
import {useStage} from '../stage.js';

/** A recording from start to end, with a mark for each needless guess. A tap seeks. */
export function Timeline({width}: {readonly width: number}): ReactNode {
	const {store} = useStage();
	const {theme} = useLook();
	const paint = (pen: Pen, state: AppState): void => {
		const timeline = shownPresenterOf(state)?.timeline?.();
		if (!timeline) return;
		const columnOf = (share: number): number => Math.round((width - 1) * share);
		pen(0, 0, '─'.repeat(width), styleOf(theme.tones.grey));
		pen(0, 0, `${'━'.repeat(columnOf(timeline.played))}█`, styleOf(theme.tones.yellow));
		for (const share of timeline.marks) pen(columnOf(share), 0, '!', styleOf(theme.tones.red, 0, bold));
	};
	const seek = (x: number): void => store.dispatch({type: 'viewer-seek', share: x / (width - 1)});
	return <Canvas width={width} height={1} paint={paint} onPress={seek} />;
}
