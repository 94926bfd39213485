import type {TileWindow} from '../../app/views/play/board-view.js';
import {edgeOf, type GridMetrics} from '../../app/views/play/grid-metrics.js';
import type {Pen} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import {paintPicture} from '../pictures/picture.js';
import {recorded} from '../strokes.js';
import type {Stone} from './ground.js';

/** Draws a merchant or an altar clear of the outer tiles, on which the hero arrives. It gives way to the hero's tile. */
export function keeperPainter(
	ids: readonly string[],
	metrics: GridMetrics,
	stone: Stone,
	look: Look,
): (pen: Pen, cursor: TileWindow['cursor']) => void {
	const {width, height} = metrics.visible;
	const [left, top] = [edgeOf(metrics, 'width', 2), edgeOf(metrics, 'height', 1)];
	const room = {width: edgeOf(metrics, 'width', width - 2) - left, height: edgeOf(metrics, 'height', height - 1) - top};
	const [picture] = ids.flatMap(id => fittedPicture(id, room) ?? []);
	if (!picture || !look.hasBlocks) return () => {};
	const corner = [left + ((room.width - picture.width) >> 1), top + ((room.height - picture.height) >> 1)] as const;
	const paint = recorded(pen =>
		paintPicture(pen, picture, corner, look, stone.groundAt((width >> 1) - 1, (height >> 1) - 1).open),
	);
	const isWithin = (side: 'width' | 'height', index: number, place: number): boolean =>
		place >= edgeOf(metrics, side, index + 1) && place < edgeOf(metrics, side, index + 2);
	return (pen, [column, row] = [-9, -9]) =>
		paint((x, y, text, style) => {
			if (!isWithin('width', column, x) || !isWithin('height', row, y)) pen(x, y, text, style);
		});
}
