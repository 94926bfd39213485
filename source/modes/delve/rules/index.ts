/** All that the layers above need of the delve. Play it through `playRun` of content/runs.ts. */
export {type Biome, biomes, type Land, landOf, landsOnOffer} from './biomes.js';
export {dealingKey} from './deal/cards.js';
export {inFloorWords} from './encounters/translate.js';
export {guardians} from './guardians/list.js';
export {beginnersHero, defaultHero, heroes} from './heroes/list.js';
export type {Dig, GoldSource, Leap, Lights, WareKind} from './model/events.js';
export {pacts} from './pacts.js';
export {ranks} from './ranks.js';
export {relics} from './relics/list.js';
export {delve} from './ruleset.js';
export {
	type BuildSight,
	buildSightOf,
	type GuardianSight,
	type HeroSight,
	heroSight,
	landSight,
	type PieceSight,
	type RelicSight,
} from './sight/build.js';
export type {Glimpse, RoomType} from './sight/glimpse.js';
export {type DelveMap, type DelveMapCell, delveMapOf} from './sight/map.js';
export type {DelveBoard, DelveTile} from './sight/room.js';
export {
	type DelveAbility,
	type DelveRoom,
	type DelveSight,
	type DoorSight,
	delveSightOf,
	type OfferSight,
	type WareSight,
} from './sight/sight.js';
export {type DelveOptions, delveStart, rankRange, runMoveOf, startDelve} from './start.js';
export {type DelveSummary, delveSummaryOf, graveOf} from './summary.js';
