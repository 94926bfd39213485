import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp, type Size} from '../board/grid.js';
import {keyForAction} from '../state/key-actions.js';
import type {Context} from '../state/keys/binding.js';
import {contextOf} from '../state/queries.js';
import {paragraphs, runOn} from '../state/words.js';
import {faceOf} from '../views/play/face.js';
import type {ButtonView, PlayView} from '../views/play/play-view.js';
import {ButtonRow} from './button.js';
import {Bar, Footer, Speech} from './frame.js';
import {fitGrid} from './grid-metrics.js';
import {type GridContent, GridView} from './grid-view.js';
import {barsOf, notesOf} from './hud.js';
import {Lines} from './lines.js';
import {useLook} from './look.js';
import {layOutPlay, type PlayLayout, type PlayNeeds, panelGap, withBorrowedRow} from './play-layout.js';
import {SidePanel, sideWidthFor} from './side-panel.js';
import {Timeline} from './timeline.js';
import {useSelect} from './use-select.js';

export type CellSizes = Pick<PlayNeeds, 'cells' | 'scrollingCell'>;

type Props = {readonly view: PlayView; readonly sizes: CellSizes; readonly content: GridContent};

const widestButton = 26;
const keyedButtonWidth = 12;
/** The fewest rows that hold the largest room over two rows of buttons. */
const tallPhone = 30;

function speechWidth(columns: number): number {
	return Math.min(columns - 2, 100);
}

/** Rows that are always kept for messages. With the footer's row, they hold a hint or a verdict. */
function keptSpeechRows({width, height}: Size): number {
	if (width >= 78) return height < 30 ? 2 : 4;
	return height < 24 ? 2 : height < 26 ? 3 : 4;
}

function inRows(buttons: readonly ButtonView[], perRow: number): ButtonView[][] {
	return Array.from({length: Math.ceil(buttons.length / perRow)}, (_, row) =>
		buttons.slice(row * perRow, (row + 1) * perRow),
	);
}

type PanelProps = {readonly view: PlayView; readonly layout: PlayLayout; readonly hasFooter: boolean};

function withKey(button: ButtonView, context: Context): ButtonView {
	const key = keyForAction(context, button.action);
	return key === undefined ? button : {...button, id: button.id ?? button.label, label: `${key} ${button.label}`};
}

function Panel({view, layout, hasFooter}: PanelProps): ReactNode {
	const {isBeside, perRow, showsExtras, panel} = layout;
	const {touch, columns} = useLook();
	const context = useSelect(contextOf);
	// Where speech has taken the footer's row, the buttons name the keys.
	const namesKeys = !hasFooter && !touch && panel.width / perRow >= keyedButtonWidth;
	const usual = view.buttons.filter(({rank}) => rank !== 'more');
	const main = inRows(namesKeys ? usual.map(button => withKey(button, context)) : usual, perRow);
	const behindMore = view.buttons
		.filter(({rank}) => showsExtras && rank === 'more')
		.map(button =>
			button.key && columns >= 50 && !touch ? {...button, label: `${button.key} ${button.label}`} : button,
		);
	const extras = inRows(behindMore, isBeside ? perRow : 4);
	return (
		<Box
			flexDirection="column"
			alignItems="center"
			justifyContent={isBeside ? 'flex-start' : extras.length > 0 ? 'space-between' : 'flex-end'}
			height={panel.height}
			flexShrink={0}
		>
			{(isBeside ? [...main, ...extras] : [...extras, ...main]).map(buttons => (
				<ButtonRow
					key={buttons[0]?.label}
					buttons={buttons}
					width={Math.min(panel.width, buttons.length * widestButton)}
				/>
			))}
		</Box>
	);
}

/** The HUD, a grid, messages, buttons and the footer: the one arrangement of every screen of play. */
export function PlayFrame({view, sizes, content}: Props): ReactNode {
	const look = useLook();
	const {columns, rows} = look;
	const bars = barsOf(view, look);
	const hasFace = useSelect(state => faceOf(state) !== undefined);
	const notes = notesOf(view, look, speechWidth(columns));
	const sideWidth = sideWidthFor(view.panel ?? [], columns);
	const headRows = bars.length + notes.length + Number(view.hasTimeline === true);
	const room = {width: columns, height: rows - headRows - 1};
	const keptRows = keptSpeechRows({width: columns, height: rows});
	const extras = view.buttons.every(({rank}) => rank !== 'more') ? 'none' : view.needsMore ? 'wanted' : 'if-spare';
	const phoneRow = view.hasSteadyButtons ? (rows >= tallPhone ? 3 : 6) : undefined;
	const needs: PlayNeeds = {...sizes, shape: view.shape, sideWidth, room, speechRows: keptRows, extras, phoneRow};
	const packed = runOn(view.speech, speechWidth(columns));
	const layout = withBorrowedRow(layOutPlay(needs), needs, packed.length);

	// Long speech takes the slack around the grid, then the footer's row, and only then makes the grid give way.
	const shared = room.height - (layout.isBeside ? 0 : layout.panel.height);
	const panelRows = layout.isBeside ? layout.panel.height : 0;
	const usualRows = Math.max(layout.metrics.height, panelRows);
	const roomy = paragraphs(view.speech, speechWidth(columns));
	const speech = usualRows + roomy.length <= shared ? roomy : packed;
	const hasFooter = usualRows + speech.length <= shared;
	const height = shared + Number(!hasFooter);
	const spokenRows = Math.max(
		1,
		Math.min(speech.length, height - Math.max(panelRows, Math.min(usualRows, Math.ceil(height * 0.6)))),
	);
	const gridRoom = {width: layout.room.width, height: Math.min(layout.room.height, height - spokenRows)};
	const metrics = fitGrid(view.shape, sizes.cells, sizes.scrollingCell, gridRoom);
	const middleRows = Math.max(metrics.height, panelRows);
	// A little above the middle, so that long speech does not move the grid under a finger.
	const top = clamp(
		Math.floor((layout.room.height - usualRows - (layout.isBeside ? 0 : 3)) / 2),
		0,
		height - middleRows - spokenRows,
	);
	const gap = Number(height - top - middleRows > Math.max(spokenRows, keptRows));

	const spare = Math.min(4, columns - sideWidth - metrics.width - layout.panel.width - panelGap);
	const barWidth = clamp(
		metrics.width + (layout.isBeside ? layout.panel.width : 0),
		Math.min(78, columns - 2),
		columns - 2,
	);
	return (
		<>
			{bars.map((bar, index) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: a bar is known by its row.
				<Bar key={index} {...bar} width={barWidth} hasFace={hasFace && index === 0} />
			))}
			{view.hasTimeline && <Timeline width={speechWidth(columns)} />}
			<Lines lines={notes} centred />
			<Box
				flexDirection="column"
				alignItems="center"
				width={columns}
				height={height}
				paddingTop={top}
				rowGap={gap}
				flexShrink={0}
			>
				<Box alignItems="center" columnGap={panelGap + Math.max(0, Math.floor(spare / 2))} flexShrink={0}>
					<GridView key={view.id} metrics={metrics} content={content} />
					{sideWidth > 0 && <SidePanel parts={view.panel ?? []} height={middleRows} />}
					{layout.isBeside && <Panel {...{view, layout, hasFooter}} />}
				</Box>
				<Speech lines={speech} height={height - top - middleRows - gap} />
			</Box>
			{!layout.isBeside && <Panel {...{view, layout, hasFooter}} />}
			{hasFooter && <Footer />}
		</>
	);
}
