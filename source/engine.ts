/** The rules and the solver, with no terminal in them. docs/library.md shows a small front end. */

import {type Delve, type DelveMove, type DelveTurn, messagesOf, playDelve} from './modes/delve/rules/index.js';
import * as runs from './modes/dungeon/rules/index.js';
import type {RoomMove} from './room/turn.js';

type ToldTurn = DelveTurn & {readonly messages: readonly string[]};

/** The one way in which a run changes, be it a delve or a dungeon's. A move that cannot be made costs nothing. */
export function playRun(run: Delve, move: DelveMove): ToldTurn;
export function playRun(run: runs.Run, move: runs.RunMove, rules?: runs.RunRules): runs.RunTurn;
export function playRun(
	run: Delve | runs.Run,
	move: DelveMove | runs.RunMove,
	rules?: runs.RunRules,
): ToldTurn | runs.RunTurn {
	if (!('mode' in run)) return runs.playRun(run, move as runs.RunMove, rules);
	const turn = playDelve(run, move as DelveMove);
	return {...turn, messages: turn.refusal === undefined ? messagesOf(turn) : []};
}

/** A delve takes the moves of a room as they are. */
export const runMoveOf = (move: RoomMove): DelveMove => move;

export {type Difficulty, difficultyOf} from './board/bbbv.js';
export {type Board, clueAt, coveredBoard, flagAt, isOpen} from './board/board.js';
export {cellName, parseCell} from './board/coordinates.js';
export {type Field, fieldFromRows, rowsOf} from './board/field.js';
export {type Cell, cellAt, pointOf, type Size} from './board/grid.js';
export type {Move} from './board/moves.js';
export {allCombinations, parseRules, type Rules, rulesOf} from './board/rules/combine.js';
export {allRules} from './board/rules/list.js';
export type {RuledRoom} from './board/rules/room.js';
export type {Rule} from './board/rules/rule.js';
export type {Findings, Sight} from './board/rules/sight.js';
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
} from './game/game.js';
export {presetLayout, presets, type Setup} from './game/setup.js';
export {
	type Delve,
	type DelveEvent,
	type DelveMap,
	type DelveMove,
	type DelveOptions,
	type DelveSight,
	type DelveSummary,
	delveCodex,
	delveMapOf,
	delveSightOf,
	delveSummaryOf,
	startDelve,
} from './modes/delve/rules/index.js';
export {
	abilitiesOf,
	deathProofOf,
	type MapView as MapSight,
	type MapView,
	mapOf,
	mapOf as mapSightOf,
	offersOf,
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
	roomOf,
	sightOf,
	startRun,
	type TurnEvent,
} from './modes/dungeon/rules/index.js';
export {turnAnswer} from './room/answer.js';
export {fullProof, type ProofLine, type Reason, shortProof} from './room/explain/explain.js';
export {newRoomGame, passRoomTime, playRoomGame, type RoomGame, type RoomSetup} from './room/game.js';
export {gradeRoom, type RoomGrade, seededRoom} from './room/graded.js';
export {type DeathProof, deathProofIn, hintIn} from './room/hint.js';
export {playRoom} from './room/moves.js';
export {pictureOf} from './room/picture.js';
export {type DigGrade, enterRoom, type RoomPlay} from './room/play.js';
export {exampleOf} from './room/teaching.js';
export type {RoomEvent, RoomHint, RoomMove, RoomTurn} from './room/turn.js';
export {type RoomPlayView, type RoomTile, viewOfRoom} from './room/view.js';
export {defaultDungeonSettings} from './run/settings.js';
export type {Dealt} from './solver/ruled/deal/deal.js';
export type {Fact, Proof} from './solver/ruled/proof.js';
export {easiestDig, findingsOf, gradeDig, proveTrap} from './solver/ruled/prove.js';
export {type Hint, hintFor} from './solver/sums/explain/hint.js';
export {type Odds, oddsOf} from './solver/sums/odds/odds.js';
export {type Position, positionOf} from './solver/sums/position.js';
export {InputError} from './text/input-error.js';
