import {parseCell} from '../../../board/coordinates.js';
import {sideNames, sides} from '../../../run/sides.js';
import {InputError} from '../../../text/input-error.js';
import type {Action} from '../../actions.js';
import type {AppState} from '../../app-state.js';
import {lineIn, splitVerb} from '../../typed/cells.js';
import {presentAbilities, presentFloor, presentRoom} from '../front.js';

/** "probe B3", "dowse row 4", or by slot: "use 1 B3". With no target, an ability that needs one starts to aim. */
function abilityCommand(state: AppState, text: string): Action | undefined {
	const [, digit, afterDigit] = /^use\s*(\d)\s*(.*)$/.exec(text) ?? [];
	const named = text.replace(/^use\s*/, '');
	const ability = presentAbilities(state).find(({name, slot}) =>
		digit ? slot === Number(digit) - 1 : named.startsWith(name.toLowerCase()),
	);
	if (!ability) return digit ? {type: 'ability', slot: Number(digit) - 1} : undefined;
	const {slot} = ability;
	const rest = afterDigit ?? named.slice(ability.name.length).trim();
	if (rest === '') return {type: 'ability', slot};
	if (ability.aim === 'none') throw new InputError(`${ability.name} takes no target: type its name alone.`);
	const size = ability.aim === 'room' ? presentFloor(state).view : presentRoom(state);
	return {type: 'use', slot, target: ability.aim === 'line' ? lineIn(size, rest) : {cell: parseCell(size, rest)}};
}

function wayCommand(state: AppState, text: string): Action | undefined {
	const way = text.replace(/^go\s*/, '');
	if (way === 'down' || way === '>') return {type: 'descend'};
	const side = sides.find(other => way === sideNames[other] || way === other.toLowerCase());
	if (!side) return undefined;
	const {doors, isCleared} = presentRoom(state);
	const door = doors.find(other => other.side === side);
	if (door) return {type: 'go', room: door.to};
	if (doors.length === 0 && !isCleared) return {type: 'doors'};
	throw new InputError(`There is no door to the ${sideNames[side]}.`);
}

/** The text is in lower case. On the map, and after "go" in a cleared room, a cell is a room of the floor. */
export function runCommand(state: AppState, text: string, isOnMap: boolean): Action | undefined {
	const action = wayCommand(state, text) ?? abilityCommand(state, text);
	if (action) return action;
	const room = presentRoom(state);
	const [verb, rest] = splitVerb(room, text);
	const isRoom = verb === 'go' ? isOnMap || room.isCleared : isOnMap && verb === undefined;
	if (isRoom) return {type: 'go', room: parseCell(presentFloor(state).view, rest)};
	if (isOnMap) throw new InputError('On the map, name a room: go B2.');
	return undefined;
}
