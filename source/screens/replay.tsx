import type {ReactNode} from 'react';
import {flagsOf} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import {minesOf} from '../board/field.js';
import {cellAt, pointOf} from '../board/grid.js';
import {counted} from '../board/text.js';
import {boardTiles, patchTile, type TileOf, withOdds} from '../components/board-tiles.js';
import {Canvas} from '../components/canvas.js';
import {spokenSpans} from '../components/frame.js';
import type {GridContent} from '../components/grid-view.js';
import {useLook} from '../components/look.js';
import {PlayFrame, type PlayView, speechWidth} from '../components/play-frame.js';
import {useStage} from '../components/stage.js';
import {paintTiles} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import type {AppState} from '../state/app-state.js';
import {oddsShown} from '../state/odds.js';
import type {Viewer} from '../state/replay/viewer.js';
import {screenOf} from '../state/stack.js';
import type {Span} from '../state/words.js';
import {bold, type Pen, styleOf} from '../terminal/surface.js';
import {boardCells, gauge, moreButton} from './play-parts.js';

const verbs = {dig: 'dig', chord: 'chord on', flag: 'mark', mark: 'mark', 'flag-around': 'flag around'} as const;
const results = {won: 'Won', lost: 'Lost', unfinished: 'Unfinished'} as const;

function commentary({replay, step, guesses, examined}: Viewer): Span[] {
	const move = replay.moves[step - 1]?.move;
	const made = `Move ${step} of ${replay.moves.length}${move ? `: ${verbs[move.type]} ${cellName(replay.field, move.cell)}` : ''}.`;
	if (guesses.includes(step - 1))
		return [{text: `${made} A needless guess: another cell was provably safe.`, tone: 'yellow'}];
	const found = `${counted(guesses.length, 'needless guess', 'needless guesses')}${examined < replay.moves.length ? ' so far' : ''}`;
	return [
		{text: made},
		{text: `${results[replay.result]}, with ${found}${guesses.length > 0 ? ', marked !' : ''}.`, tone: 'grey'},
	];
}

function viewOf(state: AppState): PlayView | undefined {
	const viewer = screenOf(state, 'replay');
	if (!viewer) return undefined;
	const {replay, board, time, speed, isPlaying} = viewer;
	const minesLeft = minesOf(replay.field).length - flagsOf(board).length;
	return {
		id: 'replay',
		bars: [
			{
				left: gauge('Mines', minesLeft, 'red'),
				centre: [{text: `Replay x${speed}`, strong: true}],
				right: gauge('Time', (time / 1000).toFixed(1), 'yellow'),
			},
		],
		notes: [],
		shape: {width: replay.field.width, height: replay.field.height, margin: 0},
		...boardCells(state),
		speech: spokenSpans(state, commentary(viewer)),
		buttons: [
			{label: '< STEP', colour: 'blue', action: {type: 'viewer-step', by: -1}},
			{label: 'STEP >', colour: 'blue', action: {type: 'viewer-step', by: 1}},
			{label: isPlaying ? 'PAUSE' : 'PLAY', id: 'play', colour: 'green', action: {type: 'viewer-play'}},
			{label: 'ODDS', colour: 'magenta', isFocused: viewer.showsOdds, action: {type: 'odds'}},
			moreButton,
			{label: 'BACK', action: {type: 'back'}},
		],
		extras: [
			{label: 'SLOWER', action: {type: 'viewer-speed', by: -1}},
			{label: 'FASTER', action: {type: 'viewer-speed', by: 1}},
			{label: 'NEXT GUESS', action: {type: 'viewer-guess'}},
		],
		wantsExtras: true,
	};
}

const content: GridContent = {
	cursorOf: state => {
		const viewer = screenOf(state, 'replay');
		return viewer ? pointOf(viewer.board.field, viewer.cursor) : [0, 0];
	},
	paintCells(pen, state, metrics, origin, look) {
		const viewer = screenOf(state, 'replay');
		if (!viewer) return;
		const {replay, board, step, guesses} = viewer;
		const end = step === replay.moves.length && replay.result !== 'unfinished' ? replay.result : undefined;
		const plain = boardTiles({board, end, isAscii: look.ascii}, look);
		const guessed = new Set(guesses.filter(index => index < step).map(index => replay.moves[index]?.move.cell));
		const marked: TileOf = (cell, shade) =>
			guessed.has(cell) ? patchTile(look, plain(cell, shade).text, 'yellow', '!') : plain(cell, shade);
		const odds = oddsShown(state);
		const tileOf =
			odds && odds.kind !== 'impossible' ? withOdds(marked, board, odds.chances, look, metrics.cell.width) : marked;
		const cursor = {at: content.cursorOf(state), brackets: '[]'};
		paintTiles(pen, metrics, origin, look, {tileAt: (x, y, shade) => tileOf(cellAt(board.field, x, y), shade), cursor});
	},
};

/** The game from start to end, with a mark for each needless guess. A tap seeks. */
function Timeline(): ReactNode {
	const {store} = useStage();
	const {columns, theme} = useLook();
	const width = speechWidth(columns);
	const paint = (pen: Pen, state: AppState): void => {
		const viewer = screenOf(state, 'replay');
		if (!viewer) return;
		const {moves, elapsed} = viewer.replay;
		const columnOf = (time: number): number => Math.round((width - 1) * Math.min(1, time / Math.max(1, elapsed)));
		pen(0, 0, '─'.repeat(width), styleOf(theme.tones.grey));
		pen(0, 0, `${'━'.repeat(columnOf(viewer.time))}█`, styleOf(theme.tones.green));
		for (const index of viewer.guesses)
			pen(columnOf(moves[index]?.time ?? 0), 0, '!', styleOf(theme.tones.yellow, 0, bold));
	};
	return (
		<Canvas
			width={width}
			height={1}
			paint={paint}
			onPress={x => store.dispatch({type: 'viewer-seek', share: x / (width - 1)})}
		/>
	);
}

export function ReplayScreen(): ReactNode {
	const view = useSelect(viewOf);
	return view && <PlayFrame view={view} content={content} strip={<Timeline />} />;
}
