import type {Size} from '../board/grid.js';
import type {Look} from '../components/look.js';
import {patchStyle} from '../components/themes/theme.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';
import type {FloorView, MapRoom} from '../views/play/floor-view.js';

/** Each has room for the slots, a wall on either side, and the passage to the next room. */
export function mapCellSizes({slots}: FloorView): Size[] {
	const across = Math.ceil(slots / 2);
	return [
		{width: across + 3, height: 3},
		{width: across + 5, height: 3},
		{width: across + 6, height: 4},
		{width: across + 10, height: 6},
		{width: across + 16, height: 8},
	];
}

type Place = Size & {readonly x: number; readonly y: number};

/** The part of a cell inside and including the walls. The smallest has no room for a top and a bottom wall. */
function boxIn({x, y, width, height}: Place): Place & {readonly isWalled: boolean} {
	const isWalled = height >= 4;
	return {
		x: x + Number(isWalled),
		y,
		width: width - (isWalled ? 2 : 1),
		height: height === 4 ? 4 : height - 1,
		isWalled,
	};
}

/** Only a seen room has walls all round. The cursor is a pair of braces in the side walls. */
function paintWalls(pen: Pen, place: Place, room: MapRoom, {theme, hasColour}: Look, isCursor: boolean): void {
	const {x, y, width, height, isWalled} = boxIn(place);
	const {isNext} = room;
	const isUnseen = room.state === 'unseen';
	const wall = styleOf(
		theme.tones[isNext ? 'green' : isUnseen ? 'grey' : 'white'],
		theme.open[isUnseen ? 0 : 1],
		isNext ? bold : 0,
	);
	const cursor = patchStyle(theme, 'bright', hasColour ? bold : bold | inverse);
	const [left = '', right = ''] = isCursor ? '{}' : isWalled && !isUnseen ? '||' : '[]';
	for (let row = 0; row < height; row++) {
		if (!isWalled || (row > 0 && row < height - 1)) {
			pen(x, y + row, ' '.repeat(width), wall);
			pen(x, y + row, left, isCursor ? cursor : wall);
			pen(x + width - 1, y + row, right, isCursor ? cursor : wall);
		} else if (!isUnseen) {
			pen(x, y + row, `+${(isNext ? '=' : '-').repeat(width - 2)}+`, wall);
		}
	}
}

function paintPassages(pen: Pen, place: Place, {doors}: MapRoom, {theme}: Look): void {
	const {x, y, width, height, isWalled} = boxIn(place);
	// Rooms draw rock as #, so that would read as a way that is blocked.
	const passage = styleOf(theme.tones.yellow, 0, bold);
	const [column, row] = [x + Math.floor(width / 2), y + Math.floor((height - 1) / 2)];
	if (doors.includes('E')) pen(x + width, row, '=', passage);
	if (doors.includes('W') && isWalled) pen(x - 1, row, '=', passage);
	if (doors.includes('N') && isWalled) pen(column, y, ':', passage);
	if (!doors.includes('S')) return;
	for (let below = height - Number(isWalled); below < place.height; below++) pen(column, y + below, ':', passage);
}

/** A seen room shows its kind and its draught. An unseen one has a fixed slot for each kind of its floor. */
export function paintMapRoom(
	pen: Pen,
	place: Place,
	room: MapRoom,
	look: Look,
	isCursor: boolean,
	{kinds: ofFloor, slots}: FloorView,
): void {
	const slotsPerRow = Math.ceil(slots / 2);
	const {tones, open} = look.theme;
	const {x, y, width, height} = boxIn(place);
	const top = y + Math.floor((height - 2) / 2);
	const centred = (row: number, whole: string, style: number): void => {
		const text = whole.slice(0, width - 2);
		pen(x + Math.floor((width - text.length) / 2), top + row, text, style);
	};
	if (room.state === 'rock') {
		if (isCursor) centred(0, '[rock]'.slice(0, width), patchStyle(look.theme, 'bright'));
		return;
	}

	paintWalls(pen, place, room, look, isCursor);
	paintPassages(pen, place, room, look);
	const [kind] = room.kinds;
	if (room.state !== 'unseen' && kind) {
		centred(
			0,
			kind.names.find(name => name.length <= width - 2) ?? kind.letter,
			styleOf(tones[kind.tone], open[1], bold),
		);
		const rogue = room.isPresent ? '@' : '';
		const {draught = ''} = room;
		const texts = draught === '' ? [] : [`${rogue} ${draught} away`.trim(), `${rogue}${draught} away`];
		const text = texts.find(each => each.length <= width - 2) ?? `${rogue} ${draught}`.trim();
		centred(1, text, styleOf(tones.white, open[1], bold));
		return;
	}
	const spacing = width - 2 >= 2 * slotsPerRow - 1 ? 2 : 1;
	const left = x + Math.floor((width - (Math.min(slotsPerRow, ofFloor.length) - 1) * spacing - 1) / 2);
	for (const [index, possible] of ofFloor.entries()) {
		const isPossible = room.kinds.some(({letter}) => letter === possible.letter);
		const style = isPossible ? styleOf(tones[possible.tone], open[0], bold) : styleOf(tones.grey, open[0]);
		pen(
			left + (index % slotsPerRow) * spacing,
			top + Math.floor(index / slotsPerRow),
			isPossible ? possible.letter : '.',
			style,
		);
	}
}
