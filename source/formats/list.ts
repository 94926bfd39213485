import type {Format} from './format.js';
import {runReplayFile} from './frames/file.js';
import {gameId} from './game-id.js';
import {generatedBoard} from './generated-board.js';
import {generatedRoom} from './generated-room.js';
import {listedBoard} from './grids/listed-board.js';
import {mbf} from './mbf.js';
import {minePosition} from './mine-position.js';
import {ncursesSave} from './ncurses-save.js';
import {pastedPosition} from './pasted-position.js';
import {plainBoard} from './plain-board.js';
import {rawvf} from './rawvf/read.js';
import {avf} from './recordings/avf.js';
import {evf} from './recordings/evf.js';
import {mvf} from './recordings/mvf.js';
import {rmv} from './recordings/rmv.js';
import {replayFile} from './replay-file.js';
import {roomCode} from './room-code.js';
import {roomFile} from './room-file.js';
import {save} from './save.js';

/** The first that recognises a file reads it. A plain board comes before the formats that its title could resemble. */
export const formats: readonly Format[] = [
	rmv,
	mvf,
	avf,
	evf,
	mbf,
	save,
	runReplayFile,
	replayFile,
	roomFile,
	roomCode,
	generatedRoom,
	listedBoard,
	generatedBoard,
	rawvf,
	minePosition,
	pastedPosition,
	plainBoard,
	gameId,
	ncursesSave,
];

/** Scripts pick an export by its number in this list, so a new one goes last. */
export const exported: readonly Format[] = [mbf, rawvf, plainBoard, evf];
