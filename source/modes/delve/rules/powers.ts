/** The moves that a hero or a relic gives. */
import {cellName} from '../../../board/coordinates.js';
import {type Cell, pointOf} from '../../../board/grid.js';
import {withTotal} from '../../../room/gifts.js';
import {type RoomPlay, sightIn} from '../../../room/play.js';
import {counted} from '../../../text/phrases.js';
import {runOut} from './acts.js';
import {optionsOf} from './blow.js';
import {buried, leapsOn, truthOf} from './board.js';
import {holdingsOf, termsOf} from './build.js';
import {light} from './dig.js';
import {catchUp, freshBoard, isOnBoard, reveal} from './fight.js';
import {aim} from './marks.js';
import type {Piece, Power} from './ruleset.js';
import {facedIn, type Game, isWaiting, livingFight, pay, type Refusal, type Scene, stanceOf} from './scene.js';
import type {Delve, Fight, Head} from './state.js';

export type Wielder = Piece & {readonly power: Power};

export function wieldersOf({rules, run}: Game): Wielder[] {
	return holdingsOf(rules, run).flatMap(({piece}) => (piece.power ? {...piece, power: piece.power} : []));
}

export function isAimed({uncovers, does}: Power): boolean {
	return !!uncovers || does === 'wipe' || does === 'totals';
}

export function usesLeft({floor}: Delve, {id, power}: Pick<Wielder, 'id' | 'power'>): number {
	return power.uses - floor.used.filter(used => used === id).length;
}

/** Why a power cannot be used now, wherever it is aimed. */
export function obstacleToUsing(game: Game, wielder: Wielder): Refusal {
	const {rules, run} = game;
	const {name, gold = 0, hearts = 0, next} = wielder.power;
	const fight = livingFight(run);
	if (termsOf(rules, run).noPowers > 0) return 'Your pact forbids every ability.';
	if (usesLeft(run, wielder) <= 0) return `${name} is used up until the next floor.`;
	if (!fight || isWaiting(fight)) return `${name} needs a foe on a board.`;
	if (next && fight.primed.includes(wielder.id)) return `${name} already waits for your next blow.`;
	if (run.gold < gold) return `${name} costs ${gold} gold, and you have ${run.gold}.`;
	return run.hearts > hearts ? undefined : `${name} costs ${counted(hearts, 'heart')}, and your last is not for sale.`;
}

/** Why a power cannot be aimed at a tile. It tells nothing of what is hidden there, so a screen may ask of every tile. */
export function obstacleToAiming(play: RoomPlay, power: Power, cell: Cell): Refusal {
	const name = cellName(play.room, cell);
	const [x, y] = pointOf(play.room, cell);
	const {shown, rowTotals, columnTotals} = sightIn(play);
	if (power.does === 'totals')
		return rowTotals[y] === null || columnTotals[x] === null
			? undefined
			: `Both totals of ${name} are on show already.`;
	if (power.does === 'wipe') {
		if (shown[cell] === null) return `${name} shows no clue to rub out.`;
		return buried(play, cell) ? undefined : `The board could not be proven without the clue at ${name}.`;
	}
	const {safe, traps} = truthOf(play, power.uncovers?.(cell, play.room));
	return safe.length + traps.length > 0 ? undefined : `${power.name} would find nothing hidden at ${name}.`;
}

/** What an aimed power does to the board. */
function aimAt(scene: Scene, head: Head, power: Power, cell: Cell): void {
	const {play, fresh} = head;
	const [x, y] = pointOf(play.room, cell);
	if (power.does === 'wipe') {
		head.play = buried(play, cell) ?? play;
		head.lit = undefined;
	} else if (power.does === 'totals') {
		head.play = withTotal(withTotal(play, 'rows', y), 'columns', x);
		reveal(scene, head);
	} else reveal(scene, head, truthOf(play, power.uncovers?.(cell, play.room)));
	// Only a dig's ripple counts for the next blow.
	head.fresh = fresh;
}

function wield(scene: Scene, fight: Fight, {id, power}: Wielder, cell: Cell | undefined): Refusal {
	const head = facedIn(fight);
	catchUp(scene, head);
	let isPrimed = power.next !== undefined;
	if (isAimed(power)) {
		if (!isOnBoard(head, cell)) return `${power.name} needs a tile of the board to aim at.`;
		if (power.needsTrap && head.play.room.tiles[cell] !== '*') isPrimed = false;
		const refusal = obstacleToAiming(head.play, power, cell);
		if (refusal) return refusal;
		aimAt(scene, head, power, cell);
	}
	if (isPrimed) fight.primed = [...fight.primed, id];
	if (power.does === 'redeal') freshBoard(scene, fight);
	head.wait += power.delays ?? 0;
	if (runOut(scene, fight)) return undefined;
	aim(scene, fight, head);
	const [best] = power.does === 'dowse' ? optionsOf(scene.rules, stanceOf(scene, fight, head), leapsOn(head)) : [];
	if (best) light(scene, fight, best, false);
	return undefined;
}

export function use(scene: Scene, id: string, cell: Cell | undefined): Refusal {
	const {run, events} = scene;
	const wielder = wieldersOf(scene).find(each => each.id === id || each.power.id === id);
	if (!wielder) return 'You have no such power.';
	const obstacle = obstacleToUsing(scene, wielder);
	if (obstacle) return obstacle;
	const {gold, hearts = 0} = wielder.power;
	events.push({type: 'used', id: wielder.id, cell});
	pay(scene, gold);
	run.hearts -= hearts;
	run.floor.used = [...run.floor.used, wielder.id];
	return run.fight && wield(scene, run.fight, wielder, cell);
}
