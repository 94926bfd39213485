import {cellName} from '../../../board/coordinates.js';
import {type Cell, centreOf, type Point, pointOf} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {printLine} from '../../../cli/output.js';
import {roomLines, roomRecord} from '../../../room/print.js';
import {passagesOf, roomsOf} from '../../../run/floors/plan.js';
import {planLines} from '../../../run/floors/print.js';
import {byId, foeOf} from '../rules/build.js';
import {cardAt, keyOf, landOf, landsBelow} from '../rules/cards.js';
import {kindAt} from '../rules/floor.js';
import {type Card, type Delve, type DelveOptions, type Land, ruleset as rules} from '../rules/index.js';
import {threshold} from '../rules/start.js';
import {floorOf} from '../rules/travel.js';
import {cardText, foeName, prizeText, traitsText} from '../rules/words.js';

export type GenerateDelveOptions = DelveOptions & {
	/** The first floor printed. */
	readonly depth: number;
	readonly count: number;
	readonly json: boolean;
};

/** `boards` has the first of each phase or head. */
type Dealt = {readonly at: Cell; readonly card?: Card | undefined; readonly boards: readonly RuledRoom[]};

const letters: Readonly<Record<string, string>> = {hall: 'H', champion: 'C', shop: '$', shrine: 'S', den: '>'};
/** No run comes so deep, so the floors further above need not be worked out. */
const floorsFollowed = 1000;

/** The run on a floor, had it always taken the first way down. */
function runOn(start: Delve, depth: number): Delve {
	const lands: Land[] = Array(Math.max(1, depth - floorsFollowed)).fill(landOf(start));
	while (lands.length < depth) lands.push(landsBelow({rules, run: {...start, lands}})[0] as Land);
	const run = {...start, depth, lands, met: lands.slice(-floorsFollowed, -1).map(({rule}) => rule)};
	return {...run, floor: floorOf({rules, run})};
}

/** A room's rules depend on those of the fight before, so each is dealt as it is met by the shortest walk, in the light. */
function dealtRooms(start: Delve): Dealt[] {
	const {plan} = start.floor;
	const walks = new Map([[plan.entrance, start]]);
	const rooms = new Map<Cell, Dealt>();
	for (const [at, run] of walks) {
		const card = cardAt({rules, run}, at);
		const boards = card?.parts.map((_, part) => rules.deal(keyOf({rules, run}, at, card, part))) ?? [];
		rooms.set(at, {at, card, boards});
		const floor = {...run.floor, lastRules: boards.at(-1)?.rules ?? run.floor.lastRules};
		const after = {...run, floor, met: [...run.met, ...(card?.newRules ?? [])]};
		for (const {to} of passagesOf(plan, at)) if (!walks.has(to)) walks.set(to, after);
	}
	return roomsOf(plan).flatMap(at => rooms.get(at) ?? []);
}

const doorsOf = ({floor}: Delve, at: Cell): string =>
	passagesOf(floor.plan, at)
		.map(({side}) => side)
		.join('');

/** The offsets that a clue in the middle of a room counts. */
function neighboursUnder(ids: readonly string[]): readonly Point[] {
	const size = {width: 9, height: 9};
	const [left, top] = pointOf(size, centreOf(size));
	const around = rulesOf(ids).reach.around(size, centreOf(size));
	return around.map(cell => [pointOf(size, cell)[0] - left, pointOf(size, cell)[1] - top]);
}

function fightRecord(card: Card, boards: readonly RuledRoom[]): object {
	const foe = foeOf(rules, card.foe);
	const records = boards.map(board => ({...roomRecord(board), neighbours: neighboursUnder(board.rules)}));
	const health = card.parts.reduce((sum, part) => sum + part.health, 0);
	return {
		...records[0],
		foe: {id: foe.id, name: foeName(rules, card), health, trait: traitsText(foe, card)},
		reward: prizeText(card),
		...(card.kind === 'den' && {guardian: foe.id}),
		...(records.length > 1 && {
			heads: records.map((record, part) => ({corner: [0, 0], ...record, health: card.parts[part]?.health})),
		}),
	};
}

function floorRecord(run: Delve): object {
	const {plan} = run.floor;
	const rooms = dealtRooms(run).map(({at, card, boards}) => ({
		at: pointOf(plan, at),
		kind: at === plan.stairs ? 'stairs' : (card?.kind ?? kindAt(plan, at)),
		doors: doorsOf(run, at),
		...(card && fightRecord(card, boards)),
	}));
	return {depth: run.depth, biome: landOf(run).biome, entrance: pointOf(plan, plan.entrance), rooms};
}

function floorText(run: Delve): string {
	const {plan} = run.floor;
	const ends = `entrance ${cellName(plan, plan.entrance)}, stairs ${cellName(plan, plan.stairs)}`;
	const rooms = dealtRooms(run).flatMap(({at, card, boards}) => [
		'',
		`${cellName(plan, at)}: ${card ? foeName(rules, card) : kindAt(plan, at)}, doors ${doorsOf(run, at)}`,
		...(card ? [cardText(rules, card)] : []),
		...boards.flatMap((board, part) => [...(part > 0 ? [''] : []), ...roomLines(board)]),
	]);
	const map = planLines(plan, cell => letters[kindAt(plan, cell)] ?? kindAt(plan, cell));
	return [`Floor ${run.depth}, ${byId(rules.biomes, landOf(run).biome).name}: ${ends}`, ...map, ...rooms].join('\n');
}

export function runGenerateDelve({depth: first, count, json, ...options}: GenerateDelveOptions): void {
	const start = threshold(rules, options).run;
	for (let depth = first; depth < first + count; depth++) {
		const run = runOn(start, depth);
		printLine(json ? JSON.stringify(floorRecord(run)) : (depth > first ? '\n' : '') + floorText(run));
	}
}
