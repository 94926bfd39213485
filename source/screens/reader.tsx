import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ButtonRow, type ButtonSpec} from '../components/button.js';
import {Frame, spokenLines} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {useStage, useTarget} from '../components/stage.js';
import {useSelect} from '../components/use-select.js';
import type {AppState} from '../state/app-state.js';
import {shownScreen} from '../state/stack.js';
import {type Line, plainText} from '../state/words.js';
import {pageSize, shownPage} from '../views/pages/reader.js';

const back: ButtonSpec = {label: 'BACK', action: {type: 'back'}};

function buttonsOf(state: AppState, scrolls: boolean, lines: number): ButtonSpec[] {
	const screen = shownScreen(state).kind;
	const scrolling: ButtonSpec[] = [
		{label: 'UP', colour: 'blue', action: {type: 'scroll', lines: -lines}},
		{label: 'DOWN', colour: 'blue', action: {type: 'scroll', lines}},
	];
	if (screen === 'summary') {
		return [
			{label: 'NEW RUN', colour: 'green', action: {type: 'new'}},
			{label: 'COPY', action: {type: 'copy'}},
			back,
			{label: 'MENU', action: {type: 'menu'}},
		];
	}
	if (screen !== 'statistics') return [...(scrolls ? scrolling : []), back];
	return [
		{label: '< PAGE', colour: 'blue', action: {type: 'turn-page', by: -1}},
		{label: 'PAGE >', colour: 'blue', action: {type: 'turn-page', by: 1}},
		{label: 'REPLAYS', colour: 'magenta', action: {type: 'replays'}},
		back,
	];
}

type View = {
	readonly title: string;
	readonly lines: readonly Line[];
	readonly above: number;
	readonly below: number;
	readonly textWidth: number;
	readonly width: number;
	readonly height: number;
	readonly speech: readonly Line[];
	readonly buttons: readonly ButtonSpec[];
};

function viewOf(state: AppState): View {
	const {title, lines, index, count, top} = shownPage(state);
	const {width, height: whole} = pageSize(state);
	const speech = spokenLines(state, width).slice(0, Math.ceil(whole / 2));
	const height = whole - Math.max(0, speech.length - 1);
	return {
		title: count > 1 ? `${title} (${index + 1}/${count})` : title,
		lines: lines.slice(top, top + height),
		above: top,
		below: Math.max(0, lines.length - top - height),
		textWidth: Math.min(width, Math.max(...lines.map(line => plainText(line).length))),
		width,
		height,
		speech,
		buttons: buttonsOf(state, lines.length > whole, height - 1),
	};
}

function scrollMark(arrow: string, hidden: number): Line {
	return hidden > 0 ? [{text: `${arrow} ${hidden} more ${arrow}`, tone: 'yellow'}] : [];
}

/** Help, statistics, the legend, the log and a run's summary. A tap on the upper or lower half scrolls that way. */
export function ReaderScreenView(): ReactNode {
	const {store} = useStage();
	const {title, lines, above, below, textWidth, width, height, speech, buttons} = useSelect(viewOf);
	const scroll = (by: number): void => store.dispatch({type: 'scroll', lines: by});
	const box = useTarget({
		onPress: (_, y) => scroll((y > height / 2 ? 1 : -1) * (height - 1)),
		onWheel: (_, dy) => scroll(dy * 2),
	});
	return (
		<Frame title={title}>
			<Box ref={box} flexDirection="column" alignItems="center" width={width} flexShrink={0}>
				<Lines lines={[scrollMark('▲', above)]} />
				<Box
					width={textWidth}
					height={above + below > 0 ? height : Math.min(height, Math.max(lines.length, 20))}
					flexDirection="column"
					justifyContent="center"
				>
					<Lines lines={lines} />
				</Box>
				<Lines lines={[scrollMark('▼', below)]} />
			</Box>
			<Lines lines={speech} height={Math.max(1, speech.length)} centred />
			<ButtonRow buttons={buttons} width={Math.min(width, buttons.length * 20)} />
		</Frame>
	);
}
