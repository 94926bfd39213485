import {type AppState, refuse} from '../../../app/app-state.js';
import {celebrate, commitPlay, signalFlag} from '../../../app/play/plays.js';
import {changePlayScreen, playOfKind, withCursor} from '../../../app/play/screen.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {answerTurn, deathSpotlight} from '../../../app/room/state/spotlight.js';
import type {Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import {playRoomGame, type RoomGame} from '../../../room/game.js';
import {deathProofIn} from '../../../room/hint.js';
import type {RoomMove} from '../../../room/turn.js';
import {streakOn} from '../../../storage/daily-record.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';
import {roomTallyFor} from '../tallies.js';

export const singleRoomOf = playOfKind('room', 'a single room');

function standing({records}: AppState, {play, grade, elapsed, practice, daily}: RoomGame): string {
	if (practice) return 'Practice is counted apart.';
	if (play.hints > 0 || play.digs.guess > 0) return `With ${play.hints > 0 ? 'hints' : 'a guess'}, it sets no time.`;
	if (daily) return `Your streak is ${streakOn(records.dailyRoom, daily) + Number(records.dailyRoom?.date !== daily)}.`;
	const {bestTime} = roomTallyFor(records.rooms, play.room.rules, grade);
	return bestTime !== null && bestTime <= elapsed ? `Your best is ${timeText(bestTime)}.` : 'A new best time.';
}

function won(state: AppState, room: RoomGame): AppState {
	const {leap, deep} = room.play.digs;
	const text = `You win! ${timeText(room.elapsed)}, ${counted(leap + deep, 'leap')}. ${standing(state, room)}`;
	return celebrate(changePlayScreen(state, {ending: [{text, tone: 'green', strong: true, kind: 'success'}]}), true);
}

function lost(state: AppState, {play}: RoomGame): AppState {
	const proof = deathProofIn(play);
	if (!proof) return state;
	const struck = proof.kind === 'forced-guess' ? ` ${cellName(play.room, proof.cell)} was a trap.` : '';
	const ending: Span[] = [
		{text: `Game over.${struck}`, tone: 'red', strong: true},
		{text: proof.text, isStep: true},
	];
	return celebrate(changePlayScreen(state, {ending, spotlight: deathSpotlight(proof)}), false);
}

/** The settings at a room's first move hold to its end, except that judging can still be turned on. */
export function asSet({settings}: AppState, game: RoomGame): RoomGame {
	const {play, log} = game;
	const marksNothing = log === '' ? !settings.leapMarks || undefined : play.marksNothing;
	return {...game, play: {...play, isJudged: settings.judged || play.isJudged, marksNothing}};
}

export function makeRoomMove(before: AppState, move: RoomMove): AppState {
	const state = changePlayScreen('cell' in move ? withCursor(before, move.cell) : before, {isPaused: false});
	const play = singleRoomOf(state);
	if (move.type === 'tidy' && !state.settings.tidy) return refuse(state, 'Tidy is turned off, in the settings.');
	const {game: room, events, refusal} = playRoomGame(asSet(state, play.room), move);
	if (refusal !== undefined) return refuse(state, refusal);
	const committed = commitPlay(move.type === 'flag' ? signalFlag(state) : state, {...play, room});
	const answered = answerTurn(committed, roomSeen(room.play), events);
	// A hint stays lit while the player works on it with the pencil.
	if (room.play.hint && events.length === 0) return committed;
	if (room.play.status === 'playing') return answered;
	return (room.play.status === 'won' ? won : lost)(changePlayScreen(answered, {isPencilling: false}), room);
}
