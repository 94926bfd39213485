import {type AppState, type Dialog, type Entry, refuse} from '../../../app/app-state.js';
import {celebrate, commitPlay, signalFlag} from '../../../app/play/plays.js';
import {changePlayScreen, playOfKind, withCursor} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {answerTurn, deathSpotlight} from '../../../app/room/state/spotlight.js';
import {showDialog} from '../../../app/stack.js';
import type {Span} from '../../../app/words.js';
import {playRoomGame} from '../../../room/game.js';
import {survived} from '../../../room/gifts.js';
import {deathProofIn} from '../../../room/hint.js';
import type {RoomMove} from '../../../room/turn.js';
import {counted, listed} from '../../../text/phrases.js';
import {starsOf} from '../progress.js';
import {starsFor} from '../records.js';
import {chapterOf} from '../rooms/list.js';
import {type PathPlay, placeOf} from '../stored.js';
import {objectionTo, stepIn} from './steps.js';

export const pathPlayOf = playOfKind('path', 'a room of the path');

/** The trap is marked, its proof is shown, and play goes on. */
function slipped(state: AppState, play: PathPlay): AppState {
	const proof = deathProofIn(play.room.play);
	const room = {...play.room, play: survived(play.room.play)};
	const back = commitPlay(state, {...play, room, slips: play.slips + 1});
	return {
		...celebrate(changePlayScreen(back, {spotlight: proof && deathSpotlight(proof)}), false),
		messages: [
			{text: 'A slip, taken back: ^ marks the trap.', briefs: ['A slip.'], tone: 'red', strong: true},
			...(proof ? [{text: proof.text}] : []),
		],
	};
}

function starsWords(play: PathPlay): string {
	const costs = [...(play.room.play.hints > 0 ? ['a hint'] : []), ...(play.slips > 0 ? ['a slip'] : [])];
	if (costs.length === 0) return 'Three stars: cleared, no hint, no slip.';
	return `${costs.length > 1 ? 'One star' : 'Two stars'}: ${listed(costs)} cost ${costs.length > 1 ? 'two' : 'one'}.`;
}

/** A finger that has learnt to select and then act is offered the quicker way. */
function firstWinDialog(state: AppState, play: PathPlay): Dialog {
	const time = counted(Math.max(1, Math.round(play.room.elapsed / 1000)), 'second');
	const selects = pointerMode(state) === 'touch';
	const offer: Span = {
		text: 'With one tap, you pick REVEAL or FLAG first, and each tap on a tile does that. Settings can change this.',
	};
	const oneTap: Entry = {label: 'SWITCH TO ONE TAP', action: {type: 'path-next', pointer: 'one-tap'}};
	return {
		title: 'You win!',
		pictureId: 'triumph',
		rays: 'yellow',
		text: [
			{text: `Your first room, in ${time}.`, tone: 'green', strong: true},
			{text: starsWords(play), tone: 'yellow'},
			{text: 'To reveal a trap is a slip, and is taken back.', tone: 'grey'},
			...(selects ? [offer] : []),
		],
		entries: [{label: 'NEXT ROOM', key: 'n', action: {type: 'path-next'}}, ...(selects ? [oneTap] : [])],
	};
}

/** The records do not have this win yet. */
function won(state: AppState, play: PathPlay): AppState {
	const place = placeOf(play);
	const {name, rooms, sequel = ''} = chapterOf(place);
	const endsChapter = rooms.every(room => (starsOf(state, room) === 0) === (room === place));
	const isBetter = starsOf(state, place) <= starsFor(play);
	const ending: Span[] = [
		{text: `You win! ${starsWords(play)}`, tone: 'green', strong: true},
		...(place.index < 2 ? [{text: 'Each ^ was a trap.', tone: 'grey'} as const] : []),
		...(endsChapter ? [{text: `That clears the chapter ${name}. ${sequel}`.trim(), tone: 'yellow'} as const] : []),
		...(isBetter ? [] : [{text: 'Your best try stands.', tone: 'grey'} as const]),
	];
	const shown = celebrate(changePlayScreen(state, {ending, isPencilling: false}), true);
	const isFirst = state.asksFirst && state.records.path.length === 0 && play.from === undefined;
	return isFirst ? showDialog(shown, firstWinDialog(state, play)) : shown;
}

export function makePathMove(before: AppState, move: RoomMove): AppState {
	const state = 'cell' in move ? withCursor(before, move.cell) : before;
	const objection = objectionTo(pathPlayOf(state), move);
	if (objection) return refuse(state, objection);
	const {game: room, events, refusal} = playRoomGame(pathPlayOf(state).room, move);
	if (refusal !== undefined) return refuse(state, refusal);
	const play = {...pathPlayOf(state), room};
	if (room.play.status === 'lost') return slipped(state, play);
	const committed = commitPlay(move.type === 'flag' ? signalFlag(state) : state, play);
	// A hint stays lit while the player works on it with the pencil.
	if (room.play.hint && events.length === 0) return committed;
	// A step has given its own reason, and the solver's may be another.
	const asked = stepIn(pathPlayOf(state))?.cell;
	const told = events.map(each =>
		each.type === 'dug' && each.cell === asked ? {...each, grade: 'plain' as const} : each,
	);
	const answered = answerTurn(committed, roomSeen(room.play), told);
	return room.play.status === 'won' ? won(answered, play) : answered;
}
