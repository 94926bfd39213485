import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../board/grid.js';
import {keyForAction} from '../state/key-actions.js';
import {contextOf} from '../state/queries.js';
import {promptOf} from '../state/stack.js';
import {type Line, paragraphs, runOn, type Span} from '../state/words.js';
import {faceOf} from '../views/play/face.js';
import type {ButtonView, PlayView} from '../views/play/play-view.js';
import {At} from './at.js';
import {ButtonRow} from './button.js';
import {Bar, Footer, faceWidth, Speech, useNotice} from './frame.js';
import {type GridContent, GridView} from './grid-view.js';
import {barsOf} from './hud.js';
import {Lines} from './lines.js';
import {type Look, useLook} from './look.js';
import {type CellSizes, layOutPlay, type PlayLayout} from './play-layout.js';
import {Purse} from './purse.js';
import {ScorePanel} from './scoreboard.js';
import {SidePanel} from './side-panel.js';
import {useStage} from './stage.js';
import {Timeline} from './timeline.js';
import {useSelect} from './use-select.js';
import {cutShort} from './writing.js';

type Props = {readonly view: PlayView; readonly sizes: CellSizes; readonly content: GridContent};

/** A label of the scoreboard with its value. */
const widestFigure = 20;

type Spoken = {readonly lines: readonly Line[]; readonly aside: readonly Span[]; readonly isCut: boolean};

/** What does not fit under the grid goes beside it, if it fits there; otherwise the rest is a tap away. */
function spokenIn({speech: {width, height}, side, footer}: PlayLayout, spans: readonly Span[], {touch}: Look): Spoken {
	const roomy = paragraphs(spans, width);
	if (roomy.length <= height - Number(footer === 'shared')) return {lines: roomy, aside: [], isCut: false};
	const packed = runOn(spans, width);
	if (packed.length <= height) return {lines: packed, aside: [], isCut: false};
	const kept = spans.findIndex((_, index) => runOn(spans.slice(0, index + 1), width).length > height);
	const aside = spans.slice(kept);
	if (side && paragraphs(aside, side.width - 2).length <= side.height)
		return {lines: runOn(spans.slice(0, kept), width), aside, isCut: false};
	return {lines: cutShort(packed, height, width, touch ? '… (tap)' : '… (press /)'), aside: [], isCut: true};
}

/** The HUD, a grid, a side panel, messages and buttons: the one arrangement of every screen of play. */
export function PlayFrame({view, sizes, content}: Props): ReactNode {
	const look = useLook();
	const {store} = useStage();
	const {columns, rows} = look;
	const {hasFace, context, hasPrompt} = useSelect(state => ({
		hasFace: faceOf(state) !== undefined,
		context: contextOf(state),
		hasPrompt: promptOf(state) !== undefined,
	}));
	const isRun = view.gauges.some(({meaning}) => meaning === 'life');
	const barWidth = columns - (columns > 44 ? 2 : 0);
	const headRows = barsOf(view, look, barWidth, 0).length;
	const noticeRows = useNotice().length;
	const layout = layOutPlay({view, look, sizes, noticeRows, headRows: headRows + Number(view.hasTimeline === true)});
	const {metrics, grid, notes, speech, side, showsPanel, showsScoreboard, footer} = layout;
	const width = isRun || showsPanel ? barWidth : clamp(columns - 2 * grid.x, Math.min(76, barWidth), barWidth);
	const bars = barsOf(view, look, width, hasFace ? faceWidth + 1 : -1);

	const showsFigures = showsScoreboard && (side?.width ?? 0) > widestFigure;
	const said = view.speech.filter(({isOnScoreboard}) => !(isOnScoreboard && showsFigures));
	const {lines, aside, isCut} = spokenIn(layout, said, look);
	const spokenRows = hasPrompt ? 1 : lines.length;
	const hasFooter = footer === 'kept' || (footer === 'shared' && Math.max(1, spokenRows) < speech.height);
	const spare = speech.height - spokenRows - Number(hasFooter && footer === 'shared');
	const speechY = speech.y + (speech.isAboveButtons ? spare : Math.min(1, spare));
	const keyOf = (button: ButtonView): string | undefined =>
		look.touch ? undefined : (button.key ?? (hasFooter ? undefined : keyForAction(context, button.action)));
	const opening = {onPress: () => store.dispatch({type: 'details'})};
	const hidesMuch = !showsPanel && (view.panel?.length ?? 0) > 0 && !hasFace;
	return (
		<Box width={columns} height={rows}>
			<At x={0} y={0} width={columns} height={headRows} {...(hidesMuch && opening)}>
				{bars.map((bar, index) => (
					// biome-ignore lint/suspicious/noArrayIndexKey: a bar is known by its row.
					<Bar key={index} {...bar} width={width} hasFace={hasFace && index === 0} />
				))}
			</At>
			{view.hasTimeline && (
				<At x={1} y={headRows} width={columns - 2} height={1}>
					<Timeline width={columns - 2} />
				</At>
			)}
			{notes.height > 0 && (
				<At {...notes} {...(hidesMuch && opening)}>
					<Lines lines={notes.lines} centred />
				</At>
			)}
			<GridView key={view.id} at={grid} metrics={metrics} content={content} />
			{side && (showsPanel || aside.length > 0) && (
				<At {...side} {...opening}>
					<SidePanel {...side} view={showsPanel ? view : undefined} speech={aside} />
				</At>
			)}
			{side && showsScoreboard && aside.length === 0 && (
				<At {...side}>
					<ScorePanel width={side.width} height={side.height} />
				</At>
			)}
			<At {...speech} y={speechY} height={spokenRows} {...(isCut && !hasPrompt && opening)}>
				<Speech lines={lines} height={spokenRows} centred={!showsPanel} />
			</At>
			{layout.buttonRows.map(({buttons, ...place}) => (
				<ButtonRow key={place.y} at={place} buttons={buttons} width={place.width} keyOf={keyOf} />
			))}
			{hasFooter && (
				<At x={0} y={rows - 1} width={columns} height={1}>
					<Footer />
				</At>
			)}
			{isRun && <Purse key={`purse ${view.id}`} {...{view, layout, bars, width}} />}
		</Box>
	);
}
