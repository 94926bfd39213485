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
export {
	abilitiesOf,
	deathProofOf,
	type MapSight,
	type MapView,
	mapOf,
	mapSightOf,
	offersOf,
	playRun,
	type Recording,
	type Replayed,
	type RoomView,
	type Run,
	type RunMove,
	type RunSight,
	type RunStart,
	type RunTurn,
	recordingOf,
	replayRun,
	replayTurns,
	roomOf,
	sightOf,
	startRun,
	type TurnEvent,
} from './content/runs.js';
export {defaultDungeonSettings} from './dungeon/settings.js';
export {type Hint, hintFor} from './solver/explain/hint.js';
export {type Odds, oddsOf} from './solver/odds/odds.js';
export {type Position, positionOf} from './solver/position.js';
