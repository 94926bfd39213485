import {type Board, coveredBoard} from '../board/board.js';
import type {Cell} from '../board/grid.js';
import {type Game, gameOnBoard} from '../game/game.js';
import {firstBoard, type Replay, replayOf} from '../game/replay.js';
import {InputError} from '../text/input-error.js';
import type {Content, GivenRoom} from './format.js';
import type {RunReplay} from './frames/replay.js';

function unplayable(what: string): InputError {
	return new InputError(`${what}, so it can be analysed but not played.`);
}

export function onlyWatched(): InputError {
	return new InputError('This is the replay of a run or a room, which can only be watched: use minedelve replay FILE.');
}

function playable(board: Board, id: string, start?: Cell): Game {
	const {tiles} = board.field;
	if (!tiles.includes('*')) throw unplayable('This board has no mines in it');
	if (!tiles.includes('.')) throw unplayable('This board has no safe cell');
	if (tiles.includes('#')) throw unplayable('This board has rock (#) in it');
	// A first cell on a mine is no first cell: an ID made from this game would lose as it loaded.
	return gameOnBoard(board, id, start !== undefined && tiles[start] === '.' ? start : undefined);
}

/** The game that a file offers. It is practice, and no ranked daily try, since the file gives the mines away. */
export function gameFrom(content: Content, id: string): Game {
	switch (content.kind) {
		case 'game':
			return {...content.game, id, practice: true, daily: undefined};
		case 'board':
			return playable(coveredBoard(content.field), id, content.start);
		case 'recording':
			return playable(firstBoard(content.replay), id);
		case 'run-replay':
			throw onlyWatched();
		case 'rooms':
			throw new InputError('This is a room with rules, and not a classic board.');
		case 'position':
			if (!content.board) throw unplayable('This position does not say where all its mines are');
			return playable(content.board, id);
	}
}

/** The room that a file offers to play. */
export function onlyRoom([first, second, ...rest]: readonly GivenRoom[]): GivenRoom {
	if (!first || second) throw new InputError(`This holds ${rest.length + 2} rooms: to play, give one at a time.`);
	if (first.room.open.length === first.room.tiles.split('.').length - 1)
		throw unplayable('Every safe tile of this room is open');
	return first;
}

/** The replay of a classic game, or of a run or a room. */
export type AnyReplay = Replay | RunReplay;

export function anyReplayFrom(content: Content): AnyReplay {
	return content.kind === 'run-replay' ? content.replay : replayFrom(content);
}

export function replayFrom(content: Content): Replay {
	if (content.kind === 'run-replay') throw onlyWatched();
	if (content.kind === 'recording') return content.replay;
	if (content.kind !== 'game')
		throw new InputError(
			`This is a ${content.kind === 'rooms' ? 'room' : content.kind}, not a recording: it has no moves to watch.`,
		);
	if (content.game.seed !== undefined) throw new InputError('This game has no mines yet: the first dig lays them.');
	return replayOf(content.game);
}
