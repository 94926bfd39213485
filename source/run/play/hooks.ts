import type {Events} from '../model/events.js';
import type {Run} from '../model/run.js';
import {followedBy, type RunMove, type Step} from '../model/turn.js';
import type {Hooks, Scene} from '../ruleset/piece.js';
import {kindAt, presentKind, type Ruleset} from '../ruleset/ruleset.js';

/** More in one step means that hooks are answering each other without end. */
const mostEvents = 2000;

/** One move asks for the hooks hundreds of times, and they seldom change. */
let latest: {ruleset: Ruleset; encounter: Hooks; ids: Run['held']; hooks: readonly Hooks[]} | undefined;

/** Whatever takes part in a run now, in the order in which it is heard. */
export function hooksIn(ruleset: Ruleset, run: Run): readonly Hooks[] {
	const {encounter} = presentKind(ruleset, run);
	if (latest?.ruleset !== ruleset || latest.encounter !== encounter || latest.ids !== run.held) {
		const held = (run.held ?? []).flatMap(id => ruleset.pieces.find(piece => piece.id === id) ?? []);
		latest = {ruleset, encounter, ids: run.held, hooks: [encounter, ...ruleset.laws, ...ruleset.abilities, ...held]};
	}
	return latest.hooks;
}

export function sceneOf(ruleset: Ruleset, run: Run): Scene {
	const scene: Scene = {
		run,
		board: run.room.board,
		kind: presentKind(ruleset, run),
		kindAt: room => kindAt(ruleset, run.plan, room),
		ask: (query, about, amount) =>
			hooksIn(ruleset, run).reduce((sum, {adjust}) => adjust?.[query]?.(scene, sum, about) ?? sum, amount),
	};
	return scene;
}

/** Why something in play forbids a move. */
export function banOn(ruleset: Ruleset, run: Run, move: RunMove): string | undefined {
	const scene = sceneOf(ruleset, run);
	return hooksIn(ruleset, run)
		.map(({refuses}) => refuses?.(scene, move))
		.find(ban => ban !== undefined);
}

function answer<Type extends keyof Events>(ruleset: Ruleset, step: Step, type: Type, event: Events[Type]): Step {
	return hooksIn(ruleset, step.run).reduce((sofar, {on}) => {
		const reply = on?.[type]?.(sceneOf(ruleset, sofar.run), event);
		return reply ? followedBy(sofar, () => reply) : sofar;
	}, step);
}

/** Lets the hooks answer each event of a step, and each event of their answers. */
export function heard(ruleset: Ruleset, step: Step): Step {
	let sofar = step;
	for (let index = 0; index < mostEvents; index++) {
		const event = sofar.events[index];
		if (!event) return sofar;
		sofar = answer(ruleset, sofar, event.type, event);
	}
	throw new Error(`The hooks of ${ruleset.id} answer each other without end.`);
}
