import {type AppState, advise, emit, hushed, refuse, say} from '../../../app/app-state.js';
import {openScreen} from '../../../app/navigation.js';
import {type JobRequest, startJob} from '../../../app/pending.js';
import {blownNames, wrongFlagClause} from '../../../app/play/blast-words.js';
import {celebrate, signalFlag, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen, playScreenOf, withCursor} from '../../../app/play/screen.js';
import {commitTurn, victoryDialog} from '../../../app/run/state/turn.js';
import {showDialog} from '../../../app/stack.js';
import type {Span, Tone} from '../../../app/words.js';
import {flagAt} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {counted} from '../../../text/phrases.js';
import {playRun, type Run, type RunMove, type RunTurn, roomOf, type TurnEvent} from '../rules/index.js';
import {willDeal} from '../rules/play/travel.js';
import {runPlayOf} from '../views/sight.js';
import {giftDialog} from './dialogs.js';

const eventTones: Partial<Record<TurnEvent['type'], Tone>> = {
	cleared: 'green',
	amulet: 'yellow',
	hurt: 'red',
	hinted: 'cyan',
};

/** For a run that has been committed, and so is saved before its proof is sought. */
function die(state: AppState, run: Run, move: RunMove): AppState {
	const {board} = run.room;
	const blame = 'cell' in move ? wrongFlagClause(board, move) : '';
	const text = `Game over: killed by ${run.cause}, at ${blownNames(board)}${blame}.`;
	const headline: Span = {text, tone: 'red', strong: true};
	const dead = celebrate(changePlayScreen(hushed(state), {ending: [headline], hint: undefined}), false);
	return startJob(dead, {
		name: 'deathProof',
		input: run,
		label: 'Judging the last move',
		isWanted: whileUnchanged(dead),
		onAnswer(later, proof) {
			if (!proof) return later;
			const ending: Span[] = [headline, {text: proof.sentence}, {text: proof.blame, tone: 'grey'}];
			return changePlayScreen(later, {ending, proof, hint: {...proof, isTold: true}});
		},
	});
}

/** In a lair a flag is a note of a level, and guards its tile only if that level would hurt. */
function noteText(run: Run, cell: Cell): string | undefined {
	const {board, lair} = roomOf(run);
	const level = flagAt(board, cell);
	if (!lair || level === 0) return undefined;
	const guard = level > lair.strength ? 'cannot be dug yet' : 'can still be dug';
	return `${cellName(board.field, cell)} is noted as level ${level}, and ${guard}. Flag again for the next.`;
}

function afterTurn(state: AppState, {run, events}: RunTurn, move: RunMove): AppState {
	const has = (wanted: TurnEvent['type']): boolean => events.some(({type}) => type === wanted);
	if (has('died')) return die(state, run, move);
	if (has('abandoned')) return openScreen(state, 'summary');
	if (has('amulet'))
		return showDialog(
			celebrate(state, true),
			victoryDialog(
				'triumph',
				'The amulet is yours!',
				`${counted(run.roomsCleared, 'room')}, ${counted(run.score, 'point')}.`,
			),
		);
	if (has('cleared')) return celebrate(state, true);
	if (has('hurt')) return emit(state, {type: 'signal', signal: 'loss'});
	const note = move.type === 'flag' ? noteText(run, move.cell) : undefined;
	if (note !== undefined) return say(state, note, 'grey');
	const isChoosing = run.choice && (move.type === 'choose' || move.type === 'decline');
	return isChoosing ? showDialog(state, giftDialog(run)) : state;
}

function takeTurn(state: AppState, move: RunMove, turn: RunTurn): AppState {
	const play = runPlayOf(state);
	const cursor = turn.arrival ?? turn.hint?.cell ?? ('cell' in move ? move.cell : play.cursor);
	if (turn.refusal !== undefined) return refuse(withCursor(state, cursor), turn.refusal);
	// Nobody should pay twice for an answer that is still on the screen.
	const told = playScreenOf(state)?.hint;
	if (turn.hint && told) return advise(state, told.sentence);

	const tone = turn.events.flatMap(({type}) => eventTones[type] ?? []).at(-1);
	const messages = turn.messages.map((text): Span => ({text, tone, kind: turn.hint && 'hint'}));
	const hinted = changePlayScreen({...state, animations: undefined}, {hint: turn.hint && {...turn.hint, isTold: true}});
	const committed = commitTurn(hinted, {...play, run: turn.run, cursor}, messages, turn.arrival !== undefined);
	return afterTurn(move.type === 'flag' ? signalFlag(committed) : committed, turn, move);
}

/** For a move that may set the dealer or the solver to work. */
function waitFor(run: Run, move: RunMove): Pick<JobRequest, 'label' | 'holds'> | undefined {
	if (move.type === 'use') return {label: 'Working', holds: 'for-this-board'};
	if (!willDeal(run, move)) return undefined;
	return {label: move.type === 'go' ? 'Dealing the room' : 'Laying the floor', holds: 'for-another-board'};
}

export function makeRunMove(state: AppState, move: RunMove): AppState {
	const {run} = runPlayOf(state);
	const slow = waitFor(run, move);
	if (!slow) return takeTurn(state, move, playRun(run, move, state.settings));
	return startJob(state, {
		...slow,
		name: 'runMove',
		input: {run, move, rules: state.settings},
		isWanted: whileUnchanged(state),
		onAnswer: (later, turn) => takeTurn(later, move, turn),
	});
}
