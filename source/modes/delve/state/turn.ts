import {animate} from '../../../app/animations.js';
import {type AppState, emit, refuse} from '../../../app/app-state.js';
import {changeSettings, openScreen} from '../../../app/navigation.js';
import {commitPlay, signalFlag} from '../../../app/play/plays.js';
import {changePlayScreen, playScreenOf, withCursor} from '../../../app/play/screen.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {unmetRules} from '../../../app/room/state/new-rules.js';
import {deathSpotlight} from '../../../app/room/state/spotlight.js';
import {commitTurn} from '../../../app/run/state/turn.js';
import {backTo, showDialog, topScreen} from '../../../app/stack.js';
import type {Delve} from '../rules/state.js';
import type {DelveEvent, DelveMove} from '../rules/turn.js';
import {guardianDialog} from '../views/cards.js';
import {newsOf} from '../views/news.js';
import {playAhead} from './ahead.js';
import {nextDialog} from './choices.js';
import {happeningsOf} from './playback.js';
import {delveIn, delvePlayOf, delveSeen, footholdIn, isAtRest, summarySeen} from './sight.js';

export function eventOf<Type extends DelveEvent['type']>(
	events: readonly DelveEvent[],
	type: Type,
): (DelveEvent & {type: Type}) | undefined {
	return events.findLast((event): event is DelveEvent & {type: Type} => event.type === type);
}

function spotlightOf(events: readonly DelveEvent[], run: Delve): Spotlight | undefined {
	const [blow, explained] = [eventOf(events, 'blow'), eventOf(events, 'explained')];
	const proof = run.status === 'dead' ? summarySeen(run).deathProof : undefined;
	if (proof) return deathSpotlight(proof);
	if (explained) return {cause: 'hint', facts: explained.reason.proof.facts, reason: explained.reason};
	return blow && {cause: 'leap', facts: blow.facts, reason: blow.reason};
}

/** A guardian is shown, and then each rule that is new, with its example. The line mode tells of both with the room. */
export function meet(state: AppState, hasEntered: boolean): AppState {
	const {fight} = delveIn(state);
	if (!fight || fight.isWon || !state.asksFirst) return state;
	if (hasEntered && fight.card.kind === 'den') return showDialog(state, guardianDialog(delveIn(state)));
	const unmet = unmetRules(
		state,
		fight.board.rules.map(({id}) => id),
	);
	if (unmet.length === 0) return state;
	const met = changeSettings(state, {rulesMet: [...state.settings.rulesMet, ...unmet]});
	return openScreen(changePlayScreen(met, {newRules: unmet}), 'new-rule');
}

function afterTurn(state: AppState, move: DelveMove, events: readonly DelveEvent[]): AppState {
	const has = (type: DelveEvent['type']): boolean => eventOf(events, type) !== undefined;
	const sight = delveIn(state);
	if (has('abandoned')) return openScreen(backTo(state, 'play'), 'summary');
	if (has('died') || has('trapped')) return emit(state, {type: 'signal', signal: 'loss'});
	if (has('felled'))
		return emit(changePlayScreen(state, {isVictoryDue: has('amulet')}), {type: 'signal', signal: 'win'});
	if (has('entered') && sight.fight) return meet(state, true);
	if (has('faced')) return meet(state, false);
	if (!state.asksFirst || sight.status !== 'alive') return state;
	// One choice leads to the next, so that a fight is two presses from the last.
	const isChoosing = has('entered') || ['take', 'pass', 'buy', 'sell'].includes(move.type);
	if (isChoosing) return showDialog(state, nextDialog(sight, sight.fight === undefined));
	return move.type === 'flag' ? signalFlag(state) : state;
}

export function makeDelveMove(before: AppState, move: DelveMove): AppState {
	const state = 'cell' in move && move.cell !== undefined ? withCursor(before, move.cell) : before;
	const play = delvePlayOf(state);
	const past = delveSeen(play.run).fight?.board;
	const turn = playAhead(play.run, move);
	const {run, events, refusal} = turn;
	if (refusal !== undefined) return refuse(state, refusal);
	const sight = delveSeen(run);
	const hasArrived = events.some(({type}) => type === 'entered' || type === 'faced');
	const cursor = hasArrived ? footholdIn(sight) : (eventOf(events, 'explained')?.cell ?? play.cursor);
	const isPencilling = playScreenOf(state)?.isPencilling && !hasArrived && !isAtRest(sight) && run.status === 'alive';
	const lit = changePlayScreen(state, {spotlight: spotlightOf(events, run), past, isPencilling, missedAt: undefined});
	const committed = commitTurn(lit, {...play, run, cursor}, newsOf(turn, state.asksFirst === true), hasArrived);
	const still = events.length > 0 ? {...committed, animations: undefined} : committed;
	return afterTurn(animate(still, ...happeningsOf(events, cursor)), move, events);
}

/** A run takes up the setting for plain digs when its board is next in sight. */
export function withDigsAsSet(state: AppState): AppState {
	const [screen, isOn] = [topScreen(state), state.settings.plainDigs];
	const run = screen.kind === 'play' && screen.play.kind === 'delve' ? screen.play.run : undefined;
	return run?.status === 'alive' && run.isByHand !== isOn ? makeDelveMove(state, {type: 'by-hand', isOn}) : state;
}

/** A run that was carried over from the old rules says so, once. */
export function withNoticeGiven(state: AppState): AppState {
	const screen = topScreen(state);
	if (screen.kind !== 'play' || screen.play.kind !== 'delve' || !screen.play.notice) return state;
	const {notice, ...play} = screen.play;
	const told = commitPlay(state, {...play, log: [...play.log, notice]});
	if (!state.asksFirst) return {...told, notice: {parts: [{text: notice}], since: state.now}};
	return showDialog(told, {
		title: 'New rules',
		text: [{text: notice}],
		entries: [{label: 'Go on', action: {type: 'meet-foe'}}],
	});
}
