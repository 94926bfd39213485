import {type Field, isFloor, withCharacter} from '../../../../board/field.js';
import {type Cell, cellsAround, cellsOf, pointOf} from '../../../../board/grid.js';
import {pick, type Random} from '../../../../board/random.js';
import {stepTo} from '../../../../run/sides.js';
import {dealDangers} from '../dealer/deal.js';
import {dangerCount, firstFloorTraps, sizeAt} from '../dealer/difficulty.js';
import {byReasoning} from '../dealer/judge.js';
import {landingsOf, type Shell, shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';

const crumbledShare = 0.2;
const tilesPerPillar = 30;
const straight = Object.values(stepTo);

function isInOnePiece(field: Field): boolean {
	const floor = cellsOf(field).filter(cell => isFloor(field, cell));
	const reached = new Set(floor.slice(0, 1));
	for (const cell of reached) {
		for (const other of cellsAround(field, cell, straight)) {
			if (isFloor(field, other)) reached.add(other);
		}
	}
	return reached.size === floor.length;
}

function wallsBeside(field: Field, cell: Cell): number {
	return straight.length - cellsAround(field, cell, straight).filter(other => isFloor(field, other)).length;
}

function isInner(field: Field, cell: Cell): boolean {
	const [x, y] = pointOf(field, cell);
	return Math.min(x, y, field.width - 1 - x, field.height - 1 - y) >= 2;
}

/** Rock grows in from the walls, most readily in nooks, and then pillars are raised. The floor stays in one piece. */
function carved(shell: Shell, random: Random): Shell {
	let {field} = shell;
	const landings = landingsOf(shell);
	const candidates = cellsOf(field).filter(cell => !landings.includes(cell));
	const fill = (liking: (cell: Cell) => number): void => {
		const lots = candidates.flatMap(cell => (isFloor(field, cell) ? new Array<Cell>(liking(cell)).fill(cell) : []));
		if (lots.length === 0) return;
		const filled = {...field, tiles: withCharacter(field.tiles, [pick(random, lots)], '#')};
		if (isInOnePiece(filled)) field = filled;
	};
	for (let count = 0; count < candidates.length * crumbledShare; count++) fill(cell => wallsBeside(field, cell) ** 3);
	for (let count = 0; count < candidates.length / tilesPerPillar; count++) {
		fill(cell => Number(isInner(field, cell) && wallsBeside(field, cell) === 0));
	}
	return {...shell, field};
}

export const cave: RoomKind = {
	id: 'cave',
	name: 'cave',
	plural: 'caves',
	letter: 'C',
	colour: 'yellow',
	rule: 'Clues count 8 around; rock hides none.',
	introduction: ['Rock (#) hides no trap. Open every safe tile, or flag every trap (one try).'],
	reward: 'a charge',
	weight: 1,
	firstDepth: 1,
	ring: 1,
	deal(site) {
		// Larger than a hall, to make up for the rock.
		const shell = carved(shellOf(site, sizeAt(site.depth, 1)), site.random);
		// A run may open in a cave, which should then hold the number of traps that the setting showed.
		const count = site.depth === 1 ? firstFloorTraps(site.traps) : dangerCount(site, shell);
		return dealDangers(site, shell, '*'.repeat(count), byReasoning(site));
	},
};
