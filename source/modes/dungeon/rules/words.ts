/** The sentences of the dungeon's log. */
import {cellName, columnName} from '../../../board/coordinates.js';
import {pointOf, type Size} from '../../../board/grid.js';
import type {AbilityTarget} from '../../../run/aim.js';
import {stepsBetween} from '../../../run/floors/plan.js';
import {counted, listed} from '../../../text/phrases.js';
import type {Ability} from './model/ability.js';
import type {Run} from './model/run.js';
import type {Harm, TurnEvent} from './model/turn.js';
import {abilityById, kindAt, presentKind, type Ruleset} from './ruleset.js';

type EventOf<Type> = Extract<TurnEvent, {type: Type}>;

export function introductionOf({name, cost, description}: Ability): string {
	return `${name} (${counted(cost, 'charge')}): ${description}`;
}

export function lineName(size: Size, {cell, line}: AbilityTarget): string {
	const [x, y] = pointOf(size, cell);
	return line === 'column' ? `column ${columnName(x)}` : `row ${y + 1}`;
}

/** The first words of a run that `startRun` has just made. */
export function openingMessages(ruleset: Ruleset, run: Run): string[] {
	return [
		`The amulet lies on floor ${ruleset.numbers.amuletDepth}. A trap kills outright; no room needs a guess.`,
		introductionOf(ruleset.firstAbility),
		...presentKind(ruleset, run).introduction,
	];
}

function harmText(size: Size, {source, name, cell, level}: Harm, hearts: number): string {
	if (source === 'monster') {
		return hearts === 0
			? `Your ward breaks the ${name}'s blow.`
			: `The ${name}, of level ${level}, takes ${counted(hearts, 'heart')}.`;
	}
	const place = cellName(size, cell);
	return hearts === 0
		? `Your ward breaks, and disarms the trap at ${place}.`
		: `The trap at ${place} sets off all the others.`;
}

function slainText({kills, strength}: EventOf<'slain'>): string {
	const names = kills.map(({name, count, isGuardian}) =>
		count > 1 ? counted(count, name) : `${isGuardian ? 'the' : 'a'} ${name}`,
	);
	return `You slay ${listed(names)}.${strength ? ` Your strength rises to ${strength}.` : ''}`;
}

function clearedText(ruleset: Ruleset, {plan}: Run, {room, points, charges}: EventOf<'cleared'>): string {
	const {name, isExit} = kindAt(ruleset, plan, room);
	const draught = counted(stepsBetween(plan, room, plan.stairs), 'step');
	const way = isExit ? 'The stairs are free.' : `The doors open. The stairs are ${draught} away.`;
	return `The ${name} is cleared: ${points} points${charges > 0 ? ' and a charge' : ''}. ${way}`;
}

function gainedText(ruleset: Ruleset, {gift, forgotten}: EventOf<'gained'>): string {
	const boon = ruleset.boons.find(({id}) => id === gift);
	if (boon) return `You gain a ${boon.name.toLowerCase()}.`;
	const loss = forgotten ? `, and forget ${abilityById(ruleset, forgotten).name}` : '';
	return `You learn ${abilityById(ruleset, gift).name}${loss}.`;
}

/** `run` is as the turn has left it. */
export function wordsOf(ruleset: Ruleset, run: Run, event: TurnEvent): string | readonly string[] {
	const kind = presentKind(ruleset, run);
	const {field} = run.room.board;
	const danger = kind.monsters ? 'monster' : 'trap';
	const found = (dangers: number): string => (dangers === 0 ? `no ${danger}` : counted(dangers, danger));
	switch (event.type) {
		case 'entered':
			return event.isFirstVisit ? `You enter a ${kind.name}.` : `You return to the ${kind.name}.`;
		case 'descended':
			return [
				`You descend to floor ${event.depth}, into a ${kind.name}.`,
				...(event.depth === ruleset.numbers.amuletDepth ? ['The guardian of this floor wears the amulet.'] : []),
			];
		case 'met':
			return event.id === kind.id ? kind.introduction : introductionOf(abilityById(ruleset, event.id));
		case 'slain':
			return slainText(event);
		case 'fled': {
			const stand = event.guardian ? ` The ${event.guardian} stands its ground: dig it.` : '';
			return `${counted(event.count, 'monster flees', 'monsters flee')} from you.${stand}`;
		}
		case 'false-flags':
			return 'A flag is wrong. Now only opening every safe tile clears this room.';
		case 'hurt':
			return harmText(field, event.harm, event.hearts);
		case 'died':
			return `${harmText(field, event.harm, event.hearts)} You die.`;
		case 'probed': {
			const harm = kind.monsters ? `hides a monster of level ${event.weight}` : 'is trapped';
			return `You probe ${cellName(field, event.cell)}: it ${event.weight > 0 ? harm : 'is safe'}.`;
		}
		case 'lit':
			return `Your lantern shows ${found(event.dangers)} around ${cellName(field, event.cell)}.`;
		case 'dowsed':
			return `Your rod finds ${found(event.dangers)} in ${lineName(field, event)}.`;
		case 'foreseen':
			return `You foresee a ${kindAt(ruleset, run.plan, event.room).name}.`;
		case 'hinted':
			return event.sentence;
		case 'swept':
			return 'You sweep as far as single clues lead.';
		case 'warded':
			return 'A ward shimmers around you, for this room only.';
		case 'cleared':
			return clearedText(ruleset, run, event);
		case 'amulet':
			return `You take the amulet, and ${event.points} points. You win! The stairs go on down.`;
		case 'gained':
			return gainedText(ruleset, event);
		case 'declined':
			return 'You leave the gifts where they lie.';
		case 'gift-waits':
			return 'Another gift waits.';
		case 'abandoned':
			return event.hasAmulet ? 'You retire with the amulet.' : 'You give up the run.';
	}
}

/** The run in two or three sentences. */
export function epitaphOf({status, cause, depth, roomsCleared, score, hasAmulet}: Run): string[] {
	const fate = {alive: 'Still delving', dead: `Killed by ${cause}`, abandoned: hasAmulet ? 'Retired' : 'Gave up'}[
		status
	];
	return [
		`${fate} on floor ${depth}.`,
		`${counted(roomsCleared, 'room')} cleared, ${counted(score, 'point')}.`,
		...(hasAmulet ? ['The amulet was won: a victory.'] : []),
	];
}
