import {Box} from 'ink';
import {type ReactNode, useCallback, useMemo} from 'react';
import type {AppState} from '../../../app/app-state.js';
import {usesFingers} from '../../../app/queries.js';
import {backButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {Line} from '../../../app/words.js';
import {runOn} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import type {Pen} from '../../../terminal/surface.js';
import {Bar} from '../../../ui/bar.js';
import {ButtonRow} from '../../../ui/button.js';
import {Painting} from '../../../ui/canvas.js';
import {Footer} from '../../../ui/frame.js';
import {LiveLines} from '../../../ui/lines.js';
import {fullWidth, type Look, useLook} from '../../../ui/look.js';
import {paintPreview} from '../../../ui/preview.js';
import {useStage} from '../../../ui/stage.js';
import {useSelect} from '../../../ui/use-select.js';
import {allStars, starsIn, starsOf, starsText} from '../progress.js';
import {chapterOf, type PathRoom, pathRooms} from '../rooms/list.js';
import {presentRoom} from '../state/starting.js';
import {chaptersAcross, roomExhibit, selectedRoom} from '../views/map.js';
import {type MapState, mapGrid, mapSize, paintMap, roomAt, roomsPerPage} from './map-painter.js';

const previewWidth = 42;
const previewFrom = 126;

function mapStateOf(state: AppState): MapState {
	const stars = pathRooms.map(room => starsOf(state, room));
	return {stars, selected: selectedRoom(state).index, suggested: presentRoom(state).index};
}

function roomLines(state: AppState, width: number): Line[] {
	const room = selectedRoom(state);
	const heading: Line = [
		{text: `${room.name} `, strong: true},
		{text: starsText(starsOf(state, room)), tone: 'yellow'},
		...(usesFingers(state) ? [] : [{text: ` ${room.id}`, tone: 'grey'} as const]),
	];
	// The idea of a room with steps is meant for after them.
	const text = room.steps.length > 0 ? `A lesson, move by move. ${chapterOf(room).line}` : room.idea;
	return [heading, ...runOn([{text, tone: 'grey'}], width)];
}

function paintRoom(pen: Pen, index: number, size: Size, look: Look): void {
	paintPreview(pen, look, {exhibits: [roomExhibit(pathRooms[index] as PathRoom)], text: [], facts: []}, size);
}

/** Every chapter with its stars. A finger selects a room before it enters it. */
function PathMapScreen(): ReactNode {
	const {store} = useStage();
	const look = useLook();
	const {columns, rows, hasFooter, targetRows, touch} = look;
	const hasPreview = columns >= previewFrom;
	const across = chaptersAcross({width: columns, height: rows});
	const width = (across > 3 ? columns : fullWidth(look)) - (hasPreview ? previewWidth + 6 : 0);
	const detailRows = across > 3 ? 2 : 3;
	const height = rows - 1 - detailRows - targetRows - Number(hasFooter);
	const grid = useMemo(() => mapGrid({width, height}, across), [width, height, across]);
	const paint = useCallback((pen: Pen, state: MapState) => paintMap(pen, look, grid, state), [look, grid]);
	const [size, perPage] = [mapSize(grid), roomsPerPage(grid)];
	const pages = Math.ceil(pathRooms.length / perPage);
	const whole = size.width + (hasPreview ? previewWidth + 2 : 0);
	const stars = useSelect(starsIn);
	const page = useSelect(state => Math.floor(selectedRoom(state).index / perPage));

	const press = (x: number, y: number): void => {
		const selected = selectedRoom(store.getState());
		const room = roomAt(grid, selected.index, x, y);
		if (!room) return;
		store.dispatch({type: 'path-select', index: room.index});
		if (room === selected || !touch) store.dispatch({type: 'path-play'});
	};
	const turn = (label: string, by: number): ButtonView => ({
		label,
		action: {type: 'path-select', index: ((page + by + pages) % pages) * perPage},
	});
	const buttons: ButtonView[] = [
		...(pages > 1 ? [turn('◀', -1), turn('▶', 1)] : []),
		{label: 'PLAY', rank: 'main', action: {type: 'path-play'}},
		backButton,
	];
	return (
		<>
			<Bar
				width={whole}
				left={[{text: 'The path', tone: 'yellow', strong: true}]}
				centre={pages > 1 ? [{text: `page ${page + 1}/${pages}`, tone: 'grey'}] : []}
				right={[
					{text: `★ ${stars}`, tone: 'yellow', strong: true},
					{text: `/${allStars}`, tone: 'grey'},
				]}
			/>
			<Box
				width={columns}
				height={height}
				flexShrink={0}
				paddingLeft={(columns - whole) >> 1}
				alignItems="center"
				columnGap={2}
			>
				<Painting
					{...size}
					of={mapStateOf}
					paint={paint}
					onPress={press}
					onWheel={(_, dy) => store.dispatch({type: 'path-step', down: Math.sign(dy)})}
				/>
				{hasPreview && (
					<Painting
						width={previewWidth}
						height={size.height}
						of={state => selectedRoom(state).index}
						paint={paintRoom}
					/>
				)}
			</Box>
			<Box width={columns} flexDirection="column" alignItems="center" flexShrink={0}>
				<LiveLines width={fullWidth(look)} height={detailRows} linesOf={state => roomLines(state, fullWidth(look))} />
				<ButtonRow buttons={buttons} width={Math.min(fullWidth(look), buttons.length * 20)} />
			</Box>
			{hasFooter && <Footer />}
		</>
	);
}

export const components = {path: PathMapScreen};
