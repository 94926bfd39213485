import type {Cell} from '../../../../board/grid.js';
import {passagesOf, roomsOf} from '../../../../run/floors/plan.js';
import type {Step} from '../../../../run/model/turn.js';
import {told} from '../../../../run/model/turn.js';
import type {Hooks, Scene} from '../../../../run/ruleset/piece.js';
import {earn, withForeseen, withOil} from '../effects.js';
import type {Relic} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {relicsOf} from './relic.js';

const relic = relicsOf('map');
const {lamp, quill} = numbers.relics;

/** It works from the moment that the relic is taken. */
function foreseeing(rooms: (scene: Scene) => Cell[]): Hooks {
	const foresee = (scene: Scene): Step => told(withForeseen(scene.run, rooms(scene)));
	return {on: {entered: foresee, relic: foresee}};
}

export const mapRelics: readonly Relic[] = [
	relic(
		'Compass',
		'The map shows where the stairs are.',
		foreseeing(({run}) => [run.plan.stairs]),
	),
	relic('Lamp', `A new torch lasts ${lamp} room more.`, {adjust: {torch: (_, rooms) => rooms + lamp}}),
	relic(
		'Atlas',
		'The map shows every shop, shrine, chest and vault.',
		foreseeing(({run, kindAt}) =>
			roomsOf(run.plan).filter(room => kindAt(room).isNeverEntrance && !kindAt(room).monsters),
		),
	),
	relic(
		'Spyglass',
		'You see one room beyond each door.',
		foreseeing(({run}) => {
			const beyond = (room: Cell): Cell[] => passagesOf(run.plan, room).map(({to}) => to);
			return beyond(run.room.at).flatMap(room => [room, ...beyond(room)]);
		}),
	),
	relic('Tinderbox', 'Lairs, chest rooms and vaults burn no torch.', {
		adjust: {burn: ({kind}, burn) => (kind.isNeverEntrance ? 0 : burn)},
	}),
	relic('Pilgrim staff', 'Each shrine that you find gives a room of torch.', {
		on: {
			entered: ({run, kind}, {isFirstVisit}) =>
				isFirstVisit && kind.isPeaceful && kind.singleWithin === undefined
					? told(withOil(run, 1), 'The staff gives a room of torch.')
					: undefined,
		},
	}),
	relic('Quill', `A new room pays ${quill} gold for each door beyond its first.`, {
		on: {
			entered: (scene, {isFirstVisit}) =>
				isFirstVisit
					? earn(scene, (scene.run.room.doors.length - 1) * quill, {source: 'relics', from: 'the quill'})
					: undefined,
		},
	}),
];
