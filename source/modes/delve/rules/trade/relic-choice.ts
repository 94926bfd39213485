import type {Run} from '../../../../run/model/run.js';
import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {drawRelics, relicsAmong, slotsIn} from '../build.js';
import {withFloor, withoutHeld} from '../effects.js';
import type {Relic} from '../model/pieces.js';
import {floorState, offers} from '../model/state.js';
import {numbers} from '../numbers.js';

export function needsSlot(scene: Scene): boolean {
	return relicsAmong(scene.run.held).length >= slotsIn(scene);
}

/** Frees a slot, if none is free, by giving up the relic in slot `replace`; or says that one has to be named. */
export function makeRoom(scene: Scene, replace: number | undefined): Step | string {
	const {run} = scene;
	if (!needsSlot(scene)) return told(run);
	const carried = relicsAmong(run.held);
	const given = carried[replace ?? -1];
	if (!given) return `Your ${carried.length} relic slots are full: name the relic to give up.`;
	return told(withoutHeld(run, given.id), `You give up ${given.name}.`);
}

export function gainRelic(run: Run, {id, name, description}: Relic): Step {
	return raising(told({...run, held: [...(run.held ?? []), id]}, `${name}: ${description}`), {type: 'relic', id});
}

function offer({run, ask}: Scene): Step {
	const {draws} = floorState.of(run);
	const drawn = drawRelics(run, ask('relicsOffered', {}, numbers.run.relicsOffered), 'choice', run.room.at, draws);
	if (drawn.length === 0) return told(run);
	return told(offers.set(withFloor(run, {draws: draws + 1}), [...offers.of(run), drawn]), 'A choice of relics waits.');
}

const answered = (run: Run): Run => offers.set(run, offers.of(run).slice(1));
const noneWaits = 'No choice of relics waits.';

/** A choice waits for as long as the hero stays on the floor, and hinders nothing but the stairs. */
export const relicChoice: Piece = {
	id: 'relic-choice',
	name: 'Relics',
	description: 'One of three at the start, and after each guardian.',
	on: {offered: offer},
	actions: [
		{
			verb: 'take',
			options: ({run}) =>
				relicsAmong(offers.of(run)[0]).map(({name}, index) => ({
					label: name,
					move: {type: 'act', verb: 'take', values: [index]},
				})),
			play(scene, [index = -1, replace]) {
				const waiting = relicsAmong(offers.of(scene.run)[0]);
				const relic = waiting[index];
				if (!relic) return waiting.length > 0 ? `Take one of the ${waiting.length} relics, or pass.` : noneWaits;
				const step = makeRoom(scene, replace);
				return typeof step === 'string' ? step : followedBy(step, run => gainRelic(answered(run), relic));
			},
		},
		{
			verb: 'pass',
			options: ({run}) => (offers.of(run).length > 0 ? [{label: 'Pass', move: {type: 'act', verb: 'pass'}}] : []),
			play: ({run}) =>
				offers.of(run).length > 0 ? told(answered(run), 'You leave the relics where they lie.') : noneWaits,
		},
	],
};
