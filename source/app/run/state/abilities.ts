import type {Cell} from '../../../board/grid.js';
import {abilitiesOf, obstacleTo} from '../../../run/runs.js';
import {type AppState, say} from '../../app-state.js';
import type {Verb} from '../../feature.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {gridOf, pointerMode, usesFingers} from '../../queries.js';
import {type Aim, runPlayOf, showMap, showRoom} from './screens.js';
import {makeRunMove} from './turn.js';

export function aimOf(state: AppState): Aim | undefined {
	return playScreenOf(state)?.aim;
}

/** Uses the ability that is being aimed, on whatever is under the cursor. */
export function fireAimed(state: AppState, {slot, line}: Aim): AppState {
	return makeRunMove(state, {type: 'use', slot, target: {cell: gridOf(state)?.cursor as Cell, line}});
}

/** Uses an ability, or starts to aim it. */
export function takeAbility(state: AppState, slot: number): AppState {
	const {run, revision, cursor} = runPlayOf(state);
	const aim = aimOf(state);
	if (aim?.slot === slot) return fireAimed(state, aim);
	const ability = abilitiesOf(run)[slot];
	const obstacle = run.status === 'alive' ? obstacleTo(run, slot) : 'This run is over.';
	if (!ability || obstacle !== undefined) {
		const wasAimed = ability && ability.aim !== 'none';
		return say(wasAimed ? changePlayScreen(state, {aimRefusedAt: revision}) : state, obstacle ?? '', 'yellow');
	}
	if (ability.aim === 'none') return makeRunMove(showRoom(state), {type: 'use', slot, target: {cell: cursor}});
	const aiming = changePlayScreen(ability.aim === 'room' ? showMap(state) : showRoom(state), {
		aim: {slot, line: 'row'},
	});
	const turning = ability.aim === 'line' ? ` ${usesFingers(state) ? 'COLUMN' : 'Tab'} turns it.` : '';
	return say(aiming, `Aim ${ability.name}, then use it.${turning} ${ability.description}`, 'magenta');
}

export function turnAim(state: AppState): AppState {
	const aim = aimOf(state);
	return aim ? changePlayScreen(state, {aim: {...aim, line: aim.line === 'row' ? 'column' : 'row'}}) : state;
}

/** The first press shows what the ability would affect, and a second uses it. */
export function aimingVerb(state: AppState, cell: Cell): Verb | undefined {
	return cell === gridOf(state)?.cursor && pointerMode(state) === 'mouse' ? 'reveal' : undefined;
}
