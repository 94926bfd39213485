// Deals the rooms that source/modes/path/rooms/boards.ts lacks, and prints a line for each, to be added there.
// Usage: node scripts/run.js scripts/path/deal.ts SECONDS_A_ROOM [ID...]. A room that is named is dealt afresh.
// Of many deals to an order in orders.ts, it keeps the best by these criteria:
// - It is fair, and cannot be solved without its law or its totals.
// - Its leaps, and the facts in the longest, are as many as its place in the chapter asks, by the shortest proofs.
// - No proof takes WHY more than two steps for each of those facts.
// - No one move opens much of it, little is open on entry, and its leaps differ, and use its law.
// - It has a trait (traits.ts) that no other room of its chapter was chosen for.
import {cellsOf, distanceBetween} from '../../source/board/grid.js';
import {pick, type Random, randomFrom, sample} from '../../source/board/random.js';
import type {RuledRoom} from '../../source/board/rules/room.js';
import {boardText, readBoard} from '../../source/modes/path/rooms/board-text.js';
import {boards} from '../../source/modes/path/rooms/boards.js';
import {gradeRoom} from '../../source/room/graded.js';
import {orderFor} from '../../source/room/grades.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {flood} from '../../source/solver/ruled/flood.js';
import {ifSettled} from '../../source/solver/ruled/too-hard.js';
import {type Course, courseOf, longestIn, meritOf, mostStepsIn} from './course.js';
import {type Order, orders} from './orders.js';
import {traits} from './traits.js';

function classicRoom({side}: Order, random: Random): RuledRoom | undefined {
	const size = {width: side, height: side};
	const cells = cellsOf(size);
	const traps = sample(random, cells, Math.round(cells.length * 0.17) + random.below(3));
	const shown = cells.map(cell =>
		traps.includes(cell) ? null : traps.filter(trap => distanceBetween(size, cell, trap) < 2).length,
	);
	const zeros = cells.filter(cell => shown[cell] === 0);
	if (zeros.length === 0) return undefined;
	const tiles = shown.map(number => (number === null ? '*' : '.')).join('');
	const room = {...size, rules: ['plain'], tiles, shown, fog: [], lights: [pick(random, zeros)]};
	return {...room, open: flood(room, room.lights)};
}

function ruledRoom({rules, grade, side, outline = ''}: Order, random: Random): RuledRoom | undefined {
	const rock = [...outline.replaceAll('/', '')].flatMap((tile, cell) => (tile === '#' ? cell : []));
	const steps = 30_000 * side;
	const order = {
		...orderFor(rules.split('+'), grade),
		sizes: [{width: side, height: side}],
		eased: {},
		rock,
		steps,
		mostSteps: 2 * steps,
	};
	const {room, needsItsRules} = dealRoom(order, random);
	return needsItsRules ? room : undefined;
}

const beyond = (value: number, [least, most]: Order['leaps']): number => Math.max(0, least - value, value - most);

function scoreOf(order: Order, course: Course, grade: number): number {
	const miss =
		beyond(course.stands.length, order.leaps) +
		2 * beyond(longestIn(course), order.longest) +
		beyond(mostStepsIn(course), [0, 2 * order.longest[1]]) / 2 +
		beyond(grade, [order.grade, order.grade === 4 ? 5 : order.grade]) / 3;
	// A room of plain moves is better for each move that waits on the one before.
	return meritOf(course) - 3 * miss + (order.leaps[1] === 0 ? course.waves / 4 : 0);
}

const seconds = (): number => process.cpuUsage().user / 1e6;
const [allowed = '1', ...named] = process.argv.slice(2);

for (const [chapter, rooms] of Object.entries(orders)) {
	const ids = rooms.map((_, at) => `${chapter}-${at + 1}`);
	const had = ids.flatMap(id => (boards[id] && !named.includes(id) ? readBoard(boards[id]).trait : []));
	for (const [at, order] of rooms.entries()) {
		const id = ids[at] as string;
		if (!order || (named.length > 0 ? !named.includes(id) : id in boards)) continue;
		const wanted = Object.entries(traits).filter(([name, {worth}]) =>
			order.trait ? name === order.trait : worth > 0 && !had.includes(name),
		);
		let best: {score: number; room: RuledRoom; grade: number; trait: string} | undefined;
		let dealt = 0;
		for (const end = seconds() + (Number(allowed) * order.side ** 2) / 49; seconds() < end; dealt++) {
			const room = (order.isClassic ? classicRoom : ruledRoom)(order, randomFrom('path', id, dealt));
			const course = room && courseOf(room, order.isClassic ? order.leaps[1] : undefined);
			const graded = course && ifSettled(() => gradeRoom(room));
			if (!room || !course || !graded?.isFair) continue;
			const {grade} = graded;
			for (const [trait, {worth, holds}] of wanted) {
				const score = scoreOf(order, course, grade) + worth;
				if (score > (best?.score ?? -Infinity) && holds(course)) best = {score, room, grade, trait};
			}
		}
		if (best) had.push(best.trait);
		console.log(best ? `\t'${id}': '${boardText(best)}',` : `\t// ${id}: none`);
		console.error(`${id}: the best of ${dealt} scores ${best?.score.toFixed(1)}`);
	}
}
