/** The rules and the solver, with no terminal in them. docs/architecture.md shows a small front end. */
export {type Difficulty, difficultyOf} from './board/bbbv.js';
export {type Board, clueAt, coveredBoard, flagAt, isOpen} from './board/board.js';
export {cellName, parseCell} from './board/coordinates.js';
export {type Field, fieldFromRows, rowsOf} from './board/field.js';
export {type Cell, cellAt, pointOf, type Size} from './board/grid.js';
export type {Move} from './board/moves.js';
export {InputError} from './board/text.js';
export {
	type Game,
	type GameRules,
	type GameStatus,
	gameOnBoard,
	isOver,
	minesLeft,
	newGame,
	passTime,
	playMove,
	type Turn,
} from './classic/game.js';
export {presets, type Setup} from './classic/setup.js';
export {deathProofOf} from './dungeon/ending.js';
export {offersOf} from './dungeon/gifts.js';
export {type MapView, mapOf} from './dungeon/map.js';
export {playRun} from './dungeon/play.js';
export {type RoomView, roomOf} from './dungeon/room-view.js';
export {type Run, type RunStart, startRun} from './dungeon/run.js';
export {defaultDungeonSettings} from './dungeon/settings.js';
export type {RunMove, RunTurn} from './dungeon/turn.js';
export {abilitiesOf} from './dungeon/use.js';
export {type Hint, hintFor} from './solver/explain/hint.js';
export {type Odds, oddsOf} from './solver/odds/odds.js';
export {type Position, positionOf} from './solver/position.js';
