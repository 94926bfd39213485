import type {Run} from '../../../../run/model/run.js';
import {raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {landOf, landsOnOffer} from '../biomes.js';
import {heroOf, pactsOf} from '../build.js';
import {guardians} from '../guardians/list.js';
import type {Guardian} from '../model/pieces.js';
import {allSlots, floorState, freshFloor, ledger, offers, way} from '../model/state.js';
import {numbers} from '../numbers.js';

export function guardianById(id: string): Guardian {
	return guardians.find(guardian => guardian.id === id) as Guardian;
}

export function arrivalWords(run: Run): string {
	const {biome, guardian} = landOf(run);
	return `${biome.name}, floor ${run.depth}. ${guardianById(guardian).name} holds the stairs.`;
}

export function fullTorch({ask}: Scene): number {
	return Math.max(1, ask('torch', {}, numbers.torch.rooms));
}

function arrive(scene: Scene): Step {
	const {run} = scene;
	const book = ledger.of(run);
	const path = run.depth <= numbers.run.amuletDepth ? [...book.path, landOf(run).biome.id] : book.path;
	const lit = floorState.set(run, {...floorState.of(run), torch: fullTorch(scene)});
	return raising(told(ledger.set(lit, {...book, path}), arrivalWords(run)), {type: 'arrived', depth: run.depth});
}

function begin({run}: Scene): Step {
	const hero = heroOf(run);
	const held = run.held?.includes(hero.id) ? run.held : [hero.id, ...(run.held ?? [])];
	const oaths = pactsOf(run).map(({id}) => ({type: 'sworn', id}) as const);
	return raising(told({...run, held, abilities: [...run.abilities, hero.ability.id]}), {type: 'offered'}, ...oaths);
}

/** It is heard first, so that a floor's torch is lit before its entrance burns it. */
export const descent: Piece = {
	id: 'descent',
	name: 'Stairs',
	description: 'They offer two biomes, and a fresh torch.',
	slots: allSlots,
	refuses({run}, move) {
		if (move.type !== 'descend') return undefined;
		if (offers.of(run).length > 0) return 'A choice of relics waits: take one, or pass.';
		return landsOnOffer(run.seed, run.depth + 1)[move.way ?? 0] ? undefined : 'The stairs offer two ways: 1 or 2.';
	},
	on: {
		started: begin,
		// The floor below is dealt from what is kept, so the floor above is forgotten first.
		descending: ({run}, event) => told(way.set(floorState.set(run, freshFloor), event.way)),
		entered: (scene, {room, isFirstVisit}) =>
			isFirstVisit && room === scene.run.plan.entrance ? arrive(scene) : undefined,
	},
};
