import {sightOf} from '../../source/board/rules/sight.js';
import {gradeLeap, leapsIn, rivalsOf} from '../../source/solver/ruled/leaps/leaps.js';
import {isProvable} from '../../source/solver/ruled/leaps/provable.js';
import {ripple} from '../../source/solver/ruled/leaps/ripple.js';
import {nameOf, randomRoom} from './checks.js';
import {floorTiles, isWhole} from './meanings.js';
import {factsIn, valuesFor} from './oracle.js';
import {printed} from './printed.js';

/** Tries every layout of the hidden tiles once. A set of facts then fits a layout or not, with no reasoning at all. */
function bruteForce(sight) {
	const hidden = floorTiles(sight).filter(cell => sight.tiles[cell] === '.');
	const local = factsIn(printed(sight));
	const pieces = local.filter(({name}) => name.startsWith('law'));
	const law = {
		name: 'law',
		judge: isTrap => (isWhole(sight, isTrap) && pieces.every(({judge}) => judge(isTrap) === 0) ? 0 : undefined),
	};
	const layouts = Array.from({length: 1 << hidden.length}, (_, layout) => layout);
	const trapsIn = layout => cell =>
		hidden.includes(cell) ? ((layout >> hidden.indexOf(cell)) & 1) === 1 : sight.tiles[cell] === '*';
	const speaksOfWhole = layouts.some(layout => !isWhole(sight, trapsIn(layout)));
	// What the screen shows of a secret is a fact that always comes free.
	const settled = sight.secrets.map(({unknown, values}) => ({unknown, judge: () => values[0]}));
	const facts = [...local, ...(speaksOfWhole ? [law] : [])]
		.map(fact => {
			const verdicts = layouts.map(layout => fact.judge(trapsIn(layout)));
			return {...fact, judge: layout => verdicts[layout]};
		})
		.filter(fact => fact.unknown !== undefined || layouts.some(layout => fact.judge(layout) === undefined));
	const fitting = (some, among = layouts) => among.filter(layout => valuesFor(sight, [...settled, ...some], layout));
	const having = (value, fits) => hidden.filter((_, at) => fits.every(layout => ((layout >> at) & 1) === value));

	/** For each tile that all the facts prove safe, the fewest that do; 6 for six or more. */
	const lengths = new Map(having(0, fitting(facts)).map(cell => [cell, 6]));
	const grow = (some, fits, from) => {
		for (const cell of having(0, fits)) lengths.set(cell, Math.min(lengths.get(cell), some.length));
		for (let at = from; at < facts.length && some.length + 1 < Math.max(...lengths.values()); at++) {
			grow([...some, facts[at]], fitting([...some, facts[at]], fits), at + 1);
		}
	};
	grow([], layouts, 0);
	const shownBy = named => {
		const fits = fitting(facts.filter(({name}) => named.map(nameOf).includes(name)));
		return {safe: having(0, fits), traps: having(1, fits)};
	};
	const plain = facts
		.filter(({name}) => name !== 'law')
		.flatMap(fact => [0, 1].flatMap(value => having(value, fitting([fact]))));
	return {hidden, lengths, shownBy, plain};
}

/** Plays a random room by its longest leaps, and holds each position against the brute force. */
export function checkLeaps(ids: string[], seed: string, hidden: number) {
	const room = randomRoom(ids, seed, hidden);
	const faults: string[] = [];
	const met: number[] = [];
	let {sight} = ripple(room, sightOf(room));
	const wasProvable = isProvable(room, sight);
	const expect = (what: string, found, wanted) => {
		if (JSON.stringify(found) === JSON.stringify(wanted)) return;
		faults.push(`${ids.join('+')}, seed ${seed}, ${sight.tiles}: ${what}: ${JSON.stringify({found, wanted})}`);
	};
	for (;;) {
		const {hidden, lengths, shownBy, plain} = bruteForce(sight);
		const leaps = leapsIn(sight);
		const wrong = [...sight.tiles].filter(
			(tile, cell) => tile !== '.' && (tile === '*') !== (room.tiles[cell] === '*'),
		);
		expect('tiles that the ripple got wrong', wrong, []);
		expect('plain moves left', plain, []);
		expect('the tiles on offer', leaps.flatMap(({cells}) => cells).sort(), [...lengths.keys()].sort());
		for (const {facts, safe, traps} of leaps) expect('what an offer proves', {safe, traps}, shownBy(facts));
		for (const cell of hidden) {
			const dig = gradeLeap(room, sight, cell, leaps);
			expect(`the dig at ${cell}`, dig.kind, room.tiles[cell] === '*' ? 'trap' : lengths.has(cell) ? 'leap' : 'guess');
			if (dig.kind !== 'leap') continue;
			const {length, facts} = dig.leap;
			const proves = some => shownBy(some).safe.includes(cell);
			met.push(length);
			expect(`the length at ${cell}`, length, Math.max(2, lengths.get(cell)));
			expect(`the facts named at ${cell}`, Math.max(2, Math.min(6, facts.length)), length);
			for (const {facts: others, safe, traps} of rivalsOf(sight, dig.leap, cell)) {
				expect(
					`a rival at ${cell}`,
					[others.length, proves(others), {safe, traps}],
					[facts.length, true, shownBy(others)],
				);
			}
			expect(`enough facts at ${cell}`, proves(facts), true);
			expect(
				`facts to spare at ${cell}`,
				facts.filter(fact => proves(facts.filter(other => other !== fact))),
				[],
			);
		}
		if (leaps.length === 0) break;
		sight = ripple(room, sight, leaps.at(-1)).sight;
	}
	expect('provable to its end', wasProvable, !sight.tiles.includes('.'));
	return {faults, lengths: met};
}
