/** The engine of a run, bound to the ruleset that each run names. The layers above reach runs only through here. */
import * as v from 'valibot';
import type {Cell} from '../board/grid.js';
import {InputError, listed} from '../board/text.js';
import type {Plan} from '../dungeon/floors/plan.js';
import * as rooms from '../dungeon/floors/rooms.js';
import type {Floor, Run} from '../dungeon/model/run.js';
import * as gifts from '../dungeon/play/gifts.js';
import * as play from '../dungeon/play/play.js';
import * as replay from '../dungeon/play/replay.js';
import * as start from '../dungeon/play/start.js';
import * as use from '../dungeon/play/use.js';
import type {RoomKind} from '../dungeon/ruleset/kind.js';
import * as rules from '../dungeon/ruleset/ruleset.js';
import {runOutline} from '../dungeon/saving/outline.js';
import {isSoundRun} from '../dungeon/saving/soundness.js';
import {defaultDungeonSettings} from '../dungeon/settings.js';
import * as ending from '../dungeon/sight/ending.js';
import * as map from '../dungeon/sight/map.js';
import * as room from '../dungeon/sight/room-view.js';
import * as sight from '../dungeon/sight/sight.js';
import {dungeon} from './dungeon/index.js';
import {firstRuleset, rulesets} from './rulesets.js';

export {roomsOf, stepsBetween} from '../dungeon/floors/plan.js';
export type {TurnEvent} from '../dungeon/model/events.js';
export {explored, isCleared, type Level, type Run, type RunStart, withExplored} from '../dungeon/model/run.js';
export type {BoardSight, DeathProof, Gauge, LairView, Monster, MonsterView, Option} from '../dungeon/model/seen.js';
export type {RunEvent, RunMove, RunRules, RunTurn, Target} from '../dungeon/model/turn.js';
export type {Offer} from '../dungeon/play/gifts.js';
export {type Recording, type Replayed, recordingOf} from '../dungeon/play/replay.js';
export {arrivalIn} from '../dungeon/play/travel.js';
export {willDeal} from '../dungeon/play/will-deal.js';
export {type Ability, type Aim, introductionOf} from '../dungeon/ruleset/ability.js';
export type {RoomKind} from '../dungeon/ruleset/kind.js';
export type {Colour, KindTraits} from '../dungeon/ruleset/traits.js';
export {epitaphOf} from '../dungeon/sight/ending.js';
export type {MapCell, MapView} from '../dungeon/sight/map.js';
export type {Glimpse, RoomView} from '../dungeon/sight/room-view.js';
export type {MapSight, RoomSight, RunSight} from '../dungeon/sight/sight.js';
export {firstFloorTraps} from './dungeon/dealer/difficulty.js';

type Named = {readonly ruleset?: string | undefined};

export function rulesetOf({ruleset = firstRuleset}: Named): rules.Ruleset {
	const found = rulesets.get(ruleset);
	if (!found) throw new InputError(`The ruleset must be ${listed([...rulesets.keys()], 'or')}.`);
	return found();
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

export function replayTurns(recording: replay.Recording): ReturnType<typeof replay.replayTurns> {
	return replay.replayTurns(rulesetOf(recording.start), recording);
}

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

/** Those of the 1.0 dungeon. For any other run, ask `rulesetOf`. */
export const {kinds: roomKinds, abilities} = dungeon;
export const {amuletDepth} = dungeon.numbers;

/** Accepts every run that its ruleset can make, and none that would break the rules or the screens. */
export function runSchema(): v.GenericSchema<unknown, Run> {
	const isSound = (run: Run): boolean => rulesets.has(run.ruleset ?? firstRuleset) && isSoundRun(rulesetOf(run), run);
	// The last check reads the parts, so it may run only when each of them has passed its own.
	return v.pipe(
		runOutline(),
		v.rawCheck(({dataset, addIssue}) => {
			if (dataset.typed && !dataset.issues && !isSound(dataset.value)) {
				addIssue({message: 'the parts of the run do not fit together'});
			}
		}),
	);
}
