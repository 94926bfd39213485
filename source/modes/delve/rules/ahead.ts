/** Which boards a run may need next, so that they can be dealt while the player thinks. */
import type {Cell} from '../../../board/grid.js';
import {foeOf} from './build.js';
import {cardAt, keyOf, landsBelow} from './cards.js';
import {fightsToDen} from './floor.js';
import {wieldersOf} from './powers.js';
import type {BoardKey} from './ruleset.js';
import {facedIn, type Game, isWaiting, livingFight} from './scene.js';
import type {Fight, Land} from './state.js';
import {below, isAtStairs, obstacleToLeaving, roomsInReach} from './travel.js';
import type {DelveMove} from './turn.js';

export function keysAt(game: Game, room: Cell): BoardKey[] {
	const card = game.run.floor.visited.includes(room) ? undefined : cardAt(game, room);
	if (!card) return [];
	const parts = foeOf(game.rules, card.foe).hasHeads ? [...card.parts.keys()] : [0];
	return parts.map(part => keyOf(game, room, card, part));
}

function keysBelow(game: Game, land: Land): BoardKey[] {
	const run = below(game, land);
	return keysAt({...game, run}, run.floor.at);
}

function nextBoard(game: Game, fight: Fight): BoardKey[] {
	const {part, boards} = facedIn(fight);
	return [keyOf(game, game.run.floor.at, fight.card, part, boards + 1)];
}

function nextPhase(game: Game, fight: Fight): BoardKey[] {
	const part = facedIn(fight).part + 1;
	return fight.heads.length === 1 && part < fight.card.parts.length
		? [keyOf(game, game.run.floor.at, fight.card, part)]
		: [];
}

const redealers = (game: Game): string[] =>
	wieldersOf(game).flatMap(({id, power}) => (power.does === 'redeal' ? [id, power.id] : []));

/** The likeliest first. */
export function keysAhead(game: Game): BoardKey[] {
	const {run} = game;
	if (run.status !== 'alive') return [];
	const {plan, at, visited} = run.floor;
	const fight = livingFight(run);
	const fights = fightsToDen(plan, visited);
	const rooms = roomsInReach(run).sort((a, b) => (fights.get(a) ?? 0) - (fights.get(b) ?? 0));
	return [
		...(fight ? nextPhase(game, fight) : []),
		...(fight ? nextBoard(game, fight) : []),
		...(at === plan.stairs ? landsBelow(game).flatMap(land => keysBelow(game, land)) : []),
		...rooms.flatMap(room => keysAt(game, room)),
	];
}

/** Those that this move would deal. */
export function keysFor(game: Game, move: DelveMove): BoardKey[] {
	const {run} = game;
	const fight = livingFight(run);
	if (run.status !== 'alive') return [];
	if (fight && move.type === 'use') return redealers(game).includes(move.id) ? nextBoard(game, fight) : [];
	if (fight && move.type === 'onward' && isWaiting(fight)) {
		return (facedIn(fight).health > 0 ? nextBoard : nextPhase)(game, fight);
	}
	if (obstacleToLeaving(run)) return [];
	if (move.type === 'go') return roomsInReach(run).includes(move.room) ? keysAt(game, move.room) : [];
	const land = move.type === 'descend' && isAtStairs(run) ? landsBelow(game)[move.way] : undefined;
	return land ? keysBelow(game, land) : [];
}
