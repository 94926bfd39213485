import {counted, InputError} from '../board/text.js';
import {deathProofOf} from '../dungeon/ending.js';
import {offersOf} from '../dungeon/gifts.js';
import {playRun} from '../dungeon/play.js';
import type {Run} from '../dungeon/run.js';
import {sideNames} from '../dungeon/sides.js';
import type {RunEvent, RunMove, RunTurn} from '../dungeon/turn.js';
import {abilitiesOf, obstacleTo} from '../dungeon/use.js';
import type {RunPlay} from '../storage/session.js';
import type {Action} from './actions.js';
import {type AppState, type Dialog, type Entry, emit, type Handlers, say} from './app-state.js';
import {backEntry} from './more.js';
import {celebrate, commitPlay} from './plays.js';
import {roomView} from './queries.js';
import type {Span, Tone} from './words.js';

const keptLogLines = 40;
const eventTones: Partial<Record<RunEvent, Tone>> = {cleared: 'green', amulet: 'yellow', hurt: 'red'};

function runPlayOf({play}: AppState): RunPlay {
	if (play?.kind !== 'run') throw new InputError('That is for the dungeon.');
	return play;
}

function die(state: AppState, run: Run): AppState {
	const proof = deathProofOf(run);
	const ending: Span[] = [
		{text: `Game over: killed by ${run.cause}.`, tone: 'red', strong: true},
		...(proof ? [{text: proof.sentence}] : []),
	];
	return celebrate({...state, ending, messages: [], hint: proof && {...proof, isTold: true}}, false);
}

function afterTurn(state: AppState, {run, event}: RunTurn, move: RunMove): AppState {
	if (event === 'died') return die(state, run);
	if (event === 'cleared' || event === 'amulet') return celebrate(state, true);
	if (event === 'hurt') return emit(state, {type: 'signal', signal: 'loss'});
	const isChoosing = run.choice && (move.type === 'choose' || move.type === 'decline');
	return isChoosing ? {...state, dialog: giftDialog(run)} : state;
}

export function makeRunMove(state: AppState, move: RunMove): AppState {
	const play = runPlayOf(state);
	const turn = playRun(play.run, move, state.settings);
	const cursor = turn.arrival ?? ('cell' in move ? move.cell : play.cursor);
	if (turn.refusal !== undefined) return say({...state, play: {...play, cursor}}, turn.refusal, 'yellow');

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

function giftDialog(run: Run): Dialog {
	const offers = offersOf(run).map(({name, description, cost}) => ({
		name,
		sentence: `${name}${cost === undefined ? '' : ` (${counted(cost, 'charge')})`}: ${description}`,
	}));
	const entries = offers.map(
		({name}, offer): Entry => ({
			label: name.toUpperCase(),
			key: String(offer + 1),
			tone: 'magenta',
			action: {type: 'gift', offer},
		}),
	);
	const decline: Entry = {label: 'TAKE NOTHING', action: {type: 'run-move', move: {type: 'decline'}}};
	return {
		title: 'Choose one gift',
		text: offers.map(({sentence}) => ({text: sentence})),
		entries: [...entries, decline, backEntry],
	};
}

function doorsDialog(run: Run): Dialog {
	const {doors, stairs} = roomView(run);
	const ways = doors.flatMap(({side, behind, to}) => (behind ? [{side, behind, to}] : []));
	const entries = ways
		.toSorted((a, b) => Number(a.behind.isCleared) - Number(b.behind.isCleared))
		.map(
			({side, behind, to}): Entry => ({
				label: sideNames[side].toUpperCase(),
				value: behind.kind.name,
				key: side.toLowerCase(),
				tone: behind.isCleared ? undefined : 'blue',
				detail: behind.isCleared ? 'You have cleared it.' : behind.kind.rule,
				action: {type: 'run-move', move: {type: 'go', room: to}},
			}),
		);
	const descend: Entry = {
		label: 'DESCEND',
		key: '>',
		tone: 'green',
		detail: 'There is no way back up.',
		action: {type: 'run-move', move: {type: 'descend'}},
	};
	const text = ways.map(({side, behind}) => ({
		text: `To the ${sideNames[side]}, ${behind.kind.name}: ${behind.reward}.`,
		tone: behind.kind.colour,
	}));
	const map: Entry = {
		label: 'MAP',
		key: 'm',
		detail: 'Work out where the stairs are, and cross cleared rooms at once.',
		action: {type: 'map'},
	};
	return {title: 'Which way?', text, entries: [...(stairs === undefined ? [] : [descend]), ...entries, map, backEntry]};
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
		const {run} = runPlayOf(state);
		if (state.aim?.slot === slot) return fireAimed(state, state.aim);
		const ability = abilitiesOf(run)[slot];
		const obstacle = run.status === 'alive' ? obstacleTo(run, slot) : 'This run is over.';
		if (!ability || obstacle !== undefined) throw new InputError(obstacle);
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
		const entries = abilitiesOf(run).map(({name, description}, replace): Entry => {
			const action: Action = {type: 'run-move', move: {type: 'choose', offer, replace}};
			return {label: name.toUpperCase(), key: String(replace + 1), detail: description, action};
		});
		const text = [{text: `Your hands are full. Which ability do you give up for ${gift.name}?`}];
		// The first ability stays for good.
		return {
			...state,
			dialog: {title: 'Make room', text, entries: [...entries.slice(1), {...backEntry, action: {type: 'doors'}}]},
		};
	},
} satisfies Partial<Handlers>;
