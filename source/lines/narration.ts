import {cellName, columnName} from '../board/coordinates.js';
import {listed} from '../board/text.js';
import type {AppState} from '../state/app-state.js';
import {playScreenOf} from '../state/play/screen.js';
import {roomView} from '../state/queries.js';
import {boardOf, idOf, isFinished, type Play} from '../storage/session.js';
import type {Paper} from './excerpt.js';
import {gameBoardLines, gameStatus, gameTitle} from './game-lines.js';
import {changeSentences} from './move-words.js';
import {doorLines, roomBoardLines, roomStatus, roomTitle, summaryLines} from './room-lines.js';

export function titleOf(play: Play): string {
	return play.kind === 'game' ? gameTitle(play.game) : roomTitle(play.run);
}

export function statusLines(play: Play): string[] {
	return play.kind === 'game' ? [gameStatus(play.game)] : roomStatus(play.run);
}

export function pictureLines(play: Play, paper: Paper): string[] {
	return play.kind === 'game' ? gameBoardLines(play, paper) : roomBoardLines(play.run);
}

/** Two plays with the same place are the same board, earlier and later. */
function placeOf(play: Play): string {
	return play.kind === 'game' ? idOf(play) : `${idOf(play)} ${play.run.depth} ${play.run.room.at}`;
}

function isDone(play: Play): boolean {
	return play.kind === 'run' && roomView(play.run).isCleared;
}

/** The clues that the full screen marks for a hint or a proof, where its sentence cannot name them all. */
function markedLines(play: Play, state: AppState): string[] {
	const hint = playScreenOf(state)?.hint;
	if (!hint || state.messages.some(({tone}) => tone !== 'cyan')) return [];
	const names = [
		...hint.clues.map(cell => cellName(boardOf(play).field, cell)),
		...hint.rows.map(y => `row ${y + 1}`),
		...hint.columns.map(x => `column ${columnName(x)}`),
	];
	return names.length > 1 ? [`The marked clues are ${listed(names)}.`] : [];
}

function onwardLines(play: Play, {records}: AppState, isArrival: boolean): string[] {
	if (play.kind === 'game') return isFinished(play) ? ['Type new, restart, replay, copy, export, menu or quit.'] : [];
	if (isFinished(play)) return [...summaryLines(play.run, records), 'Type new, map, log, copy, menu or quit.'];
	return (isArrival || isDone(play)) && !play.run.choice ? doorLines(play.run) : [];
}

/**
 * What has happened between two states. The words come before the board, so that a listener can stop at them. With no
 * paper, the board is left out.
 */
export function narration(before: Play | undefined, state: AppState, paper: Paper | undefined): string[] {
	const {play, ending: told = []} = playScreenOf(state) ?? {};
	const said = state.messages.map(({text}) => text);
	if (!play) return said;
	const messages = said.length > 0 ? [...said, ...markedLines(play, state)] : [];
	const earlier = before && placeOf(before) === placeOf(play) ? before : undefined;
	const hasEnded = isFinished(play) && !(earlier && isFinished(earlier));
	const isChanged = !earlier || hasEnded || boardOf(earlier).cover !== boardOf(play).cover;
	if (!isChanged) {
		const isTurn = play.kind === 'run' && play.revision !== earlier.revision;
		return isTurn ? [...messages, ...statusLines(play), ...onwardLines(play, state, false)] : messages;
	}
	const ending = told.length > 0 ? told.map(({text}) => text) : ['This game is over.'];
	return [
		// Clearing a room opens and flags all that was left, which is no news.
		...(earlier && !isDone(play) ? changeSentences(boardOf(earlier), play) : []),
		...messages,
		...(earlier ? [] : [titleOf(play)]),
		...(hasEnded ? [...ending, ...markedLines(play, state)] : []),
		...statusLines(play),
		...(paper && (earlier || !isDone(play)) ? pictureLines(play, paper) : []),
		...onwardLines(play, state, !earlier),
	];
}
