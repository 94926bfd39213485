import * as v from 'valibot';
import {framesText} from '../../storage/frames.js';
import type {PlayBase, PlayKind} from '../../storage/kinds/kind.js';
import {textSchema} from '../../storage/salvage.js';
import {type Run, runSchema} from './rules/index.js';

export type RunPlay = PlayBase & {
	readonly kind: 'run';
	readonly run: Run;
	readonly log: readonly string[];
	/** Its seed was known to the player while it lived, so it sets no record. */
	readonly practice?: boolean | undefined;
};

export const runKind: PlayKind<RunPlay> = {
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
	mode: 'dungeon',
	// The first delve was stored under this kind too, and named its ruleset.
	owns: ({kind, run}) => kind === 'run' && !(run as {ruleset?: unknown} | null)?.ruleset,
	secretSeed: play => play.run.seed,
	isRanked: play => !play.practice,
	asPractice: play => ({...play, practice: true}),
	replayText: play => framesText(play),
	hasFrames: true,
};
