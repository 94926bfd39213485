import {ruledRecord} from '../../../app/room/views/record.js';
import {type ChoiceRecord, type PlayRecord, retireChoice, runStatus} from '../../../app/views/play/record.js';
import {pointOf} from '../../../board/grid.js';
import type {Play} from '../../../storage/session.js';
import type {Choice, FightSight, HeadSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {commandFor} from '../state/commands.js';
import {delveSeen, isAtRest} from '../state/sight.js';
import {powerText, relicText} from './hud.js';

export function choiceText({name, gold, isSold, text}: Choice): string {
	return `${name}${gold ? `, ${isSold ? 'sold' : `${gold} gold`}` : ''}. ${text}`;
}

function choicesOf(run: Delve): ChoiceRecord[] {
	const sight = delveSeen(run);
	const {plan} = run.floor;
	const open = sight.choices.flatMap((choice): ChoiceRecord[] => {
		const {type, gold, move, behind, obstacle, needsSlot} = choice;
		if (obstacle !== undefined) return [];
		const [command, text] = [commandFor(choice, plan), choiceText(choice)];
		const to = move.type === 'go' ? pointOf(plan, move.room) : undefined;
		if (!needsSlot) return [{command, text, type, gold, to, room: behind?.kind}];
		return sight.relics.map(({name}, slot) => ({
			command: `${command} ${slot + 1}`,
			text: `${text} In place of ${name}.`,
			type,
			gold,
		}));
	});
	return sight.hasAmulet && isAtRest(sight) ? [...open, retireChoice] : open;
}

function headRecord({name, health, full, trait, zone, intent, board}: HeadSight): object {
	const points = (cells: readonly number[] | undefined): unknown => cells?.map(cell => pointOf(board, cell));
	return {
		...{name, health, fullHealth: full, trait, intent: intent.text, movesLeft: intent.movesLeft},
		[zone?.isWeak ? 'weak' : 'guarded']: points(zone?.cells),
		parry: intent.parryText,
	};
}

/** Cell names are those of the head that is faced, so the boards of the others are kept apart from it. */
function fightRecord(fight: FightSight): object {
	const {heads, facing, leaps} = fight;
	const living = heads.flatMap((head, index) => {
		const turn = index === facing ? undefined : `head ${index + 1}`;
		return head.health > 0
			? {...headRecord(head), command: turn, board: ruledRecord(head.board), leaps: head.leaps}
			: [];
	});
	return {foe: {...headRecord(fight), heads: heads.length > 1 ? living : undefined}, leaps};
}

/** The blow that was struck since the play was `before`, if one was. */
function blowSince(before: Play | undefined, run: Delve): object | undefined {
	const earlier = before?.kind === 'delve' && before.run.id === run.id ? before.run : undefined;
	const isSameRoom = earlier?.depth === run.depth && earlier.floor.at === run.floor.at;
	const blow = isSameRoom && earlier.fight ? run.fight?.blows[earlier.fight.blows.length] : undefined;
	return blow && {clues: blow.length, damage: blow.damage};
}

export function delveRecord(run: Delve, before: Play | undefined): Partial<PlayRecord> {
	const sight = delveSeen(run);
	const {depth, hearts, gold, shards, hasAmulet, fight, torch, relics, powers} = sight;
	const isAlive = run.status === 'alive';
	return {
		status: runStatus(sight),
		...(isAtRest(sight) && {boards: []}),
		...(isAlive && {choices: choicesOf(run)}),
		...{depth, hearts, gold, shards, amulet: hasAmulet, torch: torch.left},
		at: pointOf(run.floor.plan, run.floor.at),
		relics: relics.map(relic => ({name: relic.name, text: relicText(relic)})),
		abilities: powers.map(power => ({name: power.word, text: powerText(power), isAimed: power.isAimed})),
		...(fight && isAlive && !isAtRest(sight) && fightRecord(fight)),
		blow: blowSince(before, run),
	};
}
