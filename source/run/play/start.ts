import {InputError} from '../../text/input-error.js';
import {listed} from '../../text/phrases.js';
import type {Run, RunStart} from '../model/run.js';
import {raising, told} from '../model/turn.js';
import {introductionOf} from '../ruleset/ability.js';
import {kindAt, presentKind, type Ruleset, revisionOf} from '../ruleset/ruleset.js';
import {checkDungeon} from '../settings.js';
import {settled} from './clearing.js';
import {sceneOf} from './hooks.js';
import {descentTo} from './travel.js';

function checkHeld({pieces}: Ruleset, held: readonly string[] = []): void {
	const ids = pieces.map(piece => piece.id);
	if (held.every(id => ids.includes(id))) return;
	throw new InputError(`A run under these rules can hold ${ids.length > 0 ? `only ${listed(ids, 'or')}` : 'nothing'}.`);
}

/**
 * A new run, inside its entrance room; `openingMessages` has its first words. It starts on floor 1 unless `depth` is
 * given. Throws an InputError, with the range, for a setting that is out of range.
 */
export function startRun(ruleset: Ruleset, start: RunStart): Run {
	const {id, daily, seed, floorSize, traps, depth = 1, held, kept} = start;
	checkDungeon(start, depth);
	checkHeld(ruleset, held);
	const brought = {...(held && {held}), ...(kept && {kept})};
	const floor = {
		seed,
		floorSize,
		traps,
		depth,
		...brought,
		...(start.ruleset !== undefined && {ruleset: start.ruleset}),
	};
	const descent = descentTo(ruleset, floor);
	const {firstAbility, numbers} = ruleset;
	const run: Run = {
		...floor,
		...descent,
		id,
		...(daily !== undefined && {daily}),
		status: 'alive',
		hasAmulet: false,
		score: 0,
		roomsCleared: 0,
		hearts: numbers.firstHearts,
		charges: numbers.firstCharges,
		maxCharges: numbers.firstCharges,
		abilities: [firstAbility.id],
		met: [kindAt(ruleset, descent.plan, descent.room.at).id, firstAbility.id],
		revision: revisionOf(ruleset),
		origin: {depth, ...brought},
		moves: '',
	};
	const step = raising(told(run), {type: 'started', depth}, {type: 'entered', room: run.room.at, isFirstVisit: true});
	return settled(ruleset, step, run.room).run;
}

/** The first words of a run that `startRun` has just made. */
export function openingMessages(ruleset: Ruleset, run: Run): string[] {
	if (ruleset.words) return ruleset.words.opening(sceneOf(ruleset, run));
	return [
		`The amulet lies on floor ${ruleset.numbers.amuletDepth}. A trap kills outright; no room needs a guess.`,
		introductionOf(ruleset.firstAbility),
		...presentKind(ruleset, run).introduction,
	];
}
