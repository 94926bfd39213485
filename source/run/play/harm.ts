import type {Run} from '../model/run.js';
import {followedBy, raising, type Step, told} from '../model/turn.js';
import type {Strike} from '../ruleset/encounter.js';
import type {Ruleset} from '../ruleset/ruleset.js';
import {hooksIn, sceneOf} from './hooks.js';

/** A harm is lessened by the hooks, then perhaps averted by one, and only then paid for in hearts. */
export function suffer(ruleset: Ruleset, run: Run, {harm, wounds, words, cause, survive, fall}: Strike): Step {
	const scene = sceneOf(ruleset, run);
	const hearts = Math.min(run.hearts, scene.ask('wounds', harm, wounds));
	if (hearts <= 0) return survive(run);
	for (const {beforeHarm} of hooksIn(ruleset, run)) {
		const averted = beforeHarm?.(scene, harm);
		if (averted) return followedBy(raising(averted, {type: 'hurt', harm, hearts: 0}), survive);
	}
	if (hearts === run.hearts) {
		const dead: Run = {...fall(run), status: 'dead', hearts: 0, cause};
		return raising(told(dead, `${words(hearts)} You die.`), {type: 'died', harm});
	}
	const wounded = told({...run, hearts: run.hearts - hearts}, words(hearts));
	return followedBy(raising(wounded, {type: 'hurt', harm, hearts}), survive);
}
