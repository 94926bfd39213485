/** The rules of the dungeon, bound to its ruleset. */
import {dungeon} from './content.js';
import * as floor from './floors/floor.js';
import * as rooms from './floors/rooms.js';
import * as gifts from './play/gifts.js';
import * as play from './play/play.js';
import * as replay from './play/replay.js';
import * as start from './play/start.js';
import * as use from './play/use.js';
import * as ruleset from './ruleset.js';
import * as schema from './saving/schema.js';
import * as map from './sight/map.js';
import * as room from './sight/room-view.js';
import * as sight from './sight/sight.js';
import * as words from './words.js';

export type {LairView, MonsterView} from './model/encounter.js';
export type {LaidFloor, Run, RunStart} from './model/run.js';
export type {RunMove, RunRules, TurnEvent} from './model/turn.js';
export type {RunTurn} from './play/play.js';
export {type Recording, type Replayed, recordingOf} from './play/replay.js';
export {type DeathProof, deathProofOf} from './sight/death.js';
export type {MapView} from './sight/map.js';
export type {Glimpse, RoomView} from './sight/room-view.js';
export type {BoardSight, RoomSight, RunSight} from './sight/sight.js';

function bound<Rest extends unknown[], Result>(
	work: (rules: ruleset.Ruleset, ...rest: Rest) => Result,
): (...rest: Rest) => Result {
	return (...rest) => work(dungeon, ...rest);
}

export const layFloor = bound(floor.layFloor);
export const dealRoom = bound(rooms.dealRoom);
export const offersOf = bound(gifts.offersOf);
export const playRun = bound(play.playRun);
export const replayRun = bound(replay.replayRun);
export const startRun = bound(start.startRun);
export const abilitiesOf = bound(use.abilitiesOf);
export const previewOf = bound(use.previewOf);
export const kindAt = bound(ruleset.kindAt);
export const kindsOnFloor = bound(ruleset.kindsOnFloor);
export const runSchema = bound(schema.runSchema);
export const legendOf = bound(map.legendOf);
export const mapOf = bound(map.mapOf);
export const glimpseOf = bound(room.glimpseOf);
export const roomOf = bound(room.roomOf);

export const sightOf = bound(sight.sightOf);
export const openingMessages = bound(words.openingMessages);
