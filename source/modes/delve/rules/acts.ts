/** The foe's half of a move. */
import type {Cell} from '../../../board/grid.js';
import {buried, leapsOn, settled} from './board.js';
import {roundedUp} from './build.js';
import {catchUp, openAll} from './fight.js';
import {aim} from './marks.js';
import type {Act} from './ruleset.js';
import {facedIn, fullHealth, intentOf, type Scene, wound} from './scene.js';
import type {Fight, Head} from './state.js';

type Outcome = {readonly amount: number; readonly cell?: Cell};

function outcomeOf(scene: Scene, fight: Fight, head: Head, {kind, amount}: Pick<Act, 'kind' | 'amount'>): Outcome {
	const {run} = scene;
	switch (kind) {
		case 'bite':
			fight.bitten += amount;
			wound(scene, amount, fight.card.foe);
			return {amount};
		case 'steal': {
			const gold = Math.min(amount, run.gold);
			run.gold -= gold;
			fight.stolen += gold;
			return {amount: gold};
		}
		case 'snuff': {
			const torch = Math.min(amount, run.floor.torch);
			run.floor.torch -= torch;
			return {amount: torch};
		}
		case 'heal': {
			const healed = head.health > 0 ? Math.min(amount, fullHealth(fight, head) - head.health) : 0;
			head.health += healed;
			return {amount: healed};
		}
		case 'bury': {
			const cell = head.parry?.index;
			if (cell === undefined || head.play.status !== 'playing' || !buried(settled(head), cell)) return {amount: 0};
			// The plain moves that are left to the player may need this clue.
			catchUp(scene, head);
			head.play = buried(head.play, cell) ?? head.play;
			head.lit = undefined;
			return {amount: 1, cell};
		}
	}
}

/** The amount of an act in the foe's own measure: a healing is in health. */
export function amountOf({kind, amount}: Act, full: number): number {
	return kind === 'heal' ? roundedUp((full * amount) / 100) : amount;
}

export function perform(scene: Scene, fight: Fight, head: Head, act: Pick<Act, 'kind' | 'amount'>): void {
	const outcome = outcomeOf(scene, fight, head, act);
	scene.events.push({type: 'acted', foe: fight.card.foe, head: fight.heads.indexOf(head), act: act.kind, ...outcome});
}

function tick(scene: Scene, fight: Fight, head: Head, isParried: boolean): void {
	if (--head.wait > 0) return;
	const act = intentOf(scene, fight, head);
	if (isParried) {
		scene.run.tally.parries++;
		scene.events.push({type: 'parried', foe: fight.card.foe, act: act.kind});
	} else perform(scene, fight, head, {kind: act.kind, amount: amountOf(act, fullHealth(fight, head))});
	head.acts++;
	head.wait = intentOf(scene, fight, head).wait;
	head.parry = undefined;
}

/** A board with no leap left is opened, and its foe goes on to another. Gives whether it was. */
export function runOut(scene: Scene, fight: Fight): boolean {
	const head = facedIn(fight);
	if (head.health <= 0 || leapsOn(head).length > 0) return false;
	openAll(scene, head);
	scene.events.push({type: 'spent', foe: fight.card.foe});
	return true;
}

/** What follows a dig that the foe has outlived. */
export function answer(scene: Scene, fight: Fight, {isFree = false, parries = false} = {}): void {
	const {run} = scene;
	const faced = facedIn(fight);
	runOut(scene, fight);
	for (const head of fight.heads) {
		const isParried = parries && head === faced;
		// A fallen head is still, but a guardian's clock runs on between its phases.
		const isStill = head.health === 0 && fight.heads.length > 1;
		// A free blow that parries still ends the act, or the parry would be for nothing.
		if (!isStill && run.status === 'alive' && (!isFree || isParried)) tick(scene, fight, head, isParried);
		if (head.health > 0 && leapsOn(head).length > 0) aim(scene, fight, head, head === faced);
	}
}
