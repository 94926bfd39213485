import {areaOf, type Cell, centreOf} from '../../../../board/grid.js';
import type {AbilityTarget, Aim} from '../../../../run/aim.js';
import {counted} from '../../../../text/phrases.js';
import type {Ability} from '../model/ability.js';
import {isCleared, openedSince, type Run, withBoard} from '../model/run.js';
import {refused, type Turn, turnOf} from '../model/turn.js';
import {abilityById, type Ruleset, sceneOf} from '../ruleset.js';

const aimWords: Record<Aim, string> = {none: 'nothing', tile: 'a tile', line: 'a row or a column', room: 'a room'};

/** The abilities that the rogue carries, by slot. */
export function abilitiesOf(ruleset: Ruleset, run: Run): Ability[] {
	return run.abilities.map(id => abilityById(ruleset, id));
}

function isInReach(run: Run, {aim}: Ability, {cell}: AbilityTarget): boolean {
	return Number.isInteger(cell) && cell >= 0 && cell < areaOf(aim === 'room' ? run.plan : run.room.board.field);
}

/** Why the ability in a slot cannot be used now, whatever its target. Ask before aiming, and to dim its button. */
export function obstacleTo(ruleset: Ruleset, run: Run, slot: number): string | undefined {
	const ability = abilitiesOf(ruleset, run)[slot];
	if (!ability) return `You have no ability in slot ${slot + 1}: shrines teach them.`;
	const {name, cost, worksWhenCleared, obstacle} = ability;
	if (isCleared(run, run.room.at) && !worksWhenCleared) return `${name} has nothing to do in a cleared room.`;
	if (cost > run.charges) return `${name} costs ${counted(cost, 'charge')}, and you have ${run.charges}.`;
	return obstacle?.(sceneOf(ruleset, run));
}

/** The tiles that the ability in a slot would act on; cells of the map where it is aimed at a room. */
export function previewOf(ruleset: Ruleset, run: Run, slot: number, target: AbilityTarget): Cell[] {
	const ability = abilitiesOf(ruleset, run)[slot];
	return ability?.preview && isInReach(run, ability, target) ? ability.preview(sceneOf(ruleset, run), target) : [];
}

export function playAbility(ruleset: Ruleset, run: Run, slot: number, target: AbilityTarget | undefined): Turn {
	const obstacle = obstacleTo(ruleset, run, slot);
	if (obstacle !== undefined) return refused(run, obstacle);
	const ability = abilitiesOf(ruleset, run)[slot] as Ability;
	const aimed = target && isInReach(run, ability, target) ? target : undefined;
	if (ability.aim !== 'none' && !aimed) {
		return refused(run, `${ability.name} has to be aimed at ${aimWords[ability.aim]}.`);
	}
	const paid = {...run, charges: run.charges - ability.cost};
	const effect = ability.use(sceneOf(ruleset, paid), aimed ?? {cell: centreOf(run.room.board.field)});
	if (typeof effect === 'string') return refused(run, effect);
	const {event, board, hint, run: changed = paid} = effect;
	const after = board ? withBoard(changed, board) : changed;
	return {...turnOf(after, event), hint, opened: openedSince(run.room.board, after.room.board)};
}
