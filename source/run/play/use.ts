import {areaOf, type Cell, centreOf} from '../../board/grid.js';
import {counted} from '../../text/phrases.js';
import {openedSince} from '../model/room.js';
import {isCleared, type Run, withBoard} from '../model/run.js';
import {type Act, raising, refused, type Step, type Target, told} from '../model/turn.js';
import type {Ability, Aim} from '../ruleset/ability.js';
import type {Action} from '../ruleset/piece.js';
import {abilityById, type Ruleset} from '../ruleset/ruleset.js';
import {hooksIn, sceneOf} from './hooks.js';

const aimWords: Record<Aim, string> = {none: 'nothing', tile: 'a tile', line: 'a row or a column', room: 'a room'};

/** The abilities that the rogue carries, by slot, at what they cost now. */
export function abilitiesOf(ruleset: Ruleset, run: Run): Ability[] {
	const {ask} = sceneOf(ruleset, run);
	return run.abilities.map(id => {
		const ability = abilityById(ruleset, id);
		const cost = ask('price', {id}, ability.cost);
		return cost === ability.cost ? ability : {...ability, cost};
	});
}

function isInReach(run: Run, {aim}: Ability, {cell}: Target): boolean {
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
export function previewOf(ruleset: Ruleset, run: Run, slot: number, target: Target): Cell[] {
	const ability = abilitiesOf(ruleset, run)[slot];
	return ability?.preview && isInReach(run, ability, target) ? ability.preview(sceneOf(ruleset, run), target) : [];
}

export function playAbility(ruleset: Ruleset, run: Run, slot: number, target: Target | undefined): Step {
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
	const {message, board, hint, run: changed = paid} = effect;
	const after = board ? withBoard(changed, board) : changed;
	const step = {...told(after, message), hint, opened: openedSince(run.room.board, after.room.board)};
	return raising(step, {type: 'used', ability: ability.id, cost: ability.cost});
}

export function actionsIn(ruleset: Ruleset, run: Run): Action[] {
	return hooksIn(ruleset, run).flatMap(({actions = []}) => actions);
}

export function playAct(ruleset: Ruleset, run: Run, {verb, values = []}: Act): Step {
	const action = actionsIn(ruleset, run).find(other => other.verb === verb);
	const step = action?.play(sceneOf(ruleset, run), values) ?? 'That cannot be done here.';
	return typeof step === 'string' ? refused(run, step) : step;
}
