import {flagAt} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {InputError} from '../board/text.js';
import type {Run, RunEvent, RunMove, RunTurn} from '../content/runs.js';
import {abilitiesOf, deathProofOf, obstacleTo, offersOf, playRun} from '../content/runs.js';
import type {RunPlay} from '../storage/session.js';
import {type AppState, emit, type Handlers, say} from './app-state.js';
import {blownNames, wrongFlagClause} from './blast-words.js';
import {openScreen} from './navigation.js';
import {celebrate, commitPlay} from './plays.js';
import {roomView} from './queries.js';
import {doorsDialog, giftDialog, makeRoomDialog, victoryDialog} from './run-dialogs.js';
import type {Span, Tone} from './words.js';

const keptLogLines = 40;
const eventTones: Partial<Record<RunEvent, Tone>> = {cleared: 'green', amulet: 'yellow', hurt: 'red'};

function runPlayOf({play}: AppState): RunPlay {
	if (play?.kind !== 'run') throw new InputError('That is for the dungeon.');
	return play;
}

function die(state: AppState, run: Run, move: RunMove): AppState {
	const {board} = run.room;
	const blame = 'cell' in move ? wrongFlagClause(board, move) : '';
	const proof = deathProofOf(run);
	const ending: Span[] = [
		{text: `Game over: killed by ${run.cause}, at ${blownNames(board)}${blame}.`, tone: 'red', strong: true},
		...(proof ? [{text: proof.sentence}, {text: proof.blame, tone: 'grey'} as const] : []),
	];
	return celebrate({...state, ending, messages: [], hint: proof && {...proof, isTold: true}}, false);
}

/** In a lair a flag is a note of a level, and guards its tile only if that level would hurt. */
function noteText(run: Run, cell: Cell): string | undefined {
	const {board, lair} = roomView(run);
	const level = flagAt(board, cell);
	if (!lair || level === 0) return undefined;
	const guard = level > lair.strength ? 'cannot be dug yet' : 'can still be dug';
	return `${cellName(board.field, cell)} is noted as level ${level}, and ${guard}. Flag again for the next.`;
}

function afterTurn(state: AppState, {run, event}: RunTurn, move: RunMove): AppState {
	if (event === 'died') return die(state, run, move);
	if (run.status === 'abandoned') return openScreen(state, 'summary');
	if (event === 'amulet') return {...celebrate(state, true), dialog: victoryDialog(run)};
	if (event === 'cleared') return celebrate(state, true);
	if (event === 'hurt') return emit(state, {type: 'signal', signal: 'loss'});
	const note = move.type === 'flag' ? noteText(run, move.cell) : undefined;
	if (note !== undefined) return say(state, note, 'grey');
	const isChoosing = run.choice && (move.type === 'choose' || move.type === 'decline');
	return isChoosing ? {...state, dialog: giftDialog(run)} : state;
}

export function makeRunMove(state: AppState, move: RunMove): AppState {
	const play = runPlayOf(state);
	const turn = playRun(play.run, move, state.settings);
	const cursor = turn.arrival ?? turn.hint?.cell ?? ('cell' in move ? move.cell : play.cursor);
	if (turn.refusal !== undefined) return say({...state, play: {...play, cursor}}, turn.refusal, 'yellow');
	// Nobody should pay twice for an answer that is still on the screen.
	if (turn.hint && state.hint) return say(state, state.hint.sentence, 'cyan');

	const tone = turn.hint ? 'cyan' : turn.event && eventTones[turn.event];
	const shown: AppState = {
		...state,
		aim: undefined,
		ripple: undefined,
		hint: turn.hint && {...turn.hint, isTold: true},
		messages: turn.messages.map(text => ({text, tone})),
		screen: turn.arrival === undefined ? state.screen : 'play',
		trail: turn.arrival === undefined ? state.trail : [],
	};
	const log = [...play.log, ...turn.messages].slice(-keptLogLines);
	return afterTurn(commitPlay(shown, {...play, run: turn.run, cursor, log}), turn, move);
}

/** Uses the ability that is being aimed, on whatever is under the cursor. */
export function fireAimed(state: AppState, {slot, line}: NonNullable<AppState['aim']>): AppState {
	const cell = state.screen === 'map' ? state.mapCursor : runPlayOf(state).cursor;
	return makeRunMove(state, {type: 'use', slot, target: {cell, line}});
}

function showMap(state: AppState): AppState {
	return {
		...state,
		screen: 'map',
		trail: ['play'],
		mapCursor: runPlayOf(state).run.room.at,
		aim: undefined,
		messages: [],
	};
}

function showRoom(state: AppState): AppState {
	return {...state, screen: 'play', trail: [], aim: undefined, messages: []};
}

export const runHandlers = {
	'run-move': (state, {move}) => {
		const {run} = runPlayOf(state);
		const isLeaving = move.type === 'go' || move.type === 'descend';
		return run.choice && isLeaving ? {...state, dialog: giftDialog(run)} : makeRunMove(state, move);
	},

	doors: state => {
		const {run} = runPlayOf(state);
		if (!roomView(run).doors.some(door => door.isOpen))
			throw new InputError('The doors stay shut until this room is cleared.');
		return {...state, dialog: run.choice ? giftDialog(run) : doorsDialog(run)};
	},

	map: state => (state.screen === 'map' ? showRoom(state) : showMap(state)),

	ability: (state, {slot}) => {
		const {run, revision} = runPlayOf(state);
		if (state.aim?.slot === slot) return fireAimed(state, state.aim);
		const ability = abilitiesOf(run)[slot];
		const obstacle = run.status === 'alive' ? obstacleTo(run, slot) : 'This run is over.';
		if (!ability || obstacle !== undefined) {
			const aimRefusedAt = ability && ability.aim !== 'none' ? revision : state.aimRefusedAt;
			return say({...state, aimRefusedAt}, obstacle ?? '', 'yellow');
		}
		if (ability.aim === 'none')
			return makeRunMove(showRoom(state), {type: 'use', slot, target: {cell: runPlayOf(state).cursor}});
		const aiming = ability.aim === 'room' ? showMap(state) : showRoom(state);
		return say(
			{...aiming, aim: {slot, line: 'row'}},
			`Aim ${ability.name}, then use it. ${ability.description}`,
			'magenta',
		);
	},

	'turn-aim': state =>
		state.aim ? {...state, aim: {...state.aim, line: state.aim.line === 'row' ? 'column' : 'row'}} : state,

	'cancel-aim': showRoom,

	gift: (state, {offer}) => {
		const {run} = runPlayOf(state);
		const gift = offersOf(run)[offer];
		if (!gift?.needsSlot) return makeRunMove(state, {type: 'choose', offer});
		return {...state, dialog: makeRoomDialog(run, offer, gift.name)};
	},
} satisfies Partial<Handlers>;
