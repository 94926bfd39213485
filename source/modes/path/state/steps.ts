import type {AppState} from '../../../app/app-state.js';
import {changePlayScreen, type PlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {isUndecided, roomSeen} from '../../../app/room/state/in-play.js';
import {parseCell} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {isOpenIn} from '../../../room/play.js';
import type {RoomMove} from '../../../room/turn.js';
import type {RoomPlayView, RoomTile} from '../../../room/view.js';
import type {LessonStep} from '../rooms/chapter.js';
import {isAllPlain} from '../rooms/list.js';
import {type PathPlay, placeOf} from '../stored.js';

export type StepInHand = {
	readonly verb: LessonStep[0];
	readonly cell: Cell;
	readonly name: string;
	readonly reason: string;
	readonly note: number | undefined;
	readonly clues: readonly Cell[];
};

function isMade({tiles}: RoomPlayView, {verb, cell, note}: StepInHand): boolean {
	const {state, reads, deciphered, falseClue} = tiles[cell] as RoomTile;
	switch (verb) {
		case 'reveal':
			return state === 'open' || state === 'fogged';
		case 'flag':
			return state === 'flag' || state === 'certain-trap';
		case 'chord':
			return !reads.some(other => isUndecided(tiles[other] as RoomTile));
		case 'suspect':
			return falseClue !== undefined;
		default:
			return deciphered === note;
	}
}

function stepsOf(play: PathPlay): StepInHand[] {
	const {room} = play.room.play;
	return placeOf(play).steps.map(([verb, name, reason, note]) => {
		const named = [...new Set(reason.match(/\b[A-Z]\d\b/g))].map(each => parseCell(room, each));
		const clues = named.filter(cell => isOpenIn(play.room.play, cell));
		return {verb, name, reason, note, clues, cell: parseCell(room, name)};
	});
}

/** The first of the room's steps that is still to be made. */
export function stepIn(play: PathPlay): StepInHand | undefined {
	const room = roomSeen(play.room.play);
	return room.status === 'playing' ? stepsOf(play).find(step => !isMade(room, step)) : undefined;
}

/** Tidy waits for the steps, and is not offered where it would win the room. */
export const hasTidy = (play: PathPlay): boolean => !stepIn(play) && !isAllPlain(placeOf(play));

/** While steps are asked for, a wrong button on one of their tiles is stopped, and costs nothing. */
export function objectionTo(play: PathPlay, move: RoomMove): string | undefined {
	const asked = stepIn(play);
	if (move.type === 'tidy' && !hasTidy(play))
		return asked ? 'This step comes first.' : 'Tidy would leave you nothing to do in this room.';
	const step = asked && 'cell' in move ? stepsOf(play).find(({cell}) => cell === move.cell) : undefined;
	if (!step) return undefined;
	const isDone = isMade(roomSeen(play.room.play), step);
	if (move.type === 'flag' && step.verb === 'flag' && isDone) return 'That flag is right: leave it.';
	if (step.cell !== asked?.cell) return undefined;
	if (move.type === 'dig' && step.verb === 'flag') return `${step.name} is a trap: flag it.`;
	return move.type === 'flag' && step.verb === 'reveal' ? `${step.name} is safe: reveal it.` : undefined;
}

export function tapVerbFor(step: StepInHand | undefined): PlayScreen['tapVerb'] {
	return step && step.verb !== 'reveal' && step.verb !== 'chord' ? 'mark' : 'reveal';
}

/** With one tap, each step begins with the switch where it is wanted, and so does the play after the last. */
export function withSwitchSet(state: AppState): AppState {
	const screen = playScreenOf(state);
	if (screen?.play.kind !== 'path' || pointerMode(state) !== 'one-tap') return state;
	const step = stepIn(screen.play);
	return step?.name === screen.switchedFor
		? state
		: changePlayScreen(state, {switchedFor: step?.name, tapVerb: tapVerbFor(step)});
}
