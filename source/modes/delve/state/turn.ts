import {animate} from '../../../app/animations.js';
import {type AppState, emit, hushed, say} from '../../../app/app-state.js';
import {changeSettings, openScreen} from '../../../app/navigation.js';
import {startJob} from '../../../app/pending.js';
import {celebrate, commitPlay, signalFlag, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen, withCursor} from '../../../app/play/screen.js';
import {unmetRules} from '../../../app/room/state/new-rules.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {keptLogLines, noteText} from '../../../app/run/state/turn.js';
import {backTo, showDialog} from '../../../app/stack.js';
import type {Span} from '../../../app/words.js';
import {playRun, type Run, type RunMove, type RunTurn, type TurnEvent, willDeal} from '../../../run/runs.js';
import type {DelveSight, DelveSummary} from '../rules/index.js';
import {cursorAfter, eventsOf, happeningsOf, litByDeath, litByTurn, wordsOf} from './answer.js';
import {lairDialog, meetingDialog, triumphDialog} from './moments.js';
import {delveSeen, ruledFloor} from './sight.js';
import {relicsDialog, waresDialog} from './trade.js';

/** Lairs are no rule of a room, but are introduced once as one is. */
const lairsMet = 'lair';

function deathWords(run: Run, summary?: DelveSummary): Span[] {
	const proof = summary?.deathProof;
	const headline: Span = {text: `Game over: killed by ${run.cause}.`, tone: 'red', strong: true};
	return proof ? [headline, {text: proof.sentence}] : [headline];
}

/** For a run that has been committed, and so is saved before its proof is sought. */
function die(state: AppState, run: Run): AppState {
	const dead = changePlayScreen(hushed(state), {ending: deathWords(run), isPencilling: false});
	return startJob(celebrate(dead, false), {
		name: 'delveSummary',
		input: run,
		label: 'Judging the last move',
		isWanted: whileUnchanged(dead),
		onAnswer: (later, obituary) =>
			changePlayScreen(later, {obituary, ending: deathWords(run, obituary), ...litByDeath(run, obituary)}),
	});
}

/** The line mode prints all that a room holds, with what to type, so it needs no dialog that only shows that. */
function isOnScreen({asksFirst}: AppState): boolean {
	return asksFirst === true;
}

function unmetIn(state: AppState, {room}: DelveSight): string[] {
	return unmetRules(state, ruledFloor(room)?.rules.map(({id}) => id) ?? []);
}

function withRulesMet(state: AppState, sight: DelveSight): AppState {
	const unmet = unmetIn(state, sight);
	return unmet.length > 0 ? changeSettings(state, {rulesMet: [...state.settings.rulesMet, ...unmet]}) : state;
}

/** A guardian is shown, and a lesson is offered once for each rule, before the first dig. */
function meet(state: AppState, sight: DelveSight): AppState {
	const {rulesMet} = state.settings;
	if (sight.room.lair && isOnScreen(state) && !rulesMet.includes(lairsMet))
		return showDialog(changeSettings(state, {rulesMet: [...rulesMet, lairsMet]}), lairDialog(sight));
	const unmet = unmetIn(state, sight);
	const isShown = unmet.length > 0 || (sight.room.type === 'stairs' && isOnScreen(state));
	return isShown ? showDialog(withRulesMet(state, sight), meetingDialog(sight, unmet)) : state;
}

/** The rules say nothing when a row of leaps ends, and a figure that vanishes is easily missed. */
function rowEnding(before: DelveSight, turn: RunTurn): Span[] {
	const {multiplier, room} = delveSeen(turn.run);
	const hasFallen = multiplier < before.multiplier && !room.isCleared && turn.arrival === undefined;
	const plain = eventsOf(turn, 'graded').find(({grade}) => grade === 'plain');
	const cause = plain ? (plain.isGiven ? 'That tile was proven already. ' : 'One fact at a time showed that. ') : '';
	return hasFallen ? [{text: `${cause}The multiplier falls to x${multiplier}.`, tone: 'grey'}] : [];
}

function afterTurn(state: AppState, turn: RunTurn, move: RunMove): AppState {
	const has = (wanted: TurnEvent['type']): boolean => eventsOf(turn, wanted).length > 0;
	const {run} = turn;
	const sight = delveSeen(run);
	if (has('died')) return die(state, run);
	if (has('abandoned')) return openScreen(backTo(state, 'play'), 'delve-summary');
	if (has('amulet') || has('crown')) return showDialog(celebrate(state, true), triumphDialog(sight));
	if (has('cleared')) return celebrate(changePlayScreen(withRulesMet(state, sight), {isPencilling: false}), true);
	if (has('hurt')) return emit(state, {type: 'signal', signal: 'loss'});
	const isTrading = move.type === 'act' && ['buy', 'sell'].includes(move.verb);
	if (isTrading && has('offered') && isOnScreen(state)) return showDialog(state, relicsDialog(sight));
	// The highlight stays on the ware that was bought.
	const [first = 0] = (isTrading && move.verb === 'buy' && move.values) || [];
	const isBrowsing = isTrading || (has('entered') && sight.room.type !== 'stairs');
	if (isBrowsing && isOnScreen(state) && sight.wares.length > 0)
		return showDialog(isTrading ? state : hushed(state), {...waresDialog(sight), first});
	// The first room is entered by no door, so its rule is met once the first relic has been taken.
	const isSettlingIn = has('relic') && run.roomsCleared === 0 && sight.room.type === 'hall';
	if (isSettlingIn || eventsOf(turn, 'entered').some(({isFirstVisit}) => isFirstVisit)) return meet(state, sight);
	const note = move.type === 'flag' ? noteText(run, move.cell) : undefined;
	return note === undefined ? state : say(state, note, 'grey');
}

function takeTurn(state: AppState, move: RunMove, turn: RunTurn): AppState {
	const play = runPlayOf(state);
	const ending = rowEnding(delveSeen(play.run), turn);
	const cursor = cursorAfter(move, turn, play.cursor);
	if (turn.refusal !== undefined) return say(withCursor(state, cursor), turn.refusal, 'yellow');
	const hasArrived = turn.arrival !== undefined;
	const shown = changePlayScreen(
		{...(hasArrived ? backTo(state, 'play') : state), messages: [...wordsOf(turn), ...ending]},
		{...litByTurn(turn), aim: undefined, ripple: undefined, ...(hasArrived && {isPencilling: false})},
	);
	const isChoice = move.type === 'use' || eventsOf(turn, 'relic').length > 0;
	const log = [...play.log, ...turn.messages].slice(-keptLogLines);
	const committed = animate(
		commitPlay(changePlayScreen(shown, {waryOf: isChoice ? cursor : undefined}), {...play, run: turn.run, cursor, log}),
		...happeningsOf(turn, cursor),
	);
	return afterTurn(move.type === 'flag' ? signalFlag(committed) : committed, turn, move);
}

/** Only dealing a room is slow enough to be a job. */
export function makeDelveMove(state: AppState, move: RunMove): AppState {
	const {run} = runPlayOf(state);
	if (!willDeal(run, move)) return takeTurn(state, move, playRun(run, move, state.settings));
	return startJob(state, {
		name: 'runMove',
		input: {run, move, rules: state.settings},
		label: move.type === 'go' ? 'Dealing the room' : 'Laying the floor',
		holds: 'for-another-board',
		isWanted: whileUnchanged(state),
		onAnswer: (later, turn) => takeTurn(later, move, turn),
	});
}
