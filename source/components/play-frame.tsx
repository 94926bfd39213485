import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../board/grid.js';
import {keyForAction} from '../state/key-actions.js';
import {contextOf} from '../state/queries.js';
import {promptOf} from '../state/stack.js';
import type {Line} from '../state/words.js';
import type {Pen} from '../terminal/surface.js';
import type {BoardView} from '../views/play/board-view.js';
import {faceOf} from '../views/play/face.js';
import type {ButtonView, PlayView} from '../views/play/play-view.js';
import {shownOf} from '../views/play/shown.js';
import {isPhone} from './arrangements.js';
import {At} from './at.js';
import {ButtonRow} from './button.js';
import {Canvas} from './canvas.js';
import {Flights} from './flights.js';
import {Bar, Footer, faceWidth, Speech, useNotice} from './frame.js';
import {type GridContent, GridView} from './grid-view.js';
import {barsOf} from './hud.js';
import {Lines} from './lines.js';
import {fullWidth, useLook} from './look.js';
import {type CellSizes, layOutPlay} from './play-layout.js';
import {PlaySides} from './play-sides.js';
import {spokenIn} from './play-speech.js';
import {useStage} from './stage.js';
import {Timeline} from './timeline.js';
import {useSelect} from './use-select.js';
import {lengthOf, paintLine} from './writing.js';

type Props = {readonly view: PlayView; readonly sizes: CellSizes; readonly content: GridContent};

function isWallBare(board: BoardView | undefined): boolean {
	const hasTotal = (x: number): boolean => board?.wallAt?.([x, board.height]).value !== undefined;
	return board !== undefined && !Array.from({length: board.width}, (_, x) => x).some(hasTotal);
}

/** One line across the screen, over whatever is painted there. */
function Banner({line, y}: {readonly line: Line; readonly y: number}): ReactNode {
	const {columns, theme} = useLook();
	const paint = (pen: Pen): void => {
		pen(0, 0, ' '.repeat(columns), 0);
		paintLine(pen, theme, [(columns - lengthOf(line)) >> 1, 0], line, theme.paper);
	};
	return <Canvas at={{x: 0, y}} width={columns} height={1} paint={paint} />;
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
	const barWidth = fullWidth(look);
	const headRows = barsOf(view, look, barWidth, 0).length;
	const noticeRows = useNotice().length;
	const layout = layOutPlay({view, look, sizes, noticeRows, headRows: headRows + Number(view.hasTimeline === true)});
	const {metrics, grid, notes, speech, showsPanel, footer} = layout;
	const width = isRun || showsPanel ? barWidth : clamp(columns - 2 * grid.x, Math.min(76, barWidth), barWidth);
	const bars = barsOf(view, look, width, hasFace ? faceWidth + 1 : -1);

	const {lines, aside, isCut, onWall} = spokenIn(layout, view, look, () =>
		isWallBare(shownOf(store.getState())?.board()),
	);
	const spokenRows = hasPrompt ? 1 : lines.length;
	const hasFooter = footer === 'kept' || (footer === 'shared' && Math.max(1, spokenRows) < speech.height);
	const spare = speech.height - spokenRows - Number(hasFooter && footer === 'shared');
	const speechY = speech.y + (speech.isAboveButtons && !(view.isWordy && !isPhone(look)) ? spare : Math.min(1, spare));
	// Where no footer names the keys, each stands under its label.
	const keyOf =
		look.touch || hasFooter ? undefined : (button: ButtonView) => button.key ?? keyForAction(context, button.action);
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
			<PlaySides {...{view, layout, aside, speechY}} {...opening} />
			{onWall && !hasPrompt && <Banner key={`banner ${view.id}`} line={onWall} y={speech.y - 1} />}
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
			{view.shape.margin > 0 && <Flights key={`flights ${view.id}`} {...{view, layout, bars, width}} />}
		</Box>
	);
}
