import * as v from 'valibot';
import {firstRuleset} from '../../run/rulesets.js';
import {type Run, runSchema} from '../../run/runs.js';
import {framesText} from '../frames.js';
import {textSchema} from '../salvage.js';
import type {PlayBase, PlayKind} from './kind.js';

export type RunPlay = PlayBase & {
	readonly kind: 'run';
	readonly run: Run;
	readonly log: readonly string[];
	/** Its seed was known to the player while it lived, so it sets no record. */
	readonly practice?: boolean | undefined;
};

/** The runs of the mode that has the ruleset with this id. */
export function runKind(mode: string): PlayKind<RunPlay> {
	return {
		schema: () =>
			v.object({
				kind: v.literal('run'),
				run: runSchema(),
				log: v.array(textSchema()),
				practice: v.optional(v.boolean()),
			}),
		subjectOf: play => play.run,
		boardOf: play => play.run.room.board,
		isFinished: play => play.run.status !== 'alive',
		mode,
		owns: ({kind, run}) => kind === 'run' && ((run as Partial<Run> | null)?.ruleset ?? firstRuleset) === mode,
		secretSeed: play => play.run.seed,
		isRanked: play => !play.practice,
		asPractice: play => ({...play, practice: true}),
		replayText: play => framesText(play),
		hasFrames: true,
	};
}
