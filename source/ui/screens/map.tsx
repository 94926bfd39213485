import type {ReactNode} from 'react';
import type {AppState} from '../../app/app-state.js';
import type {Place} from '../../app/views/play/play-view.js';
import type {MapPresenter} from '../../app/views/play/presenter.js';
import {shownPresenterOf} from '../../app/views/play/shown.js';
import {cellAt, pointOf, type Size} from '../../board/grid.js';
import type {GridContent} from '../board/grid-view.js';
import {mapCellSizes, paintMapRoom} from '../board/map-rooms.js';
import {PlayFrame} from '../play/play-frame.js';
import {useSelect} from '../use-select.js';

function mapOf(state: AppState): MapPresenter | undefined {
	return shownPresenterOf(state)?.map?.();
}

const contentIn = (place: Place | undefined): GridContent => ({
	cursorOf(state) {
		const map = mapOf(state);
		return map ? pointOf(map.floor, map.cursor) : [0, 0];
	},
	paintCells(pen, state, {cell, visible, left, top}, origin, look) {
		const {floor, cursor} = mapOf(state) ?? {};
		if (!floor) return;
		for (let row = 0; row < visible.height; row++) {
			for (let column = 0; column < visible.width; column++) {
				const at = cellAt(floor, origin[0] + column, origin[1] + row);
				const box = {...cell, x: left + column * cell.width, y: top + row * cell.height};
				paintMapRoom(pen, box, floor, at, {look, place, isCursor: at === cursor});
			}
		}
	},
});

export function MapScreen(): ReactNode {
	const view = useSelect(state => mapOf(state)?.view());
	const sizes = {cells: mapCellSizes, scrollingCell: mapCellSizes[0] as Size};
	return view && <PlayFrame view={view} sizes={sizes} content={contentIn(view.place)} />;
}
