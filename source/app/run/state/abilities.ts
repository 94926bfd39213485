import type {Cell} from '../../../board/grid.js';
import {InputError} from '../../../text/input-error.js';
import {type AppState, type Entry, refuse, say} from '../../app-state.js';
import type {Verb} from '../../feature.js';
import {perform} from '../../perform.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {gridOf, pointerMode, usesFingers} from '../../queries.js';
import {abilityIn, type RunAbility, runInHand} from '../front.js';
import {type Aiming, showMap, showRoom} from './screens.js';
export function aimOf(state: AppState): Aiming | undefined {
	return playScreenOf(state)?.aim;
}

/** Uses the ability that is being aimed, on whatever is under the cursor. */
export function fireAimed(state: AppState, {slot, line}: Aiming): AppState {
	return perform(state, {type: 'use', slot, target: {cell: gridOf(state)?.cursor as Cell, line}});
}

/** Uses an ability, or starts to aim it. */
export function takeAbility(state: AppState, slot: number): AppState {
	const {run, revision, cursor} = runInHand(state).play;
	const aim = aimOf(state);
	if (aim?.slot === slot) return fireAimed(state, aim);
	if (run.status !== 'alive') throw new InputError('This run is over.');
	const ability = abilityIn(state, slot);
	if (!ability) throw new InputError(`You have no ability in slot ${slot + 1}.`);
	if (ability.obstacle !== undefined)
		return refuse(ability.aim === 'none' ? state : changePlayScreen(state, {aimRefusedAt: revision}), ability.obstacle);
	if (ability.aim === 'none') return perform(showRoom(state), {type: 'use', slot, target: {cell: cursor}});
	const aiming = changePlayScreen(ability.aim === 'room' ? showMap(state) : showRoom(state), {
		aim: {slot, line: 'row'},
	});
	const turning = ability.aim === 'line' ? ` ${usesFingers(state) ? 'COLUMN' : 'Tab'} turns it.` : '';
	return say(aiming, `Aim ${ability.name}, then use it.${turning} ${ability.text}`, 'magenta');
}

export function turnAim(state: AppState): AppState {
	const aim = aimOf(state);
	return aim ? changePlayScreen(state, {aim: {...aim, line: aim.line === 'row' ? 'column' : 'row'}}) : state;
}

/** The first press shows what the ability would affect, and a second uses it. */
export function aimingVerb(state: AppState, cell: Cell): Verb | undefined {
	return cell === gridOf(state)?.cursor && pointerMode(state) === 'mouse' ? 'reveal' : undefined;
}

export function abilityEntries(abilities: readonly RunAbility[]): Entry[] {
	return abilities.map(({name, text, slot}) => ({
		label: name.toUpperCase(),
		key: String(slot + 1),
		tone: 'magenta',
		detail: text,
		action: {type: 'ability', slot},
	}));
}
