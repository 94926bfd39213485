import {areaOf, type Cell, centreOf} from '../board/grid.js';
import {counted} from '../board/text.js';
import type {Ability, Aim, Effect, Scene, Target} from './abilities/ability.js';
import {abilityById} from './abilities/index.js';
import {advance} from './combat.js';
import {seenRooms} from './map.js';
import {kindAt, roomsOf} from './plan.js';
import {openedSince} from './room.js';
import {explored, isCleared, type Run, withExplored} from './run.js';
import {followedBy, type RunTurn, refused, told} from './turn.js';

const aimWords: Record<Aim, string> = {none: 'nothing', tile: 'a tile', line: 'a row or a column', room: 'a room'};

/** The abilities that the rogue carries, by slot. */
export function abilitiesOf(run: Run): Ability[] {
	return run.abilities.map(abilityById);
}

function sceneOf(run: Run): Scene {
	const unseenRooms = (): Cell[] => {
		const seen = seenRooms(run);
		return roomsOf(run.plan).filter(room => !seen.has(room));
	};
	return {...run.room, level: run, isLair: kindAt(run.plan, run.room.at).monsters !== undefined, unseenRooms};
}

function isInReach(run: Run, {aim}: Ability, {cell}: Target): boolean {
	return Number.isInteger(cell) && cell >= 0 && cell < areaOf(aim === 'room' ? run.plan : run.room.board.field);
}

/** Why the ability in a slot cannot be used now, whatever its target. Ask before aiming, and to dim its button. */
export function obstacleTo(run: Run, slot: number): string | undefined {
	const ability = abilitiesOf(run)[slot];
	if (!ability) return `You have no ability in slot ${slot + 1}: shrines teach them.`;
	const {name, cost, worksWhenCleared, obstacle} = ability;
	if (isCleared(run, run.room.at) && !worksWhenCleared) return `${name} has nothing to do in a cleared room.`;
	if (cost > run.charges) return `${name} costs ${counted(cost, 'charge')}, and you have ${run.charges}.`;
	return obstacle?.(sceneOf(run));
}

/** The tiles that the ability in a slot would act on; cells of the map where it is aimed at a room. */
export function previewOf(run: Run, slot: number, target: Target): Cell[] {
	const ability = abilitiesOf(run)[slot];
	return ability?.preview && isInReach(run, ability, target) ? ability.preview(sceneOf(run), target) : [];
}

function applyEffect(run: Run, {message, board, wards, foresees, hint}: Effect): RunTurn {
	const changed = {
		...run,
		room: wards ? {...run.room, isWarded: true} : run.room,
		exploration: foresees === undefined ? run.exploration : withExplored(run.exploration, foresees, explored.foreseen),
	};
	const turn = {...told(changed, message), hint};
	return board ? followedBy(turn, next => advance(next, board, openedSince(run.room.board, board))) : turn;
}

export function playAbility(run: Run, slot: number, target: Target | undefined): RunTurn {
	const obstacle = obstacleTo(run, slot);
	if (obstacle !== undefined) return refused(run, obstacle);
	const ability = abilitiesOf(run)[slot] as Ability;
	const aimed = target && isInReach(run, ability, target) ? target : undefined;
	if (ability.aim !== 'none' && !aimed) {
		return refused(run, `${ability.name} has to be aimed at ${aimWords[ability.aim]}.`);
	}
	const effect = ability.use(sceneOf(run), aimed ?? {cell: centreOf(run.room.board.field)});
	if (typeof effect === 'string') return refused(run, effect);
	return applyEffect({...run, charges: run.charges - ability.cost}, effect);
}
