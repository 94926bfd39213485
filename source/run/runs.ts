/** The engine of a run, bound to the ruleset that each run names. The layers above reach runs only through here. */
import * as v from 'valibot';
import type {Cell} from '../board/grid.js';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import type {Plan} from './floors/plan.js';
import * as rooms from './floors/rooms.js';
import type {Floor, Run} from './model/run.js';
import * as gifts from './play/gifts.js';
import * as play from './play/play.js';
import * as replay from './play/replay.js';
import * as start from './play/start.js';
import * as use from './play/use.js';
import type {RoomKind} from './ruleset/kind.js';
import * as rules from './ruleset/ruleset.js';
import {firstRuleset, rulesets} from './rulesets.js';
import {runOutline} from './saving/outline.js';
import {isSoundRun} from './saving/soundness.js';
import {defaultDungeonSettings} from './settings.js';
import * as ending from './sight/ending.js';
import * as map from './sight/map.js';
import * as room from './sight/room-view.js';
import * as sight from './sight/sight.js';

export {roomsOf, stepsBetween} from './floors/plan.js';
export type {TurnEvent} from './model/events.js';
export {explored, isCleared, type Level, type Run, type RunStart, withExplored} from './model/run.js';
export type {BoardSight, DeathProof, Gauge, LairView, Monster, MonsterView, Option} from './model/seen.js';
export type {RunEvent, RunMove, RunRules, RunTurn, Target} from './model/turn.js';
export type {Offer} from './play/gifts.js';
export {type Recording, type Replayed, recordingOf} from './play/replay.js';
export {arrivalIn} from './play/travel.js';
export {willDeal} from './play/will-deal.js';
export {type Ability, type Aim, introductionOf} from './ruleset/ability.js';
export type {RoomKind} from './ruleset/kind.js';
export type {Colour, KindTraits} from './ruleset/traits.js';
export {epitaphOf} from './sight/ending.js';
export type {MapCell, MapView} from './sight/map.js';
export type {Glimpse, RoomView} from './sight/room-view.js';
export type {MapSight, RoomSight, RunSight} from './sight/sight.js';

type Named = {readonly ruleset?: string | undefined};

export function rulesetOf({ruleset = firstRuleset}: Named): rules.Ruleset {
	const found = rulesets.get(ruleset);
	if (!found) throw new InputError(`The ruleset must be ${listed([...rulesets.keys()], 'or')}.`);
	return found;
}

function bound<Subject extends Named, Rest extends unknown[], Result>(
	work: (ruleset: rules.Ruleset, subject: Subject, ...rest: Rest) => Result,
): (subject: Subject, ...rest: Rest) => Result {
	return (subject, ...rest) => work(rulesetOf(subject), subject, ...rest);
}

export const startRun = bound(start.startRun);
export const openingMessages = bound(start.openingMessages);
export const playRun = bound(play.playRun);
export const layFloor = bound((ruleset, floor: Floor) => ruleset.layFloor(ruleset, floor));
export const dealRoom = bound(rooms.dealRoom);
export const sightOf = bound(sight.sightOf);
export const mapSightOf = bound(sight.mapSightOf);
export const roomOf = bound(room.roomOf);
export const glimpseOf = bound(room.glimpseOf);
export const mapOf = bound(map.mapOf);
export const offersOf = bound(gifts.offersOf);
export const abilitiesOf = bound(use.abilitiesOf);
export const obstacleTo = bound(use.obstacleTo);
export const previewOf = bound(use.previewOf);
export const deathProofOf = bound(ending.deathProofOf);

export function replayRun(recording: replay.Recording): replay.Replayed {
	return replay.replayRun(rulesetOf(recording.start), recording);
}

/** A bare depth stands for that floor of the 1.0 dungeon. */
function floorOf(place: Floor | number): Floor {
	return typeof place === 'number' ? {...defaultDungeonSettings, seed: '', depth: place} : place;
}

export function kindsOnFloor(place: Floor | number): RoomKind[] {
	return bound(rules.kindsOnFloor)(floorOf(place));
}

export function legendOf(place: Floor | number): string[] {
	return bound(map.legendOf)(floorOf(place));
}

export function kindAt(plan: Plan, at: Cell, run: Named = {}): RoomKind {
	return rules.kindAt(rulesetOf(run), plan, at);
}

/** Accepts every run that its ruleset can make, and none that would break the rules or the screens. */
export function runSchema(): v.GenericSchema<unknown, Run> {
	const isSound = (run: Run): boolean =>
		(run.revision ?? 1) === rules.revisionOf(rulesetOf(run)) && isSoundRun(rulesetOf(run), run);
	// The last check reads the parts, so it may run only when each of them has passed its own.
	return v.pipe(
		v.looseObject({ruleset: v.optional(v.picklist([...rulesets.keys()]))}),
		v.transform((stored): unknown => rules.atLatestRevision(rulesetOf(stored), stored)),
		runOutline(),
		v.rawCheck(({dataset, addIssue}) => {
			if (dataset.typed && !dataset.issues && !isSound(dataset.value)) {
				addIssue({message: 'the parts of the run do not fit together'});
			}
		}),
	);
}
