import {type Cell, cellsOf} from '../../../board/grid.js';
import type {Explored} from '../../../run/floors/known.js';
import {knownRoom, knownWave, roomsBehind} from '../../../run/floors/known.js';
import {stepsBetween} from '../../../run/floors/plan.js';
import {kindsAt, propagate} from '../../../run/floors/wave.js';
import {counted, listed} from '../../../text/phrases.js';
import {termsOf} from './build.js';
import {fightsToDen, kindAt, legend, placings, shopWithin} from './floor.js';
import {type Game, livingFight} from './scene.js';
import {glimpseOf} from './see.js';
import type {DelveMap, DelveMapCell} from './sight.js';
import {obstacleToLeaving, roomsInReach} from './travel.js';

/** Apart from the sight, because a large floor takes a while to work out. */
export function mapOf(game: Game): DelveMap {
	const {rules, run} = game;
	const {plan, at, visited} = run.floor;
	const {width, height, stairs} = plan;
	const seen = new Set([stairs, ...visited, ...roomsBehind(plan, visited)]);
	const inReach = run.status !== 'alive' || obstacleToLeaving(run) ? [] : roomsInReach(run);
	const known: Explored = {
		plan,
		present: at,
		seen,
		showsDoors: room => visited.includes(room),
		isCleared: room => visited.includes(room) && !(room === at && livingFight(run)),
		isReachable: room => inReach.includes(room),
	};
	const isShopSeen = [...seen].some(room => kindAt(plan, room) === 'shop');
	const mayBeShop = (room: Cell): boolean => !isShopSeen && stepsBetween(plan, plan.entrance, room) <= shopWithin;
	const wave = knownWave(placings, known, (room, {id}) =>
		seen.has(room) ? id === kindAt(plan, room) : id !== 'den' && (id !== 'shop' || mayBeShop(room)),
	);
	propagate(wave);
	const fights = fightsToDen(plan, visited);
	const hallKind = termsOf(rules, run).champions > 0 ? 'champion' : 'hall';
	const cells = cellsOf(plan).map((room): DelveMapCell => {
		const glimpse = seen.has(room) ? glimpseOf(game, room, fights) : undefined;
		const possible = new Set(kindsAt(wave, room).map(({id}) => (id === 'hall' ? hallKind : id)));
		const types = glimpse ? [glimpse.kind] : [...possible];
		const words = glimpse?.name ?? (types.length <= 2 ? listed(types, 'or') : '?');
		return {...knownRoom(known, wave, room), types, glimpse, words};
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
