/**
 * What each rule means, written a second time in the plainest way. It imports nothing from source/, so that a mistake
 * there is not repeated here.
 */

export type Floor = {
	width: number;
	height: number;
	rules: readonly string[];
	tiles: string;
	voices?: readonly (string | null)[];
};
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

/** The six whose centres lie one tile away, once odd rows are pushed half a tile right; in order of their bearing. */
function hexRing(y: number): number[][] {
	const across = ([dx, dy]: number[]) => dx + (Math.abs(y + dy) % 2) / 2 - (y % 2) / 2;
	const bearing = (offset: number[]) => Math.atan2(offset[1], across(offset));
	return ring
		.filter(offset => Math.abs(Math.hypot(across(offset), offset[1] * 0.866) - 1) < 0.01)
		.sort((a, b) => bearing(a) - bearing(b));
}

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
	const all = held.length;
	if (held.every(Boolean)) return [all];
	const lengths: number[] = [];
	for (let start = 0; start < all; start++) {
		if (!held[start] || held[(start + all - 1) % all]) continue;
		let length = 1;
		while (held[(start + length) % all]) length++;
		lengths.push(length);
	}
	return lengths;
}

/** Whether a clue is under a rule: the room's, or under `mixed` its own voice. */
export const isUnder = (floor: Floor, cell: number, id: string) =>
	floor.rules.includes(id) || floor.voices?.[cell] === id;

/** The tiles that a clue can depend on, and its true number before any lie or letter. */
export function clueIn(floor: Floor, cell: number): {tiles: number[]; truth: (isTrap: IsTrap) => number} {
	const has = (id: string) => isUnder(floor, cell, id);
	if (has('sight')) {
		const rays = compass.map(way => {
			const ray: number[] = [];
			for (let at = step(floor, cell, way); at !== undefined; at = step(floor, at, way)) ray.push(at);
			return ray;
		});
		const view = (ray: number[], isTrap: IsTrap) => (ray.some(isTrap) ? ray.findIndex(isTrap) : ray.length);
		return {tiles: rays.flat(), truth: isTrap => rays.reduce((sum, ray) => sum + view(ray, isTrap), 0)};
	}
	const round = has('hex') ? hexRing(Math.floor(cell / floor.width)) : ring;
	const tiles = steps(floor, cell, has('knight') ? knight : has('cross') ? cross : round);
	const places = round.map(offset => step(floor, cell, offset));
	if (has('groups')) return {tiles, truth: isTrap => runLengths(places, isTrap).length};
	if (has('runs')) return {tiles, truth: isTrap => Number(runLengths(places, isTrap).sort().join(''))};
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

const isOnEdge = ({width, height}: Floor, cell: number) =>
	[0, width - 1].includes(cell % width) || [0, height - 1].includes(Math.floor(cell / width));

export type Piece = {tiles: number[]; holds: (isTrap: IsTrap) => boolean};

/** The local pieces of the room's law: a tile and its sides, a line of three, a block, or a row or column. */
export function lawPieces(floor: Floor, trapCount: number): Piece[] {
	const has = (id: string) => floor.rules.includes(id);
	if (has('even')) {
		const lines = Array.from({length: floor.width}, (_, at) => [
			floorTiles(floor).filter(cell => cell % floor.width === at),
			floorTiles(floor).filter(cell => Math.floor(cell / floor.width) === at),
		]);
		return lines
			.flat()
			.map(tiles => ({tiles, holds: isTrap => tiles.filter(isTrap).length * floor.width === trapCount}));
	}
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
		if (has('joined')) {
			const around = steps(floor, cell, ring);
			return [{tiles: [cell, ...around], holds: isTrap => trapCount === 1 || !isTrap(cell) || around.some(isTrap)}];
		}
		if (has('outside')) {
			const beside = steps(floor, cell, compass);
			const mayBeAlone = (isTrap: IsTrap) =>
				isTrap(cell) ? isOnEdge(floor, cell) : floorTiles(floor).length === trapCount + 1;
			const blocks = whole([ring[3], ring[5], ring[4]]).map(
				([a, b, c, d]): Piece => ({
					tiles: [a, b, c, d],
					holds: isTrap => isTrap(a) !== isTrap(d) || isTrap(b) !== isTrap(c) || isTrap(a) === isTrap(b),
				}),
			);
			const holds = (isTrap: IsTrap) => mayBeAlone(isTrap) || beside.some(other => isTrap(other) === isTrap(cell));
			return [{tiles: [cell, ...beside], holds}, ...blocks];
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

/** Whether all of some tiles can be reached from the first few, by steps among them. */
function areReached(floor: Floor, tiles: number[], from: number[], ways: number[][]): boolean {
	const reached = new Set(from);
	for (const cell of reached)
		for (const other of steps(floor, cell, ways)) if (tiles.includes(other)) reached.add(other);
	return reached.size === tiles.length;
}

export const hasWholeLaw = ({rules}: Floor) => rules.some(id => ['serpent', 'joined', 'outside'].includes(id));

/** What no local piece can see. For `joined` and `outside` it is the whole rule, and their pieces only follow from it. */
export function isWhole(floor: Floor, isTrap: IsTrap): boolean {
	if (!hasWholeLaw(floor)) return true;
	const body = floorTiles(floor).filter(isTrap);
	if (floor.rules.includes('joined')) return areReached(floor, body, body.slice(0, 1), ring);
	if (floor.rules.includes('outside')) {
		const safe = floorTiles(floor).filter(cell => !isTrap(cell));
		const rim = body.filter(cell => isOnEdge(floor, cell));
		return areReached(floor, safe, safe.slice(0, 1), compass) && areReached(floor, body, rim, compass);
	}
	const ends = body.filter(cell => steps(floor, cell, compass).filter(isTrap).length === 1);
	return areReached(floor, body, body.slice(0, 1), compass) && ends.length === 2;
}

export const isLawful = (floor: Floor, isTrap: IsTrap) =>
	(floor.width === floor.height || !floor.rules.includes('even')) &&
	lawPieces(floor, floorTiles(floor).filter(isTrap).length).every(({holds}) => holds(isTrap)) &&
	isWhole(floor, isTrap);

/** Whether a dealt room's numbers are those that its voice allows for its traps. */
export function showsRightly(room: Floor & {shown: readonly (number | null)[]; fog: readonly number[]}): boolean {
	const isTrap = (cell: number) => room.tiles[cell] === '*';
	if (room.shown.some((shown, cell) => (shown === null) !== (room.tiles[cell] !== '.'))) return false;
	const clues = floorTiles(room)
		.filter(cell => !isTrap(cell))
		.map(cell => ({cell, shown: room.shown[cell]!, truth: clueIn(room, cell).truth(isTrap)}));
	if (clues.some(({shown}) => shown < 0)) return false;
	const wrong = clues.filter(({shown, truth}) => shown !== truth);
	if (room.rules.includes('mimic')) return wrong.length === 1 && !room.fog.includes(wrong[0].cell);
	if (!room.rules.includes('cipher'))
		return clues.every(({cell, shown, truth}) => Math.abs(shown - truth) === Number(isUnder(room, cell, 'liar')));
	return clues.every(a => a.shown <= 8 && clues.every(b => (a.shown === b.shown) === (a.truth === b.truth)));
}
