/** How a fight begins, how its boards follow one another, and how it ends. */
import type {Cell} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {type Findings, noFindings} from '../../../board/rules/sight.js';
import {enterRoom} from '../../../room/play.js';
import {settled, together, truthOf, wavesFrom, withFindings} from './board.js';
import {actOf, foeOf, partOf, termsOf} from './build.js';
import {keyOf} from './cards.js';
import {aim} from './marks.js';
import {facedIn, isWaiting, offerRelic, type Refusal, type Scene} from './scene.js';
import type {Card, Fight, Head} from './state.js';

/** Shows these waves on a head's board. */
export function show(scene: Scene, head: Head, waves: readonly Findings[], pending = noFindings): void {
	head.play = withFindings(head.play, together(waves));
	head.pending = pending;
	const {fight} = scene.run;
	if (waves.length > 0 && fight && facedIn(fight) === head) scene.events.push({type: 'rippled', waves});
}

/** Makes the plain moves that were left to the player. */
export function catchUp(scene: Scene, head: Head): void {
	if (head.pending.safe.length > 0) show(scene, head, [head.pending]);
}

/** Opens and marks what has been found, and makes the plain moves that follow, or leaves them to the player. */
export function reveal(scene: Scene, head: Head, found?: Partial<Findings>): void {
	catchUp(scene, head);
	const waves = wavesFrom(head.play, found ?? {});
	const {safe, traps} = together(waves);
	const own = waves.slice(0, found ? 1 : 0);
	const plain = together(waves.slice(own.length));
	head.fresh = [...safe, ...traps];
	head.lit = undefined;
	if (scene.run.isByHand && plain.safe.length > 0) show(scene, head, own, plain);
	else show(scene, head, waves);
}

export function openAll(scene: Scene, head: Head): void {
	catchUp(scene, head);
	const rest = truthOf(settled(head));
	show(scene, head, rest.safe.length + rest.traps.length > 0 ? [rest] : []);
	Object.assign(head, {mark: undefined, nextMark: undefined, parry: undefined, lit: undefined});
}

function boardOf(room: RuledRoom) {
	const marks = {mark: undefined, nextMark: undefined, parry: undefined};
	return {play: enterRoom(room), pending: noFindings, fresh: [], struck: [], hinted: [], ...marks};
}

function dealt(scene: Scene, card: Card, part: number, boards: number): RuledRoom {
	return scene.rules.deal(keyOf(scene, scene.run.floor.at, card, part, boards));
}

function headOf(scene: Scene, card: Card, part: number, room = dealt(scene, card, part, 0)): Head {
	const {wait} = actOf(partOf(scene.rules, card, part), 0, termsOf(scene.rules, scene.run));
	return {part, health: card.parts[part]?.health ?? 1, acts: 0, wait, boards: 0, ...boardOf(room)};
}

function begin(scene: Scene, fight: Fight, head: Head): void {
	reveal(scene, head);
	// No blow has opened these.
	head.fresh = [];
	aim(scene, fight, head);
}

function turnTo({run, events}: Scene, fight: Fight, index: number): void {
	fight.facing = index;
	const {part, play} = facedIn(fight);
	run.floor.lastRules = play.room.rules;
	events.push({type: 'faced', foe: fight.card.foe, part, rules: play.room.rules});
}

/** The first board is dealt, unless one is given. */
export function startFight(scene: Scene, card: Card, room?: RuledRoom): void {
	const {rules, run} = scene;
	const parts = foeOf(rules, card.foe).hasHeads ? [...card.parts.keys()] : [0];
	const heads = parts.map(part => headOf(scene, card, part, part === 0 ? room : undefined));
	const fight = {card, heads, facing: 0, moves: 0, blows: [], primed: [], bitten: 0, stolen: 0, missed: []};
	run.fight = fight;
	run.met = [...run.met, ...card.newRules];
	run.floor.lastRules = facedIn(fight).play.room.rules;
	run.tally.fights++;
	if (card.isLit && card.kind !== 'den') run.floor.torch--;
	for (const head of heads) begin(scene, fight, head);
}

/** The foe keeps its wounds, and its clock. */
export function freshBoard(scene: Scene, fight: Fight): void {
	const head = facedIn(fight);
	head.boards++;
	Object.assign(head, boardOf(dealt(scene, fight.card, head.part, head.boards)));
	turnTo(scene, fight, fight.facing);
	begin(scene, fight, head);
}

export function onward(scene: Scene, fight: Fight): Refusal {
	if (!isWaiting(fight)) return 'This board is not finished.';
	const {health, part, acts, wait} = facedIn(fight);
	const living = fight.heads.findIndex(head => head.health > 0);
	if (health > 0) freshBoard(scene, fight);
	else if (living >= 0) turnTo(scene, fight, living);
	else {
		fight.heads = [{...headOf(scene, fight.card, part + 1), acts, wait}];
		turnTo(scene, fight, 0);
		begin(scene, fight, facedIn(fight));
	}
	return undefined;
}

export function face(scene: Scene, fight: Fight, index: number): Refusal {
	if (fight.heads.length === 1) return 'This foe has only one head.';
	const head = fight.heads[index];
	if (!head) return `The heads are numbered from 1 to ${fight.heads.length}.`;
	if (head.health === 0) return 'That head has fallen.';
	if (index === fight.facing) return 'You are facing that head already.';
	turnTo(scene, fight, index);
	return undefined;
}

/** Whether the fall of this head would be the foe's. */
export function isLastHead({heads, card}: Fight, head: Head): boolean {
	return heads.length > 1
		? heads.every(other => other === head || other.health === 0)
		: head.part === card.parts.length - 1;
}

export function fell(scene: Scene, fight: Fight): void {
	const {rules, run, events} = scene;
	const {card, stolen, bitten} = fight;
	fight.isWon = true;
	run.gold += card.bounty + stolen;
	run.tally.earned += card.bounty;
	run.tally.felled++;
	events.push({type: 'felled', foe: card.foe, gold: card.bounty + stolen});
	const {amuletDepth} = rules.numbers;
	if (card.kind === 'den' && bitten === 0 && run.depth <= amuletDepth)
		events.push({type: 'shard', shards: ++run.shards});
	if (card.kind === 'den' && run.depth === amuletDepth) {
		run.hasAmulet = true;
		events.push({type: 'amulet', isCrown: run.shards >= amuletDepth});
	}
	if (card.hasRelic) offerRelic(scene);
}

export function isOnBoard({play}: Head, cell: Cell | undefined): cell is Cell {
	return cell !== undefined && play.room.tiles[cell] !== undefined;
}
