import {type ReactNode, useRef} from 'react';
import type {AppState, Entry} from '../app/app-state.js';
import type {Line} from '../app/words.js';
import type {Pen} from '../terminal/surface.js';
import {Canvas} from './canvas.js';
import {useLook} from './look.js';
import {useStage} from './stage.js';
import {cutShort, paintCentred} from './writing.js';

/** Which of some entries is lit. Only painters read it, so that it moves without a render. */
export type Highlight = {
	readonly entries: readonly Entry[];
	readonly index: () => number;
	readonly entry: () => Entry | undefined;
	readonly moveTo: (index: number) => void;
};

export function useHighlight(entries: readonly Entry[], first = 0): Highlight {
	const {display} = useStage();
	const at = useRef(first);
	const index = (): number => Math.max(0, Math.min(at.current, entries.length - 1));
	const moveTo = (wanted: number): void => {
		at.current = wanted;
		display.refresh();
	};
	return {entries, index, entry: () => entries[index()], moveTo};
}

/** The state without its notices, which have a place of their own or can wait. */
export function withoutNotices(state: AppState): AppState {
	return {...state, notice: undefined, unsaved: undefined};
}

type Props = {readonly width: number; readonly height: number; readonly linesOf: (state: AppState) => readonly Line[]};

/** The lines under the entries, which tell of the lit one. */
export function Detail({width, height, linesOf}: Props): ReactNode {
	const {theme} = useLook();
	const paint = (pen: Pen, state: AppState): void =>
		paintCentred(pen, theme, cutShort(linesOf(state), height, width), width);
	return <Canvas {...{width, height, paint}} />;
}
