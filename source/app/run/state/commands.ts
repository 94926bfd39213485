import {parseCell} from '../../../board/coordinates.js';
import {type Run, rulesetOf, sightOf} from '../../../run/runs.js';
import {sideNames, sides} from '../../../run/sides.js';
import {InputError} from '../../../text/input-error.js';
import type {Action} from '../../actions.js';
import {lineIn, splitVerb} from '../../typed/cells.js';
import {roomView} from '../queries.js';

export const descend: Action = {type: 'run-move', move: {type: 'descend'}};

/** "probe B3", "dowse row 4", or by slot: "use 1 B3". With no target, an ability that needs one starts to aim. */
function abilityCommand(run: Run, text: string): Action | undefined {
	const [, digit, afterDigit] = /^use\s*(\d)\s*(.*)$/.exec(text) ?? [];
	const named = text.replace(/^use\s*/, '');
	const ability = rulesetOf(run).abilities.find(({id, name}) =>
		digit ? id === run.abilities[Number(digit) - 1] : named.startsWith(name.toLowerCase()),
	);
	if (!ability) return digit ? {type: 'ability', slot: Number(digit) - 1} : undefined;
	const slot = run.abilities.indexOf(ability.id);
	if (slot === -1) throw new InputError(`You do not carry ${ability.name}: shrines teach it.`);
	const rest = afterDigit ?? named.slice(ability.name.length).trim();
	if (rest === '') return {type: 'ability', slot};
	if (ability.aim === 'none') throw new InputError(`${ability.name} takes no target: type its name alone.`);
	const size = ability.aim === 'room' ? run.plan : run.room.board.field;
	const target = ability.aim === 'line' ? lineIn(size, rest) : {cell: parseCell(size, rest)};
	return {type: 'run-move', move: {type: 'use', slot, target}};
}

function wordCommand(run: Run, text: string): Action | undefined {
	const [, offer] = /^choose\s*(\d)$/.exec(text) ?? [];
	if (offer) return {type: 'gift', offer: Number(offer) - 1};
	const option = sightOf(run).options.find(({label}) => label.toLowerCase() === text);
	if (option) return {type: 'run-move', move: option.move};
	const way = text.replace(/^go\s*/, '');
	if (way === 'down' || way === '>') return descend;
	const side = sides.find(other => way === sideNames[other] || way === other.toLowerCase());
	if (!side) return abilityCommand(run, text);
	const door = roomView(run).doors.find(other => other.side === side);
	if (!door) throw new InputError(`There is no door to the ${sideNames[side]}.`);
	return {type: 'run-move', move: {type: 'go', room: door.to}};
}

/** On the map, and after "go" in a cleared room, a cell is a room of the floor. */
export function runCommand(run: Run, text: string, isOnMap: boolean): Action | undefined {
	const action = wordCommand(run, text);
	if (action) return action;
	const [verb, rest] = splitVerb(run.room.board.field, text);
	const isRoom = verb === 'go' ? isOnMap || roomView(run).isCleared : isOnMap && verb === undefined;
	if (isRoom) return {type: 'run-move', move: {type: 'go', room: parseCell(run.plan, rest)}};
	if (isOnMap) throw new InputError('On the map, name a room: go B2.');
	return undefined;
}
