/**
 * What each rule means, written a second time in the plainest way. It imports nothing from source/, so that a mistake
 * there is not repeated here.
 */

export type Floor = {width: number; height: number; rules: readonly string[]; tiles: string};
export type IsTrap = (cell: number) => boolean;

const ring = [
	[-1, -1],
	[0, -1],
	[1, -1],
	[1, 0],
	[1, 1],
	[0, 1],
	[-1, 1],
	[-1, 0],
];
const compass = [
	[0, -1],
	[1, 0],
	[0, 1],
	[-1, 0],
];
const near = [-2, -1, 0, 1, 2].flatMap(dx => [-2, -1, 0, 1, 2].map(dy => [dx, dy]));
const knight = near.filter(([dx, dy]) => Math.abs(dx * dy) === 2);
const cross = near.filter(([dx, dy]) => (dx === 0) !== (dy === 0));

/** The floor tile at an offset, or undefined for rock and beyond the edge. */
function step(floor: Floor, cell: number, [dx, dy]: number[]): number | undefined {
	const {width, height} = floor;
	let [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
	if (floor.rules.includes('wraps')) [x, y] = [(x + width) % width, (y + height) % height];
	if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
	return floor.tiles[y * width + x] === '#' ? undefined : y * width + x;
}

const steps = (floor: Floor, cell: number, offsets: number[][]) =>
	offsets.map(offset => step(floor, cell, offset)).filter(other => other !== undefined);

export const floorTiles = (floor: Floor) => [...floor.tiles].flatMap((tile, cell) => (tile === '#' ? [] : [cell]));

function runLengths(places: (number | undefined)[], isTrap: IsTrap): number[] {
	const held = places.map(place => place !== undefined && isTrap(place));
	if (held.every(Boolean)) return [8];
	const lengths: number[] = [];
	for (let start = 0; start < 8; start++) {
		if (!held[start] || held[(start + 7) % 8]) continue;
		let length = 1;
		while (held[(start + length) % 8]) length++;
		lengths.push(length);
	}
	return lengths;
}

/** The tiles that a clue can depend on, and its true number before any lie or letter. */
export function clueIn(floor: Floor, cell: number): {tiles: number[]; truth: (isTrap: IsTrap) => number} {
	const has = (id: string) => floor.rules.includes(id);
	if (has('sight')) {
		const rays = compass.map(way => {
			const ray: number[] = [];
			for (let at = step(floor, cell, way); at !== undefined; at = step(floor, at, way)) ray.push(at);
			return ray;
		});
		const view = (ray: number[], isTrap: IsTrap) => (ray.some(isTrap) ? ray.findIndex(isTrap) : ray.length);
		return {tiles: rays.flat(), truth: isTrap => rays.reduce((sum, ray) => sum + view(ray, isTrap), 0)};
	}
	const tiles = steps(floor, cell, has('knight') ? knight : has('cross') ? cross : ring);
	const places = ring.map(offset => step(floor, cell, offset));
	if (has('groups')) return {tiles, truth: isTrap => runLengths(places, isTrap).length};
	if (has('longest')) return {tiles, truth: isTrap => Math.max(0, ...runLengths(places, isTrap))};
	const dark = tiles.filter(tile => ((tile % floor.width) + Math.floor(tile / floor.width)) % 2 === 1);
	const light = tiles.filter(tile => !dark.includes(tile));
	const truth = (isTrap: IsTrap) => {
		const [onDark, onLight] = [dark.filter(isTrap).length, light.filter(isTrap).length];
		if (has('balance')) return Math.abs(onDark - onLight);
		return has('heavy') ? 2 * onDark + onLight : onDark + onLight;
	};
	return {tiles, truth};
}

export type Piece = {tiles: number[]; holds: (isTrap: IsTrap) => boolean};

/** The local pieces of the room's law: a tile and its sides, a line of three, or a block. */
export function lawPieces(floor: Floor): Piece[] {
	const has = (id: string) => floor.rules.includes(id);
	return floorTiles(floor).flatMap((cell): Piece[] => {
		const whole = (offsets: number[][]) =>
			[[cell, ...steps(floor, cell, offsets)]].filter(tiles => tiles.length === offsets.length + 1);
		if (has('crowded')) {
			return whole([
				[1, 0],
				[0, 1],
				[1, 1],
			]).map(tiles => ({tiles, holds: isTrap => tiles.some(isTrap)}));
		}
		if (has('no-three')) {
			const lines = ring.slice(3, 7).flatMap(([dx, dy]) =>
				whole([
					[dx, dy],
					[2 * dx, 2 * dy],
				]),
			);
			return lines.map(tiles => ({tiles, holds: isTrap => !tiles.every(isTrap)}));
		}
		const allowed = has('apart') ? [0] : has('pairs') ? [1] : has('serpent') ? [1, 2] : undefined;
		if (!allowed) return [];
		const beside = steps(floor, cell, compass);
		const holds = (isTrap: IsTrap) => !isTrap(cell) || allowed.includes(beside.filter(isTrap).length);
		return [{tiles: [cell, ...beside], holds}];
	});
}

/** What no local piece can see: a serpent is all one piece, and has two ends. */
export function isWhole(floor: Floor, isTrap: IsTrap): boolean {
	if (!floor.rules.includes('serpent')) return true;
	const body = floorTiles(floor).filter(isTrap);
	const joined = (cell: number) => steps(floor, cell, compass).filter(isTrap);
	const reached = new Set(body.slice(0, 1));
	for (const cell of reached) for (const other of joined(cell)) reached.add(other);
	return reached.size === body.length && body.filter(cell => joined(cell).length === 1).length === 2;
}

export const isLawful = (floor: Floor, isTrap: IsTrap) =>
	lawPieces(floor).every(({holds}) => holds(isTrap)) && isWhole(floor, isTrap);

/** Whether a dealt room's numbers are those that its voice allows for its traps. */
export function showsRightly(room: Floor & {shown: readonly (number | null)[]; fog: readonly number[]}): boolean {
	const isTrap = (cell: number) => room.tiles[cell] === '*';
	if (room.shown.some((shown, cell) => (shown === null) !== (room.tiles[cell] !== '.'))) return false;
	const clues = floorTiles(room)
		.filter(cell => !isTrap(cell))
		.map(cell => ({cell, shown: room.shown[cell]!, truth: clueIn(room, cell).truth(isTrap)}));
	if (clues.some(({shown}) => shown < 0)) return false;
	const wrong = clues.filter(({shown, truth}) => shown !== truth);
	if (room.rules.includes('liar')) return clues.every(({shown, truth}) => Math.abs(shown - truth) === 1);
	if (room.rules.includes('mimic')) return wrong.length === 1 && !room.fog.includes(wrong[0].cell);
	if (!room.rules.includes('cipher')) return wrong.length === 0;
	return clues.every(a => a.shown <= 8 && clues.every(b => (a.shown === b.shown) === (a.truth === b.truth)));
}
