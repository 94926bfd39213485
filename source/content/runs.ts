/** Runs, as the layers above know them. */
export type {Ability, Aim, Target} from '../dungeon/abilities/ability.js';
export {abilities, introductionOf} from '../dungeon/abilities/index.js';
export {firstFloorTraps} from '../dungeon/difficulty.js';
export {deathProofOf, epitaphOf} from '../dungeon/ending.js';
export {offersOf} from '../dungeon/gifts.js';
export {kindsOnFloor, legendOf, type MapCell, mapOf} from '../dungeon/map.js';
export type {Monster} from '../dungeon/monsters.js';
export {stepsBetween} from '../dungeon/plan.js';
export {playRun} from '../dungeon/play.js';
export {dealRoom} from '../dungeon/room.js';
export {type Glimpse, glimpseOf, type LairView, type MonsterView, type RoomView, roomOf} from '../dungeon/room-view.js';
export {roomKinds} from '../dungeon/rooms/index.js';
export type {Colour, RoomKind} from '../dungeon/rooms/kind.js';
export {amuletDepth, explored, isCleared, type Run, type RunStart, startRun, withExplored} from '../dungeon/run.js';
export {runSchema} from '../dungeon/run-schema.js';
export {arrivalIn, openingMessages} from '../dungeon/travel.js';
export type {RunEvent, RunMove, RunTurn} from '../dungeon/turn.js';
export {abilitiesOf, obstacleTo, previewOf} from '../dungeon/use.js';
