/** How `clever` fights. */
import {type Cell, cellsOf, pointOf} from '../../../board/grid.js';
import {seen} from '../../../board/rules/sight.js';
import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import {cluesOf} from '../rules/blow.js';
import {leapsOf} from '../rules/board.js';
import {byId} from '../rules/build.js';
import {
	blowsOf,
	type DelveMove,
	type DelveSight,
	type FightSight,
	type HeadSight,
	type Option,
	type Power,
	type Stance,
	type Struck,
} from '../rules/index.js';
import {bestOf, isFirstTry, type Mind} from './mind.js';

/** A blow is scored in shares of the foe's health. These are what else it may bring, in that measure. */
const worth = {kill: 2, phase: 0.15, heart: 1.2, otherAct: 0.15, freeMove: 0.3, growth: 2.5};

type Plan = {readonly head: HeadSight; readonly leaps: readonly Leap[]; readonly blow: Option; readonly score: number};

function struckOf({heads, phase, phases}: FightSight, {health}: Stance, blow: Option): Struck {
	const isLast = blow.kills && phase === phases && heads.filter(head => head.health > 0).length === 1;
	return {...blow, isLast, spare: isLast ? blow.damage - health : 0};
}

/** What the relics gain by a blow: hearts, and shares of their full growth. */
function gainOf({rules}: Mind, stance: Stance, blow: Struck): number {
	if (!stance.card.isLit) return 0;
	return stance.relics.reduce((sum, {id, count}) => {
		const {grows, mends, most = 1} = byId(rules.relics, id);
		const grown = Math.max(0, Math.min(most, count + (grows?.(blow, stance, count) ?? 0))) - count;
		const mended = Math.min(mends?.(blow) ?? 0, stance.terms.hearts - stance.hearts);
		return sum + (worth.growth * grown) / most + worth.heart * mended;
	}, 0);
}

function scoreOf(mind: Mind, fight: FightSight, {intent}: HeadSight, stance: Stance, blow: Option): number {
	const {kills, silences, damage, heals, parries, isFree} = blow;
	const threat = intent.kind === 'bite' ? worth.heart * intent.amount : worth.otherAct;
	const isStopped = intent.movesLeft === 1 && (silences || parries);
	const share = (damage - heals) / stance.full;
	const harm = kills
		? (silences ? worth.kill : stance.health / stance.full + worth.phase) + Math.min(1, share) / 100
		: share;
	return (
		harm +
		(isStopped ? threat : 0) +
		(isFree ? worth.freeMove : 0) +
		gainOf(mind, stance, struckOf(fight, stance, blow))
	);
}

/** The leaps that are short enough for it, and the one that a hint has lit. */
function leapsSeen({clues}: Mind, {stance, lit}: HeadSight): Leap[] {
	const shown = JSON.stringify(lit);
	return leapsOf(stance.board).filter(({length, facts}) => length <= clues || JSON.stringify(facts) === shown);
}

function planFor(mind: Mind, fight: FightSight, head: HeadSight, stance = head.stance): Plan | undefined {
	const leaps = leapsSeen(mind, head);
	const plans = blowsOf(stance, leaps, mind.rules).map(blow => ({
		...{head, leaps, blow},
		score: scoreOf(mind, fight, head, stance, blow),
	}));
	return bestOf(plans, ({score}) => score);
}

/** Where an aimed power is least likely to spoil the blow that the bot has in mind. */
function targetOf({does, needsTrap}: Power, {board}: Stance, {leap, cell}: Option): Cell | undefined {
	const away = (other: Cell): number => {
		const [[x, y], [toX, toY]] = [pointOf(board, cell), pointOf(board, other)];
		return Math.hypot(x - toX, y - toY);
	};
	const others = leapsOf(board).filter(other => other !== leap && other.length <= leap.length);
	if (does === 'totals') return cell;
	if (does === 'wipe') return others.flatMap(cluesOf).find(clue => !cluesOf(leap).includes(clue));
	if (needsTrap)
		return bestOf(
			[leap, ...others].flatMap(({traps}) => traps),
			away,
		);
	return bestOf(
		cellsOf(board).filter(other => board.tiles[other] === seen.hidden),
		away,
	);
}

function isBittenAfter({intent}: HeadSight, {silences, parries, isFree}: Option): boolean {
	return intent.kind === 'bite' && intent.movesLeft === 1 && !silences && !parries && !isFree;
}

/** Powers come back at the stairs, so they are kept for a bite that is about to land, and spent freely in the den. */
function powerMove(mind: Mind, sight: DelveSight, fight: FightSight, plan: Plan): DelveMove | undefined {
	const {stance, intent, card, phase, phases} = fight;
	const {blow} = plan;
	if (blow.silences) return undefined;
	const isBitten = isBittenAfter(fight, blow);
	const isInTime = blow.damage * intent.movesLeft >= stance.health;
	for (const {id, isAimed, obstacle, usesLeft} of sight.powers) {
		const {power} = byId([...mind.rules.heroes, ...mind.rules.relics], id);
		if (obstacle || !power || !(power.next || power.delays || power.does === 'totals')) continue;
		const primed = planFor(mind, fight, fight, {...stance, primed: [...stance.primed, id]})?.blow ?? blow;
		const saves = isBitten && (primed.silences || primed.parries || !!power.delays);
		const isSpare = card.kind === 'den' ? phase === phases || usesLeft > 1 : usesLeft > 2;
		const helps = isSpare && !isInTime && !power.delays && (primed.damage > blow.damage || power.does === 'totals');
		const isWanted = power.hearts ? primed.kills && card.isLit && (isBitten || !isInTime) : saves || helps;
		const cell = isAimed ? targetOf(power, stance, primed) : undefined;
		const isNew = (): boolean => isFirstTry(mind, id, sight.depth, card.foe, fight.moves, stance.health);
		if (isWanted && (cell !== undefined || !isAimed) && isNew()) return {type: 'use', id, cell};
	}
	return undefined;
}

export function fightMove(mind: Mind, sight: DelveSight, fight: FightSight): DelveMove {
	if (fight.hasPlainMoves) return {type: 'tidy'};
	// The Hydra's head that bites soonest is worth a little more.
	const plans = fight.heads.flatMap(head => (head.leaps.length > 0 && planFor(mind, fight, head)) || []);
	const plan = bestOf(plans, ({score, head}) => score + 0.5 / head.intent.movesLeft);
	if (!plan) return {type: 'hint'};
	const head = fight.heads.indexOf(plan.head);
	if (head !== fight.facing) return {type: 'face', head};
	const power = powerMove(mind, sight, fight, plan);
	if (power) return power;
	const {stance, intent, isHinted} = fight;
	// A parry that it cannot find is worth half of a blow.
	if (isBittenAfter(fight, plan.blow) && intent.parry && !isHinted) return {type: 'hint'};
	mind.memories.push({stance, leaps: plan.leaps, blow: struckOf(fight, stance, plan.blow)});
	return {type: 'dig', cell: plan.blow.cell};
}
