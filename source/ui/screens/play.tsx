import type {ReactNode} from 'react';
import type {AppState} from '../../app/app-state.js';
import {rememberLast} from '../../app/remember-last.js';
import {type BoardView, windowOn} from '../../app/views/play/board-view.js';
import {tileSizes} from '../../app/views/play/grid-metrics.js';
import type {PlayView} from '../../app/views/play/play-view.js';
import {shownPresenterOf} from '../../app/views/play/shown.js';
import {pointOf, type Size} from '../../board/grid.js';
import {playedBack, tileEffectOf} from '../board/effects.js';
import type {GridContent} from '../board/grid-view.js';
import {chequerOf, type Stone} from '../board/ground.js';
import {keeperPainter} from '../board/keeper.js';
import {litStone} from '../board/light.js';
import {paintTiles, type Scenery} from '../board/tiles.js';
import {type Look, useLook} from '../look.js';
import {monsterPicture} from '../pictures/monsters.js';
import type {CellSizes} from '../play/layout.js';
import {PlayFrame} from '../play/play-frame.js';
import {useSelect} from '../use-select.js';

/** A phone is short of width, so there a cell may grow along one side alone. */
const tallSizes: readonly Size[] = [
	{width: 2, height: 2},
	{width: 3, height: 2},
	{width: 5, height: 3},
];

/** A room is seldom short of width, and its marks are plainer with some. */
const wideSize: Size = {width: 4, height: 1};

/** Cells narrow to show a whole board. Where even that fails, fingers still get a larger cell. */
function cellSizesFor({hasLongTexts, shape}: PlayView, {touch, rows}: Look): CellSizes {
	const cells = [...tileSizes, ...(touch ? tallSizes : []), ...(touch || shape.margin > 0 ? [wideSize] : [])]
		.filter(({width}) => width >= (hasLongTexts ? 3 : 2))
		.sort((a, b) => a.width * a.height - b.width * b.height);
	return {cells, scrollingCell: touch ? {width: 3, height: rows >= 48 ? 2 : 1} : (cells[0] as Size)};
}

/** Sixteen colours have no shades for a torch to make. */
function stoneOf(board: BoardView, {place, light}: PlayView, {theme, depth}: Look): Stone {
	if (board.setting === 'field') return chequerOf(theme);
	return depth > 16
		? litStone({theme, depth}, board, place, light)
		: {...chequerOf(theme), ...(place && {glyphs: place.glyphs})};
}

/** Most of a view, such as its clock, changes nothing of how its stone is lit. */
const lightingOf = rememberLast(({id, shape, place, light}: PlayView) => JSON.stringify([id, shape, place, light]));
const stoneFor = rememberLast(stoneOf, (_, view, look) => [lightingOf(view), look]);
const keeperFor = rememberLast(keeperPainter);
const boardOf = rememberLast((state: AppState) => shownPresenterOf(state)?.board());

/** Draws whatever is being played or watched. */
export function PlayScreen(): ReactNode {
	const look = useLook();
	const view = useSelect(state => shownPresenterOf(state)?.view());
	const tiling = useSelect(state => boardOf(state)?.tiling);
	if (!view) return undefined;
	const figures = view.monsters?.map(({id, level, letter}) => ({letter, picture: monsterPicture(id, level)}));
	const figureOn: Scenery['figureOn'] =
		figures &&
		(({text, state}) => (state === 'doorway' ? undefined : figures.find(({letter}) => letter === text)?.picture));
	const content: GridContent = {
		cursorOf(state) {
			const board = boardOf(state);
			return board ? pointOf(board, board.cursor) : [0, 0];
		},
		namedIn(state) {
			const board = boardOf(state);
			return board?.named?.map(cell => pointOf(board, cell)) ?? [];
		},
		paintCells(pen, state, metrics, [x, y]) {
			const board = boardOf(state);
			if (!board) return;
			const stone = stoneFor(board, view, look);
			const {shape, visible} = metrics;
			const {animations, now} = state;
			const effect = animations && tileEffectOf(board, animations, now);
			const window = windowOn(
				animations ? playedBack(board, animations, now) : board,
				[x - shape.margin, y - shape.margin],
				visible,
			);
			paintTiles(pen, metrics, look, window, {stone, effect, figureOn});
			if (view.keeper) keeperFor(view.keeper, metrics, stone, look)(pen, window.cursor);
		},
	};
	return (
		<PlayFrame
			view={tiling ? {...view, shape: {...view.shape, tiling}} : view}
			sizes={cellSizesFor(view, look)}
			content={content}
		/>
	);
}
