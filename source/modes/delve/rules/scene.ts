import {sightIn} from '../../../room/play.js';
import {leapsOn, settled} from './board.js';
import {actOf, partOf, termsOf} from './build.js';
import type {Act, Ruleset, Stance} from './ruleset.js';
import type {Delve, Fight, Head} from './state.js';
import type {DelveEvent} from './turn.js';

export type Game = {readonly rules: Ruleset; readonly run: Delve};

/** A turn in the making. Its run is a copy, which the rules change in place and a refusal throws away. */
export type Scene = Game & {readonly events: DelveEvent[]};

/** Why a move cannot be made, as a sentence; undefined where it can, or was. */
export type Refusal = string | undefined;

/** Copies just the parts that may be assigned to, so that boards and plans stay shared. */
export function sceneOf(rules: Ruleset, run: Delve): Scene {
	const {relics, floor, fight, tally} = run;
	const copy = {...run, relics: relics.map(held => ({...held})), floor: {...floor}, tally: {...tally}};
	if (fight) copy.fight = {...fight, heads: fight.heads.map(head => ({...head}))};
	return {rules, run: {...copy, revision: rules.revision}, events: []};
}

export function livingFight({fight}: Delve): Fight | undefined {
	return fight?.isWon ? undefined : fight;
}

export function facedIn({heads, facing}: Fight): Head {
	return heads[facing] as Head;
}

/** The board is finished though the foe lives, and the next has not been asked for. */
export function isWaiting(fight: Fight): boolean {
	return !fight.isWon && facedIn(fight).play.status === 'won';
}

export function fullHealth({card}: Fight, {part}: Head): number {
	return card.parts[part]?.health ?? 1;
}

export function intentOf({rules, run}: Game, fight: Fight, head: Head, ahead = 0): Act {
	return actOf(partOf(rules, fight.card, head.part), head.acts + ahead, termsOf(rules, run));
}

export function stanceOf({rules, run}: Game, fight: Fight, head: Head, play = settled(head)): Stance {
	const {hero, rank, pacts, relics, tomes, hearts, gold} = run;
	const {card, blows, primed, bitten, stolen} = fight;
	const {part, health, acts, wait, mark, parry, fresh, struck, hinted} = head;
	return {
		...{hero, rank, pacts, relics, tomes, hearts, gold, card, blows, primed, bitten, stolen},
		...{part, health, acts, wait, mark, parry, fresh, struck, hinted},
		board: sightIn(play),
		terms: termsOf(rules, run),
		full: fullHealth(fight, head),
		shortest: leapsOn(head)[0]?.length ?? 0,
	};
}

export function wound({run}: Scene, hearts: number, killer: string): void {
	if (run.status !== 'alive') return;
	run.hearts = Math.max(0, run.hearts - hearts);
	if (run.hearts === 0) Object.assign(run, {status: 'dead', killer});
}

/** The hearts that so much healing would give. */
export function mendable({rules, run}: Game, hearts: number): number {
	return Math.max(0, Math.min(hearts, termsOf(rules, run).hearts - run.hearts));
}

export function mend(scene: Scene, most: number): void {
	const hearts = mendable(scene, most);
	scene.run.hearts += hearts;
	if (hearts > 0) scene.events.push({type: 'mended', hearts});
}

export function pay({run, events}: Scene, gold = 0): void {
	run.gold -= gold;
	if (gold > 0) events.push({type: 'paid', gold});
}

export function offerRelic({run, events}: Scene, picks = 1): void {
	run.picks += picks;
	if (picks > 0) events.push({type: 'offered'});
}
