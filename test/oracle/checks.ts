import {randomFrom, sample} from '../../source/board/random.js';
import {rulesOf} from '../../source/board/rules/combine.js';
import {readingOf} from '../../source/board/rules/room.js';
import {maskOf} from '../../source/board/rules/shape.js';
import {sightOf} from '../../source/board/rules/sight.js';
import {hintIn} from '../../source/room/hint.js';
import {enterRoom} from '../../source/room/play.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {findingsOf, gradeDig} from '../../source/solver/ruled/prove.js';
import {orderOf} from '../ruled/orders.js';
import {floorTiles, isLawful, showsRightly} from './meanings.js';
import {factsIn, gradesIn, settledBy} from './oracle.js';
import {printed} from './printed.js';

// Each check holds the solver or the dealer against the oracle, and gives a sentence for each disagreement.

export type Trial = {faults: string[]; grades: string[]};

const rowsOf = ({width, tiles}) => tiles.match(new RegExp(`.{${width}}`, 'g')).join('/');

/** A lawful room with random tiles open, fair or not, and no more than so many hidden. */
export function randomRoom(ids: string[], seed: string, hidden: number) {
	const random = randomFrom('position', ids.join('+'), seed);
	const rules = rulesOf(ids);
	const size = {width: 4 + random.below(ids.includes('even') ? 1 : 2), height: 4};
	const cells = Array.from({length: size.width * size.height}, (_, cell) => cell);
	// Two rocks could shut a corner off, and leave no room that is one cave.
	const rock = sample(random, cells, random.below(ids.includes('outside') ? 2 : 3));
	const shape = {...size, tiles: cells.map(cell => (rock.includes(cell) ? '#' : '.')).join('')};
	const floor = cells.filter(cell => !rock.includes(cell));
	const count = 3 + random.below(ids.some(id => ['even', 'outside', 'runs'].includes(id)) ? 5 : 3);
	const traps = rules.law?.lay(shape, count, random) ?? sample(random, floor, count);
	const safe = floor.filter(cell => !traps.includes(cell));
	const open = sample(random, safe, Math.max(1, floor.length - hidden));
	const fog = rules.fogShare > 0 ? sample(random, safe, 3) : [];
	const truths = safe.map(cell => {
		const {tiles, form} = readingOf(rules, shape, cell);
		const measure = rules.voice.measure(
			form,
			maskOf(
				tiles,
				cells.map(other => Number(traps.includes(other))),
			),
		);
		return {cell, measure, most: tiles.length, isFogged: fog.includes(cell)};
	});
	const numbers = rules.voice.disguise?.(shape, random)(truths) ?? truths.map(({measure}) => measure);
	const tiles = cells.map(cell => (traps.includes(cell) ? '*' : shape.tiles[cell])).join('');
	return {
		...size,
		rules: rules.ids,
		tiles,
		shown: cells.map(cell => numbers[safe.indexOf(cell)] ?? null),
		fog,
		lights: open,
		open,
	};
}

/** The oracle's name for one of the solver's facts. */
export const nameOf = ({kind, cell, index, tiles}) =>
	kind === 'piece' ? `law ${tiles.toSorted((a, b) => a - b)}` : `${kind} ${cell ?? index ?? ''}`.trim();

/** Whether the named facts alone, with the sight's open and marked tiles, prove the cell safe. */
function isProvenBy(sight, facts, cell: number): boolean {
	const names = facts.map(nameOf);
	const hasLaw = names.includes('law');
	const named = factsIn(printed(sight)).filter(({name}) => names.includes(name) || (hasLaw && name.startsWith('law')));
	return settledBy(sight, named, hasLaw)[cell] === 's';
}

/** The same safe tiles, the same grade for each dig, and proofs and a hint whose facts are enough. */
export function checkPosition(ids: string[], seed: string, hidden: number): Trial {
	const room = randomRoom(ids, seed, hidden);
	const sight = sightOf(room);
	const faults: string[] = [];
	const fault = (text: string) => faults.push(`${ids.join('+')}, seed ${seed}, ${rowsOf(room)}: ${text}`);
	if (!showsRightly(printed(room)) || !isLawful(room, cell => room.tiles[cell] === '*'))
		fault('the room breaks its rules');
	const grades = gradesIn(printed(sight));
	for (const [cell, grade] of grades) {
		const proof = gradeDig(sight, cell);
		if (proof.grade !== grade) fault(`tile ${cell} is graded ${proof.grade}, not ${grade}`);
		else if (grade !== 'guess' && !isProvenBy(sight, proof.facts, cell))
			fault(`the facts for tile ${cell} are too few`);
	}
	const safe = [...grades].flatMap(([cell, grade]) => (grade === 'guess' ? [] : [cell]));
	const found = findingsOf(sight, 'deep').safe;
	if (String(found) !== String(safe)) fault(`the safe tiles are ${safe}, not ${found}`);
	const {cell, facts} = hintIn(enterRoom(room), 0, 2);
	if (cell === undefined ? safe.length > 0 : !isProvenBy(sight, facts, cell)) fault(`the hint at ${cell} is unproven`);
	return {faults, grades: [...grades.values()]};
}

/** Whether the oracle clears a room from its open tiles, with only the facts that pass. */
function isSolvable(room, passes: (name: string) => boolean): boolean {
	const open = new Set<number>(room.open);
	for (let before = -1; open.size > before; ) {
		before = open.size;
		const sight = printed(sightOf(room, open));
		const settled = settledBy(
			sight,
			factsIn(sight).filter(({name}) => passes(name)),
			passes('law'),
		);
		for (const cell of floorTiles(room)) if (settled[cell] === 's') open.add(cell);
	}
	return floorTiles(room).every(cell => open.has(cell) === (room.tiles[cell] === '.'));
}

/** A dealt room keeps its law, shows the right numbers and is fair; one that meets its order needs its law and totals. */
export function checkDeal(ids: string[], seed: string, size: {width: number; height: number}, steps: number) {
	const shape = ids.includes('even') ? {...size, height: size.width} : size;
	const {room, meetsOrder} = dealRoom(orderOf({rules: ids, grade: 1, size: shape, steps}), randomFrom('deal', seed));
	const checks = {
		'breaks its law': () => !isLawful(room, cell => room.tiles[cell] === '*'),
		'shows a wrong number': () => !showsRightly(printed(room)),
		'is not fair': () => !isSolvable(room, () => true),
		'does not need its law': () =>
			meetsOrder && !!rulesOf(ids).law && isSolvable(room, name => !name.startsWith('law')),
		'does not need its totals': () =>
			meetsOrder && ids.includes('totals') && isSolvable(room, name => !/^(row|column)/.test(name)),
	};
	const failed = Object.entries(checks).filter(([, fails]) => fails());
	return {
		faults: failed.map(([text]) => `${ids.join('+')}, seed ${seed}, ${rowsOf(room)}: the room ${text}`),
		meetsOrder,
	};
}
