/** A stored delve. What the ruleset no longer has is lost or replaced, and the hero goes on. */

import * as v from 'valibot';
import {refusalOf} from '../../../board/rules/combine.js';
import {allRules} from '../../../board/rules/list.js';
import {largestRoomSide} from '../../../board/rules/room.js';
import {wholeNumber} from '../../../board/schema.js';
import {roomPlaySchema} from '../../../room/schema.js';
import {isRoom, rock} from '../../../run/floors/plan.js';
import {planSchema} from '../../../run/floors/schema.js';
import {depthRange, floorSizeRange} from '../../../run/settings.js';
import type {Ruleset} from './ruleset.js';
import {type Delve, type Fight, type Floor, type Held, roomKinds} from './state.js';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const idsOf = (things: readonly {readonly id: string}[]): string[] => things.map(({id}) => id);
const side = (): Schema<number> => wholeNumber(floorSizeRange.least, floorSizeRange.most);

function rulesSchema(): Schema<string[]> {
	const canCombine = (ids: string[]): boolean => !refusalOf(allRules.filter(({id}) => ids.includes(id)));
	return v.pipe(v.array(v.picklist(idsOf(allRules))), v.check(canCombine, 'the rules cannot share a room'));
}

function fitsBoards({heads, facing, card}: Fight): boolean {
	return (
		facing < heads.length &&
		heads.every(
			({part, health, pending, play: {room}}) =>
				health <= (card.parts[part]?.health ?? -1) &&
				pending.safe.every(cell => room.tiles[cell] === '.') &&
				pending.traps.every(cell => room.tiles[cell] === '*'),
		)
	);
}

function fightSchema(): Schema<Fight> {
	const count = wholeNumber();
	const cell = wholeNumber(0, largestRoomSide ** 2 - 1);
	const cells = v.array(cell);
	const mark = v.optional(v.object({kind: v.picklist(['row', 'column', 'clue', 'length']), index: cell}));
	const play = roomPlaySchema();
	const card = v.object({
		kind: v.picklist(['hall', 'champion', 'den']),
		foe: v.string(),
		parts: v.array(v.object({rules: rulesSchema(), health: wholeNumber(1)})),
		order: v.picklist(['first', 'gentle', 'usual', 'head']),
		bounty: count,
		...{hasRelic: v.boolean(), isLit: v.boolean(), newRules: v.array(v.string())},
	});
	const head = v.object({
		...{part: count, health: count, acts: count, wait: wholeNumber(1), mark, nextMark: mark, parry: mark},
		...{boards: count, play},
		pending: v.object({
			safe: cells,
			traps: cells,
			secrets: v.array(v.object({unknown: count, values: v.array(count)})),
		}),
		...{fresh: cells, struck: v.array(v.object({cell, clues: cells})), hinted: cells, lit: v.optional(cell)},
	});
	const would = v.picklist(['kill', 'parry', 'hit']);
	const fight: Schema<Fight> = v.object({
		...{card, heads: v.array(head), facing: count, moves: count},
		blows: v.array(v.object({length: count, damage: count, part: count})),
		...{primed: v.array(v.string()), bitten: count, stolen: count},
		missed: v.array(v.object({play, move: count, dug: cell, dealt: count, cell, damage: count, would})),
		isWon: v.optional(v.boolean()),
	});
	return v.pipe(fight, v.check(fitsBoards, 'the foe does not fit its boards'));
}

function fitsPlan({plan, at, visited}: Floor): boolean {
	return plan.kinds[plan.stairs] === 'den' && visited.includes(at) && visited.every(room => isRoom(plan, room));
}

export function schemaOf(rules: Ruleset): Schema<Delve> {
	const count = wholeNumber();
	const ids = v.array(v.string());
	const [relicIds, pactIds] = [idsOf(rules.relics), idsOf(rules.pacts)];
	const known = (among: string[]): Schema<string[]> =>
		v.pipe(
			ids,
			v.filterItems(id => among.includes(id)),
		);
	const held = (among: string[]): Schema<Held[]> =>
		v.pipe(
			v.array(v.object({id: v.string(), count})),
			v.filterItems(({id}) => among.includes(id)),
		);
	const plan = planSchema(v.array(v.picklist([...roomKinds, rock])));
	const floor: Schema<Floor> = v.object({
		...{plan, at: count, visited: v.array(count), torch: count, lastRules: ids, stock: known(relicIds)},
		bought: v.array(v.object({room: count, id: v.string()})),
		used: ids,
	});
	const land = v.object({biome: v.string(), guardian: v.string(), rule: v.picklist(idsOf(allRules))});
	return v.object({
		mode: v.literal('delve'),
		...{revision: count, id: v.string(), seed: v.string(), daily: v.optional(v.string()), isPractice: v.boolean()},
		...{floorSize: side(), hero: v.string(), rank: count, pacts: known(pactIds)},
		relics: held(relicIds),
		tomes: held(idsOf(rules.tomes)),
		isByHand: v.boolean(),
		status: v.picklist(['alive', 'dead', 'abandoned']),
		killer: v.optional(v.string()),
		depth: wholeNumber(depthRange.least, depthRange.most),
		...{hearts: count, gold: count, shards: wholeNumber(0, 99), hasAmulet: v.boolean(), picks: count, picked: count},
		lands: v.pipe(v.array(land), v.nonEmpty()),
		met: ids,
		floor: v.pipe(floor, v.check(fitsPlan, 'the rooms do not fit the floor')),
		fight: v.optional(fightSchema()),
		tally: v.object({
			...{fights: count, felled: count, moves: count, earned: count, hints: count, guesses: count, traps: count},
			...{parries: count, lengths: v.array(count)},
			best: v.optional(v.object({damage: count, length: count, foe: v.string(), depth: count})),
		}),
	});
}
