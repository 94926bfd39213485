import type {Size} from '../board/grid.js';
import type {Look} from '../components/look.js';
import {patchStyle} from '../components/themes/theme.js';
import type {MapCell} from '../dungeon/map.js';
import {roomKinds} from '../dungeon/rooms/index.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';

const slotsPerRow = Math.ceil(roomKinds.length / 2);

/** Each has room for the slots, a wall on either side, and the passage to the next room. */
export const mapCellSizes: readonly Size[] = [
	{width: slotsPerRow + 3, height: 3},
	{width: slotsPerRow + 6, height: 4},
	{width: slotsPerRow + 10, height: 6},
	{width: slotsPerRow + 16, height: 8},
];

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

function paintWalls(pen: Pen, place: Place, room: MapCell, {theme, hasColour}: Look, isCursor: boolean): void {
	const {x, y, width, height, isWalled} = boxIn(place);
	const isNext = room.isReachable && room.state !== 'cleared';
	const plain = styleOf(
		theme.tones[isNext ? 'green' : room.state === 'cleared' ? 'white' : 'grey'],
		0,
		isNext ? bold : 0,
	);
	const style = isCursor ? patchStyle(theme, 'bright', hasColour ? bold : bold | inverse) : plain;
	const [level, upright] = isNext ? ['=', '|'] : room.state === 'unseen' ? ['.', ':'] : ['-', '|'];
	const corner = room.state === 'unseen' ? '.' : '+';
	for (let row = 0; row < height; row++) {
		const isEdge = isWalled && (row === 0 || row === height - 1);
		if (isEdge) {
			pen(x, y + row, corner + level.repeat(width - 2) + corner, style);
		} else {
			pen(x, y + row, isWalled ? upright : '[', style);
			pen(x + 1, y + row, ' '.repeat(width - 2), styleOf(0, room.state === 'unseen' ? 0 : theme.open[1]));
			pen(x + width - 1, y + row, isWalled ? upright : ']', style);
		}
	}

	const passage = styleOf(theme.tones.yellow, 0, bold);
	const [middle, doorRow] = [x + Math.floor(width / 2), y + Math.floor((height - 1) / 2)];
	if (room.doors.includes('E')) pen(x + width - Number(isWalled), doorRow, isWalled ? '##' : '#', passage);
	if (room.doors.includes('W') && isWalled) pen(x - 1, doorRow, '##', passage);
	if (room.doors.includes('N') && isWalled) pen(middle, y, '#', passage);
	if (room.doors.includes('S'))
		for (let row = height - Number(isWalled); row < place.height; row++) pen(middle, y + row, '#', passage);
}

/** A seen room shows its kind and its draught. An unseen one has a fixed slot for each kind, with a dot if ruled out. */
export function paintMapRoom(pen: Pen, place: Place, room: MapCell, look: Look, isCursor: boolean): void {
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
	const [kind] = room.kinds;
	if (room.state !== 'unseen' && kind) {
		centred(0, kind.name, styleOf(tones[kind.colour], open[1], bold));
		const draught = room.draught === undefined ? '' : `>${room.draught}`;
		centred(1, [room.isPresent ? '@' : '', draught].join(' ').trim(), styleOf(tones.white, open[1], bold));
		return;
	}
	const spacing = width - 2 >= 2 * slotsPerRow - 1 ? 2 : 1;
	const left = x + Math.floor((width - (slotsPerRow - 1) * spacing - 1) / 2);
	for (const [index, possible] of roomKinds.entries()) {
		const isPossible = room.kinds.includes(possible);
		const style = isPossible ? styleOf(tones[possible.colour], 0, bold) : styleOf(tones.grey);
		pen(
			left + (index % slotsPerRow) * spacing,
			top + Math.floor(index / slotsPerRow),
			isPossible ? possible.letter : '.',
			style,
		);
	}
}
