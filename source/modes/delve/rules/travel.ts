import type {Cell} from '../../../board/grid.js';
import {walksFrom} from '../../../run/floors/plan.js';
import {termsOf} from './build.js';
import {cardAt, landsBelow} from './cards.js';
import {startFight} from './fight.js';
import {kindAt, layFloor} from './floor.js';
import {type Game, livingFight, type Refusal, type Scene} from './scene.js';
import type {Delve, Floor, Land} from './state.js';
import {drawRelics} from './trade.js';

/** The other rooms that can be walked to through those that are over, nearest first. */
export function roomsInReach({floor: {plan, at, visited}}: Delve): Cell[] {
	return [...walksFrom(plan, at, room => visited.includes(room)).keys()].slice(1);
}

export function obstacleToLeaving(run: Delve): Refusal {
	if (livingFight(run)) return 'The doors stay shut while the foe lives.';
	return run.picks > 0 ? 'A relic is on offer: take one, or pass.' : undefined;
}

export function enter(scene: Scene, room: Cell): void {
	const {rules, run, events} = scene;
	const {floor} = run;
	const isNew = !floor.visited.includes(room);
	const card = isNew ? cardAt(scene, room) : undefined;
	const kind = card?.kind ?? kindAt(floor.plan, room);
	floor.at = room;
	run.fight = undefined;
	if (isNew) floor.visited = [...floor.visited, room];
	if (isNew && kind === 'shop') {
		floor.stock = drawRelics(scene, rules.numbers.counts.stock, 'shop', run.depth).map(({id}) => id);
	}
	events.push({type: 'entered', kind, card});
	if (card) startFight(scene, card);
}

export function go(scene: Scene, room: Cell): Refusal {
	const {run} = scene;
	const obstacle = obstacleToLeaving(run);
	if (obstacle) return obstacle;
	if (room === run.floor.at) return 'You are there already.';
	if (!roomsInReach(run).includes(room)) return 'No open way leads there.';
	enter(scene, room);
	return undefined;
}

/** A floor that has not been entered yet. */
export function floorOf({rules, run}: Pick<Game, 'rules'> & {readonly run: Omit<Delve, 'floor'>}): Floor {
	const plan = layFloor(run.seed, run.depth, run.floorSize);
	const {torch} = termsOf(rules, run);
	return {plan, at: plan.entrance, visited: [], torch, lastRules: [], stock: [], bought: [], used: []};
}

/** The run at the door of the next floor's first room. */
export function below({rules, run}: Game, land: Land): Delve {
	const deeper = {...run, depth: run.depth + 1, lands: [...run.lands, land]};
	return {...deeper, floor: floorOf({rules, run: deeper})};
}

export function isAtStairs(run: Delve): boolean {
	return run.floor.at === run.floor.plan.stairs && !livingFight(run);
}

export function descend(scene: Scene, way: number): Refusal {
	const {run, events} = scene;
	if (!isAtStairs(run)) return 'The stairs are behind the guardian.';
	const lands = landsBelow(scene);
	const land = lands[way];
	const obstacle = obstacleToLeaving(run);
	if (obstacle || !land) return obstacle ?? `The ways down are numbered from 1 to ${lands.length}.`;
	Object.assign(run, below(scene, land));
	events.push({type: 'descended', depth: run.depth, land});
	enter(scene, run.floor.at);
	return undefined;
}
