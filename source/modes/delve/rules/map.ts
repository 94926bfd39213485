import {type Cell, cellsOf} from '../../../board/grid.js';
import {isRoom, passagesOf, patternAt, roomsOf, stepsBetween} from '../../../run/floors/plan.js';
import {freshWave, kindsAt, propagate, restrict, sureDoors} from '../../../run/floors/wave.js';
import {sidesOf} from '../../../run/sides.js';
import {counted, listed} from '../../../text/phrases.js';
import {termsOf} from './build.js';
import {fightsToDen, kindAt, legend, placings, shopWithin} from './floor.js';
import {type Game, livingFight} from './scene.js';
import {glimpseOf} from './see.js';
import type {DelveMap, DelveMapCell} from './sight.js';
import type {Floor} from './state.js';
import {obstacleToLeaving, roomsInReach} from './travel.js';

/** The wave as the player knows it. Nothing is read from the plan but rock, and what has been seen. */
function knownWave({plan, visited}: Floor, seen: ReadonlySet<Cell>) {
	const wave = freshWave(placings, plan, cell => isRoom(plan, cell));
	const isShopSeen = [...seen].some(room => kindAt(plan, room) === 'shop');
	for (const room of roomsOf(plan)) {
		const mayBeShop = !isShopSeen && stepsBetween(plan, plan.entrance, room) <= shopWithin;
		const mayBe = (id: string): boolean =>
			seen.has(room) ? id === kindAt(plan, room) : id !== 'den' && (id !== 'shop' || mayBeShop);
		restrict(wave, room, ({id}) => mayBe(id), visited.includes(room) ? 1 << patternAt(plan, room) : undefined);
	}
	propagate(wave);
	return wave;
}

/** Apart from the sight, because a large floor takes a while to work out. */
export function mapOf(game: Game): DelveMap {
	const {rules, run} = game;
	const {plan, at, visited} = run.floor;
	const {width, height, stairs} = plan;
	const seen = new Set([stairs, ...visited, ...visited.flatMap(room => passagesOf(plan, room).map(({to}) => to))]);
	const wave = knownWave(run.floor, seen);
	const fights = fightsToDen(plan, visited);
	const inReach = run.status !== 'alive' || obstacleToLeaving(run) ? [] : roomsInReach(run);
	const hallKind = termsOf(rules, run).champions > 0 ? 'champion' : 'hall';
	const cells = cellsOf(plan).map((room): DelveMapCell => {
		const place = {isPresent: room === at, isReachable: inReach.includes(room)};
		if (!isRoom(plan, room)) return {...place, state: 'rock', types: [], words: '', doors: []};
		const glimpse = seen.has(room) ? glimpseOf(game, room, fights) : undefined;
		const possible = new Set(kindsAt(wave, room).map(({id}) => (id === 'hall' ? hallKind : id)));
		const types = glimpse ? [glimpse.kind] : [...possible];
		const isOver = visited.includes(room) && !(room === at && livingFight(run));
		return {
			...{...place, types, glimpse, doors: sidesOf(sureDoors(wave, room))},
			state: isOver ? 'cleared' : glimpse ? 'seen' : 'unseen',
			words: glimpse?.name ?? (types.length <= 2 ? listed(types, 'or') : '?'),
		};
	});
	const left = fights.get(at) ?? 0;
	const way =
		left > 0
			? `The guardian of the stairs is ${counted(left, 'fight')} away.`
			: 'The way to the guardian of the stairs is open.';
	return {
		width,
		height,
		cells,
		present: at,
		stairs,
		legend,
		summary: visited.includes(stairs) ? 'You have found the stairs.' : way,
	};
}
