import {cellName} from '../../../board/coordinates.js';
import {cellsOf, type Size} from '../../../board/grid.js';
import {seen} from '../../../board/rules/sight.js';
import {viewOfRoom} from '../../../room/view.js';
import {shortestLeap} from '../../../solver/ruled/leaps/offers.js';
import {counted} from '../../../text/phrases.js';
import {amountOf} from './acts.js';
import {blowsFrom, openingOf} from './blow.js';
import {leapsOn} from './board.js';
import {foeOf, partOf} from './build.js';
import {cellsOfMark, isGuard, parryNotice} from './marks.js';
import type {Act, Ruleset, Stance} from './ruleset.js';
import {facedIn, type Game, intentOf, isWaiting, stanceOf} from './scene.js';
import type {FightSight, HeadSight, Prospect, Worth, Zone} from './sight.js';
import type {Fight, Head, Mark} from './state.js';
import {actText, foeName, markText, parryText, traitText} from './words.js';

function zoneOf(size: Size, mark: Mark | undefined): Zone | undefined {
	return (
		mark && {...mark, cells: cellsOfMark(size, mark), text: markText(size, mark), brief: markText(size, mark, true)}
	);
}

function worthOf(rules: Ruleset, stance: Stance, cell?: number): Worth {
	const blowOf = blowsFrom(rules, stance);
	return rules.numbers.blows.map((_, index) => blowOf({cell, length: index + shortestLeap}).damage);
}

function prospectsOf(rules: Ruleset, stance: Stance): (Prospect | undefined)[] {
	// Most tiles are alike, and share one sum.
	const known = new Map<string, Prospect>();
	const blowOf = blowsFrom(rules, stance);
	return cellsOf(stance.board).map(cell => {
		if (stance.board.tiles[cell] !== seen.hidden) return undefined;
		// With no length given, this is what the tile alone does for a blow.
		const {steps, parries} = blowOf({cell});
		const key = steps.reduce((text, {id, by}) => text + id + by, String(parries));
		const causes = () => steps.slice(1).map(({total: _, ...cause}) => cause);
		const prospect = known.get(key) ?? {causes: causes(), parries, worth: worthOf(rules, stance, cell)};
		known.set(key, prospect);
		return prospect;
	});
}

function intentSight(game: Game, fight: Fight, head: Head, {board, full}: Stance): HeadSight['intent'] {
	const measured = (act: Act): Act => ({...act, amount: amountOf(act, full)});
	const [act, next] = [measured(intentOf(game, fight, head)), measured(intentOf(game, fight, head, 1))];
	const {wait, parry: mark} = head;
	const deed = actText(act, act.kind === 'bury' && mark ? cellName(board, mark.index) : undefined);
	const parry = act.parry && zoneOf(board, mark);
	const promise = act.parry && wait > parryNotice ? 'You can parry it later' : undefined;
	return {
		...{kind: act.kind, amount: act.amount, movesLeft: wait, parry},
		text: `${deed} in ${counted(wait, 'move')}`,
		brief: `${deed} in ${wait}`,
		parryText: parry ? parryText(board, parry, wait) : promise,
		after: `${actText(next)} ${counted(next.wait, 'move')} later${next.parry ? ', unless parried' : ''}`,
	};
}

function headSight(game: Game, fight: Fight, head: Head): HeadSight {
	const {rules, run} = game;
	const {play, pending, health, part, mark, nextMark} = head;
	const own = stanceOf(game, fight, head, play);
	const hasPlainMoves = pending.safe.length > 0;
	const isLive = run.status === 'alive' && play.status === 'playing';
	const fresh = head.fresh.filter(cell => own.board.tiles[cell] !== seen.hidden);
	const leaps = isLive && !hasPlainMoves ? leapsOn(head) : [];
	// Which tiles a hint has halved would tell that they are safe.
	const stance = {...own, fresh, hinted: [], shortest: leaps[0]?.length ?? shortestLeap};
	const {trait} = partOf(rules, fight.card, part);
	const zone = zoneOf(stance.board, mark);
	return {
		name: `${foeName(rules, fight.card)}${fight.heads.length > 1 ? `, head ${part + 1}` : ''}`,
		...{health, full: stance.full, stance, hasPlainMoves, fresh},
		trait: trait.isOver?.(stance) ? '' : traitText(trait, stance),
		brief: trait.isOver?.(stance) ? '' : traitText(trait, stance, true),
		zone: zone && {...zone, isWeak: !isGuard(trait)},
		nextZone: zoneOf(stance.board, nextMark),
		intent: intentSight(game, fight, head, stance),
		board: viewOfRoom(play),
		leaps: leaps.slice(0, stance.terms.hiddenOffers > 0 ? 1 : undefined).map(({length}) => length),
		worth: worthOf(rules, stance),
		prospects: isLive ? prospectsOf(rules, stance) : [],
		lit: leaps.find(({cells}) => head.lit !== undefined && cells.includes(head.lit))?.facts ?? [],
	};
}

export function fightSight(game: Game, fight: Fight): FightSight {
	const {rules, run} = game;
	const {card, moves, facing, isWon, blows, bitten} = fight;
	const heads = fight.heads.map(head => headSight(game, fight, head));
	const {part, struck, lit} = facedIn(fight);
	const faced = heads[facing] as HeadSight;
	const last = blows.at(-1);
	const {hasHeads} = foeOf(rules, card.foe);
	return {
		...faced,
		...{card, moves, facing, isWon, heads},
		phase: hasHeads ? 1 : part + 1,
		phases: hasHeads ? 1 : card.parts.length,
		isWaiting: isWaiting(fight),
		last: last && {length: last.length, damage: last.damage, cell: struck.at(-1)?.cell},
		opening: openingOf(rules, faced.stance),
		isHinted: lit !== undefined,
		hasShard: card.kind === 'den' && bitten === 0 && run.depth <= rules.numbers.amuletDepth,
	};
}
