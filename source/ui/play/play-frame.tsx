import {Box, type DOMElement, Spacer} from 'ink';
import {type ReactNode, useRef} from 'react';
import {keyForButton} from '../../app/keys/meaning.js';
import {keyLabel} from '../../app/keys/own.js';
import {contextOf} from '../../app/queries.js';
import {promptOf} from '../../app/stack.js';
import {fromRows} from '../../app/views/breakpoints.js';
import type {BoardView} from '../../app/views/play/board-view.js';
import type {ButtonView, PlayView} from '../../app/views/play/play-view.js';
import {faceOf, shownPresenterOf} from '../../app/views/play/shown.js';
import type {Line} from '../../app/words.js';
import {clamp} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Bar, faceWidth} from '../bar.js';
import {Flights} from '../board/flights.js';
import {type GridContent, GridView} from '../board/grid-view.js';
import {Canvas} from '../canvas.js';
import {FoePanel} from '../fight/foe-panel.js';
import {Footer, Speech, useNotice} from '../frame.js';
import {barsOf} from '../hud.js';
import {Lines} from '../lines.js';
import {fullWidth, isPhone, useLook} from '../look.js';
import {Pressable} from '../pressable.js';
import {useStage} from '../stage.js';
import {useSelect} from '../use-select.js';
import {paintCentred} from '../writing.js';
import {PlayButtons} from './buttons.js';
import {type CellSizes, layOutPlay, playRowsOf, shelfRows} from './layout.js';
import {saidIn, spokenIn} from './message.js';
import {LeftPanel, RightPanel} from './panels.js';
import {ScorePanel} from './scoreboard.js';
import {Shelf} from './shelf.js';
import {SidePanel} from './side-panel.js';
import {Timeline} from './timeline.js';

type Props = {readonly view: PlayView; readonly sizes: CellSizes; readonly content: GridContent};

const widestButton = 20;
const widestSpeech = 120;

function isWallBare(board: BoardView | undefined): boolean {
	const hasTotal = (x: number): boolean => board?.wallAt?.([x, board.height]).value !== undefined;
	return board !== undefined && !Array.from({length: board.width}, (_, x) => x).some(hasTotal);
}

/** One line across the screen, over the row above. */
function Banner({line}: {readonly line: Line}): ReactNode {
	const {columns, theme} = useLook();
	const paint = (pen: Pen): void => {
		pen(0, 0, ' '.repeat(columns), 0);
		paintCentred(pen, theme, [line], columns);
	};
	return <Canvas marginTop={-1} width={columns} height={1} paint={paint} />;
}

/** Every screen of play: bars and notes, the board between its panels, the message, the buttons and the footer. */
export function PlayFrame({view, sizes, content}: Props): ReactNode {
	const look = useLook();
	const {store} = useStage();
	const board = useRef<DOMElement>(null);
	const foe = useRef<DOMElement>(null);
	const {columns, rows} = look;
	const {panel = [], hasSteadyButtons, hasTimeline, fight, place} = view;
	const {hasFace, context, hasPrompt} = useSelect(state => ({
		hasFace: faceOf(state) !== undefined,
		context: contextOf(state),
		hasPrompt: promptOf(state) !== undefined,
	}));
	const phone = isPhone(look);
	const hasSteadyFooter = hasSteadyButtons === true && rows >= fromRows.footer;
	const headRows = barsOf(view, look, fullWidth(look), 0).length + Number(hasTimeline === true);
	const noticeRows = useNotice().length;
	const layout = layOutPlay({view, look, sizes, noticeRows, rows: rows - headRows - Number(hasSteadyFooter)});
	const {metrics, side, buttons, buttonRows, hasButtonsBeside, sideWidth, leftWidth} = layout;

	const {above, middleRows, belowRows, hasScores, hasOwn, hasSpareFooter} = playRowsOf(layout, view, look);

	const speechWidth = Math.min(widestSpeech, columns - 2);
	const hasWideSide = side === 'panel' || side === 'scoreboard';
	const {lines, aside, isCut, onWall} = spokenIn(saidIn(view, layout, hasScores && hasWideSide), {
		...{width: speechWidth, height: belowRows, sharesFooter: hasButtonsBeside},
		side:
			hasWideSide && !fight
				? {width: sideWidth - 1, height: middleRows - (hasButtonsBeside ? buttonRows : 0)}
				: undefined,
		mayCoverWall: () =>
			view.shape.margin > 0 &&
			// Under a foe the panel's last row holds the rules.
			!(fight && side === 'panel') &&
			!metrics.scrollsDown &&
			middleRows === metrics.height &&
			isWallBare(shownPresenterOf(store.getState())?.board()),
		cutSign: look.touch ? '… (tap)' : `… (press ${keyLabel(store.getState().parts, 'details')})`,
	});
	const spokenRows = hasPrompt ? 1 : lines.length;
	const sharesFooter = hasButtonsBeside && Math.max(1, spokenRows) < belowRows;
	const hasFooter = hasSteadyFooter || hasSpareFooter || sharesFooter;
	const hasShelf = phone && spokenRows <= shelfRows.speech && belowRows - shelfRows.speech >= shelfRows.least;
	const isSpeechHigh = hasButtonsBeside || (view.isWordy && !phone);

	const spare = columns - sideWidth - leftWidth - metrics.width;
	const isRun = view.gauges.some(({meaning}) => meaning === 'life');
	const barWidth =
		isRun || side === 'panel' ? fullWidth(look) : Math.min(Math.max(76, columns - spare), fullWidth(look));
	const bars = barsOf(view, look, barWidth, hasFace ? faceWidth + 1 : -1);
	const widestRow = Math.max(4, ...buttons.map(line => line.buttons.length)) * widestButton;
	// Where no footer names the keys, each stands under its label.
	const keyOf =
		look.touch || hasFooter ? undefined : (button: ButtonView) => keyForButton(store.getState().parts, context, button);
	const showAll = (): void => store.dispatch({type: 'details'});
	const onHeadPress = side !== 'panel' && panel.length > 0 && !hasFace ? showAll : undefined;
	const foeAt = (width: number, height: number): ReactNode =>
		fight && (
			<Box ref={foe} flexShrink={0}>
				<FoePanel {...{fight, place, width, height}} isOnPanel={side === 'panel'} onPress={showAll} />
			</Box>
		);

	return (
		<Box flexDirection="column" alignItems="center" width={columns} height={rows}>
			<Pressable onPress={onHeadPress}>
				{bars.map((bar, index) => (
					// biome-ignore lint/suspicious/noArrayIndexKey: a bar is known by its row.
					<Bar key={index} {...bar} width={barWidth} hasFace={hasFace && index === 0} />
				))}
			</Pressable>
			{hasTimeline && <Timeline width={columns - 2} />}
			{layout.foeRows > 0 && foeAt(fullWidth(look), layout.foeRows)}
			{layout.noteLines.length > 0 && (
				<Pressable width={columns - 2} onPress={onHeadPress}>
					<Lines lines={layout.noteLines} centred />
				</Pressable>
			)}
			<Box width={columns} height={middleRows} marginTop={above} flexShrink={0}>
				{layout.hasLeftPanel && <LeftPanel view={view} width={leftWidth - 1} onPress={showAll} />}
				<Box flexGrow={1} alignItems="center" justifyContent="center">
					<Box ref={board} flexShrink={0}>
						<GridView key={view.id} metrics={metrics} content={content} />
					</Box>
					{hasButtonsBeside && (
						<Box
							flexDirection="column"
							height={middleRows}
							width={sideWidth - 1}
							marginLeft={1 + clamp(Math.floor(spare / 3), 0, 4)}
						>
							{aside.length > 0 && (
								<SidePanel flexGrow={1} marginTop={1} onPress={showAll} content={{parts: [], speech: aside}} />
							)}
							{aside.length === 0 && hasScores && <ScorePanel flexGrow={1} marginTop={1} />}
							<PlayButtons lines={buttons} width={sideWidth - 1} keyOf={keyOf} />
						</Box>
					)}
				</Box>
				{side === 'panel' && (
					<RightPanel
						{...{view, aside, foeAt}}
						width={sideWidth - 1}
						height={middleRows}
						hasLeft={layout.hasLeftPanel}
						onPress={showAll}
					/>
				)}
			</Box>
			{onWall && !hasPrompt && <Banner key={`banner ${view.id}`} line={onWall} />}
			<Box
				flexDirection="column"
				alignItems="center"
				width={columns}
				height={belowRows - Number(sharesFooter)}
				flexShrink={0}
			>
				{hasShelf && view.hasScoreboard && belowRows > shelfRows.full - 1 && (
					<ScorePanel width={36} height={belowRows - shelfRows.speech - 1} marginTop={1} />
				)}
				{hasShelf && hasOwn && look.hasBlocks && (
					<Shelf width={columns} height={belowRows - shelfRows.speech} onPress={showAll} parts={panel} />
				)}
				{isSpeechHigh ? <Box height={1} /> : <Spacer />}
				<Pressable
					width={side === 'panel' ? columns - 2 : speechWidth}
					onPress={isCut && !hasPrompt ? showAll : undefined}
				>
					<Speech lines={lines} height={spokenRows} centred={side !== 'panel'} />
				</Pressable>
			</Box>
			{!hasButtonsBeside && <PlayButtons lines={buttons} width={Math.min(widestRow, fullWidth(look))} keyOf={keyOf} />}
			{hasFooter && <Footer />}
			{view.shape.margin > 0 && (
				<Flights key={`flights ${view.id}`} {...{view, metrics, board, foe, bars}} width={barWidth} />
			)}
		</Box>
	);
}
