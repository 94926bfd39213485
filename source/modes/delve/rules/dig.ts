/** The player's half of a move: a dig, and the hint that leads to one. */
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {mergeFindings, noFindings, seen} from '../../../board/rules/sight.js';
import {impliedAt} from '../../../room/chord.js';
import {coveredBy, roomCovers, roomNow, sightIn} from '../../../room/play.js';
import {flood} from '../../../solver/ruled/flood.js';
import {type Leap, rivalsOf} from '../../../solver/ruled/leaps/leaps.js';
import {shortestLeap} from '../../../solver/ruled/leaps/offers.js';
import {ifSettled} from '../../../solver/ruled/too-hard.js';
import {answer, perform} from './acts.js';
import {byMerit, cluesOf, type Option, optionsOf} from './blow.js';
import {leapsOn, reasonFor, settled} from './board.js';
import {relicsOf, termsOf} from './build.js';
import {catchUp, fell, isLastHead, isOnBoard, openAll, reveal, show} from './fight.js';
import type {Stance, Struck} from './ruleset.js';
import {facedIn, mend, type Refusal, type Scene, stanceOf, wound} from './scene.js';
import type {Fight} from './state.js';

const mostMissed = 6;

function countMove({run}: Scene, fight: Fight): void {
	fight.moves++;
	run.tally.moves++;
}

/** Keeps the best blow on the board, if the dig that is being made does less. */
function noteMissed(fight: Fight, [best]: readonly Option[], dug: Cell, made?: Option): void {
	if (!best || (made && (made.silences || byMerit(best, made) >= 0))) return;
	const would = best.silences ? 'kill' : best.parries && !made?.parries ? 'parry' : 'hit';
	const {cell, damage} = best;
	const missed = {
		play: facedIn(fight).play,
		move: fight.moves + 1,
		dug,
		dealt: made?.damage ?? 0,
		cell,
		damage,
		would,
	} as const;
	fight.missed = [...fight.missed, missed].slice(-mostMissed);
}

function grow(scene: Scene, stance: Stance, blow: Struck): void {
	const {rules, run, events} = scene;
	const relics = relicsOf(rules, run);
	const isFed = relics.some(({feeds}) => feeds);
	for (const [slot, held] of run.relics.entries()) {
		const {grows, mends, most = 0} = relics[slot] ?? {};
		const change = grows?.(blow, stance, held.count) ?? 0;
		const count = Math.max(0, Math.min(most, held.count + (isFed && change > 0 ? 2 * change : change)));
		if (grows && count !== held.count) {
			held.count = count;
			events.push({type: 'grew', relic: held.id, count});
		}
		mend(scene, mends?.(blow) ?? 0);
	}
}

function strike(scene: Scene, fight: Fight, stance: Stance, blow: Option): void {
	const {run, events} = scene;
	const {cell, leap, steps, damage, kills, isFree, heals} = blow;
	const {length, facts} = leap;
	const {foe, isLit} = fight.card;
	const head = facedIn(fight);
	head.health = Math.max(0, stance.health - damage);
	const reason = reasonFor(stance.board, leap, cell);
	events.push({
		type: 'blow',
		cell,
		clues: length,
		facts,
		steps,
		damage,
		health: [stance.health, head.health],
		isFree,
		reason,
	});
	reveal(scene, head, leap);
	if (!isFree) countMove(scene, fight);
	head.struck = [...head.struck, {cell, clues: cluesOf(leap)}];
	fight.blows = [...fight.blows, {length, damage, part: head.part}];
	fight.primed = [];
	run.tally.lengths = run.tally.lengths.map((count, index) => count + Number(index === length - shortestLeap));
	if (damage > (run.tally.best?.damage ?? 0)) run.tally.best = {damage, length, foe, depth: run.depth};

	const isLast = kills && isLastHead(fight, head);
	const spare = isLast ? damage - stance.health : 0;
	if (isLit) grow(scene, stance, {...blow, isLast, spare});
	if (heals > 0) perform(scene, fight, head, {kind: 'heal', amount: heals});
	if (kills) openAll(scene, head);
	if (kills && !isLast) events.push({type: 'broken', foe});
	if (isLast) fell(scene, fight);
	else answer(scene, fight, blow);
}

function springTrap(scene: Scene, fight: Fight, cell: Cell): void {
	const {rules, run, events} = scene;
	const head = facedIn(fight);
	const hearts = termsOf(rules, run).trapHearts;
	run.tally.traps++;
	events.push({type: 'trapped', cell, hearts});
	wound(scene, hearts, 'trap');
	if (run.status === 'alive') reveal(scene, head, {traps: [cell]});
	else head.play = {...head.play, status: 'lost', struck: cell};
}

/** A plain dig that was left to the player takes no move. The last of them marks the traps too. */
function digPlain(scene: Scene, fight: Fight, cells: readonly Cell[]): void {
	const head = facedIn(fight);
	const {play, pending} = head;
	const flooded = flood(roomNow(play), cells, coveredBy(play, 'open'));
	const [safe, left] = [true, false].map(is => pending.safe.filter(cell => flooded.includes(cell) === is));
	if (safe && left?.length) show(scene, head, [{...noFindings, safe}], {...pending, safe: left});
	else show(scene, head, [mergeFindings({...noFindings, safe: cells}, pending)]);
}

export function dig(scene: Scene, fight: Fight, cell: Cell): Refusal {
	const head = facedIn(fight);
	if (!isOnBoard(head, cell)) return 'That cell is off the board.';
	const name = cellName(head.play.room, cell);
	const tile = sightIn(head.play).tiles[cell];
	if (tile === seen.rock) return `${name} is solid rock.`;
	if (tile !== seen.hidden) return `${name} is ${tile === seen.trap ? 'a proven trap' : 'already open'}.`;
	if (head.play.cover[cell] === roomCovers.flag) return `${name} is flagged: remove the flag to dig it.`;
	if (head.pending.safe.includes(cell)) {
		digPlain(scene, fight, [cell]);
		return undefined;
	}

	catchUp(scene, head);
	const stance = stanceOf(scene, fight, head);
	const options = optionsOf(scene.rules, stance, leapsOn(head));
	const named = options.find(option => option.cell === cell);
	// No one can tell which of two equal proofs the player had in mind.
	const rivals = (named && ifSettled(() => rivalsOf(stance.board, named.leap, cell))) ?? [];
	const [blow] = [named ?? [], optionsOf(scene.rules, stance, rivals)].flat().sort(byMerit);
	noteMissed(fight, options, cell, blow);
	if (blow) {
		strike(scene, fight, stance, blow);
		return undefined;
	}
	countMove(scene, fight);
	if (head.play.room.tiles[cell] === '*') springTrap(scene, fight, cell);
	else {
		scene.run.tally.guesses++;
		scene.events.push({type: 'guessed', cell});
		reveal(scene, head, {safe: [cell]});
	}
	if (scene.run.status === 'alive') answer(scene, fight);
	return undefined;
}

/** Digs what a clue and the player's flags make safe: all of it where that is plain, and otherwise one tile. */
export function chord(scene: Scene, fight: Fight, cell: Cell): Refusal {
	const head = facedIn(fight);
	if (!isOnBoard(head, cell)) return 'That cell is off the board.';
	const implied = impliedAt(head.play, cell);
	const name = cellName(head.play.room, cell);
	if (typeof implied === 'string') return `${name} ${implied}.`;
	const [first] = implied.safe;
	if (first === undefined) return `${name} and your flags make no tile safe yet.`;
	if (!implied.safe.every(tile => head.pending.safe.includes(tile))) return dig(scene, fight, first);
	digPlain(scene, fight, implied.safe);
	return undefined;
}

/** Lights the facts of this leap until the board changes. */
export function light(scene: Scene, fight: Fight, {leap, cell}: Option, isHalved: boolean, isNamed = false): void {
	const head = facedIn(fight);
	head.lit = cell;
	if (isHalved) head.hinted = [...new Set([...head.hinted, ...leap.cells])];
	const reason = reasonFor(sightIn(head.play), leap, cell);
	scene.events.push({type: 'lit', facts: leap.facts, reason, isHalved, ...(isNamed && {stopper: cell})});
}

const stopsAct = ({wait}: Stance, {parries, silences}: Option): boolean => parries || (silences && wait === 1);

/** The best of the shortest proofs, as a hint would halve them; but among those that stop an act which is about to land. */
function worthHinting({rules}: Scene, stance: Stance, leaps: readonly Leap[]): Option | undefined {
	const halved = optionsOf(rules, {...stance, hinted: leaps.flatMap(({cells}) => cells)}, leaps);
	const stopping = halved.filter(option => stopsAct(stance, option));
	const pool = stopping.length > 0 ? stopping : halved;
	const shortest = Math.min(...pool.map(({leap}) => leap.length));
	const easy = pool.filter(({leap}) => leap.length <= shortest + 1);
	// One clue more is worth it only where the shortest proofs would do nothing.
	return easy.find(({leap, damage}) => leap.length === shortest && damage > 0) ?? easy[0];
}

/** First it lights a proof; then it makes that move, which strikes nothing but may parry. */
export function hint(scene: Scene, fight: Fight): Refusal {
	const head = facedIn(fight);
	catchUp(scene, head);
	const stance = stanceOf(scene, fight, head);
	const leaps = leapsOn(head);
	const options = optionsOf(scene.rules, stance, leaps);
	const lit = options.find(({cell}) => cell === head.lit);
	if (!lit) {
		const chosen = worthHinting(scene, stance, leaps);
		if (!chosen) return 'No tile is provably safe.';
		scene.run.tally.hints++;
		// The same facts may prove another tile, whose dig would let the act land.
		light(scene, fight, chosen, true, stopsAct(stance, chosen) && chosen.leap.safe.length > 1);
		return undefined;
	}
	noteMissed(fight, options, lit.cell);
	countMove(scene, fight);
	scene.events.push({type: 'explained', cell: lit.cell, reason: reasonFor(sightIn(settled(head)), lit.leap, lit.cell)});
	reveal(scene, head, lit.leap);
	answer(scene, fight, {parries: lit.parries});
	return undefined;
}
