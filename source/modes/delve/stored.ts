import * as v from 'valibot';
import type {Board} from '../../board/board.js';
import {covers} from '../../board/board.js';
import type {Size} from '../../board/grid.js';
import {areaOf, eightAround} from '../../board/grid.js';
import {boardOfRoom} from '../../room/board.js';
import {framesText} from '../../storage/frames.js';
import type {PlayBase, PlayKind} from '../../storage/kinds/kind.js';
import {idSchema, textSchema} from '../../storage/salvage.js';
import {carriedOver, isOldDelve} from './carried.js';
import {delveSchema} from './rules/index.js';
import type {Delve} from './rules/state.js';

export type DelvePlay = PlayBase & {
	readonly kind: 'delve';
	readonly run: Delve;
	readonly log: readonly string[];
	/** Those sworn before it began, for another run like it. */
	readonly firstPacts?: readonly string[] | undefined;
	/** It began under the old rules, and so is counted apart. `notice` says what changed, until that has been shown. */
	readonly isCarried?: boolean | undefined;
	readonly notice?: string | undefined;
};

/** The floor of a shop or a shrine. */
export const bareRoom: Size = {width: 5, height: 5};

const bareBoard: Board = {
	field: {...bareRoom, tiles: '.'.repeat(areaOf(bareRoom)), neighbours: eightAround},
	cover: covers.open.repeat(areaOf(bareRoom)),
};

export const storedDelve: PlayKind<DelvePlay> = {
	schema: () =>
		v.object({
			kind: v.literal('delve'),
			run: delveSchema(),
			log: v.array(textSchema()),
			firstPacts: v.optional(v.array(idSchema())),
			isCarried: v.optional(v.boolean()),
			notice: v.optional(textSchema()),
		}),
	subjectOf: play => play.run,
	boardOf({run: {fight}}) {
		const head = fight?.heads[fight.facing];
		return head ? boardOfRoom(head.play) : bareBoard;
	},
	isFinished: play => play.run.status !== 'alive',
	hasFrames: true,
	replayText: play => framesText(play),
	mode: 'delve',
	owns: play => play.kind === 'delve' || isOldDelve(play),
	upgraded: carriedOver,
	secretSeed: play => play.run.seed,
	isRanked: play => !play.run.isPractice,
	asPractice: play => ({...play, run: {...play.run, isPractice: true}}),
};
