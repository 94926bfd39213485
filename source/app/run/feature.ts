import {offersOf} from '../../run/runs.js';
import {InputError} from '../../text/input-error.js';
import type {Feature} from '../feature.js';
import {all, type Bindings, each, selectThenAct, tapToScroll} from '../keys/binding.js';
import {readerScreen} from '../reader/position.js';
import {showDialog} from '../stack.js';
import * as jobs from './jobs.js';
import {roomView} from './queries.js';
import {takeAbility, turnAim} from './state/abilities.js';
import {doorsDialog, giftDialog, makeRoomDialog} from './state/dialogs.js';
import {mapRules} from './state/map.js';
import {runPlayOf, showMap, showRoom} from './state/screens.js';
import {makeRunMove} from './state/turn.js';
import {legendPage, logPage, summaryPage} from './views/pages.js';

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['dead'], name: 'Enter', hint: 'Enter summary', leads: true, keys: {enter: {type: 'open', screen: 'summary'}}},
	{contexts: ['dead', 'summary'], name: 'n', hint: 'n new run', leads: true, keys: {n: {type: 'new'}}},
	{contexts: ['dead', 'summary'], name: 'r', hint: 'r replay', help: 'Watch the whole run.', keys: {r: {type: 'watch'}}},
	{contexts: ['room'], name: 'i', keys: {i: {type: 'hint'}, o: {type: 'odds'}, r: {type: 'restart'}, s: {type: 'save'}}},
	{contexts: ['cleared'], name: 'Enter', hint: 'Enter go on', help: 'In a cleared room, choose a door or a gift.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['map'], name: 'Enter', hint: 'Enter go there', help: 'On the map, go to the room under the cursor.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['room', 'cleared'], name: '1-9', hint: '1-4 ability', help: 'Use an ability, or start to aim it.', keys: each('1 2 3 4 5 6 7 8 9', digit => ({type: 'ability', slot: Number(digit) - 1}))},
	{contexts: ['map', 'aim'], name: '1-9', keys: each('1 2 3 4 5 6 7 8 9', digit => ({type: 'ability', slot: Number(digit) - 1}))},
	{contexts: ['aim'], name: 'Enter', hint: 'Enter use', help: 'While aiming, use the ability.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['aim'], name: 'Tab', help: 'While aiming along a line, switch between row and column.', keys: {tab: {type: 'turn-aim'}}},
	{contexts: ['aim'], name: 'Esc', hint: 'Esc cancel', keys: all('escape q', {type: 'cancel-aim'})},
	{contexts: ['room', 'cleared', 'dead'], name: 'm', hint: 'm map', help: 'Show the map of the floor.', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'm', hint: 'm room', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'i', hint: 'i legend', help: 'On the map, read the rules by which the floor is laid.', keys: {i: {type: 'open', screen: 'legend'}}},
	{contexts: ['cleared'], name: '>', help: 'Take the stairs.', keys: {'>': {type: 'run-move', move: {type: 'descend'}}}},
	{contexts: ['room', 'cleared', 'map', 'dead'], name: 'L', help: 'Read the log of messages.', keys: {L: {type: 'open', screen: 'log'}}},
];

export const runFeature: Feature = {
	jobs,
	fingerHints: {
		room: selectThenAct,
		aim: 'Tap a target, then use it',
		map: 'Tap a room to go there, or to look',
		summary: tapToScroll,
	},
	bindings,
	contexts: {
		room: ['moving', 'digging', 'typing', 'renewing', 'helped', 'leaving'],
		cleared: ['moving', 'typing', 'renewing', 'helped', 'leaving'],
		dead: ['moving', 'copying', 'helped', 'leaving'],
		aim: ['moving'],
		map: ['moving', 'typing', 'renewing', 'helped', 'returning'],
		summary: ['copying', 'scrolling', 'returning'],
	},
	screens: {
		map: mapRules,
		legend: readerScreen((state, {width}) => legendPage(state, width)),
		log: readerScreen((state, {width}) => logPage(state, width)),
		summary: readerScreen(summaryPage, 'summary'),
	},
	words: {
		map: {type: 'map'},
		doors: {type: 'doors'},
		descend: {type: 'run-move', move: {type: 'descend'}},
		decline: {type: 'run-move', move: {type: 'decline'}},
	},
	handlers: {
		map: state => showMap(state),
		ability: (state, {slot}) => takeAbility(state, slot),
		'turn-aim': state => turnAim(state),
		'cancel-aim': state => showRoom(state),

		'run-move': (state, {move}) => {
			const {run} = runPlayOf(state);
			const isLeaving = move.type === 'go' || move.type === 'descend';
			return run.choice && isLeaving ? showDialog(state, giftDialog(run)) : makeRunMove(state, move);
		},

		doors: state => {
			const {run} = runPlayOf(state);
			if (!roomView(run).doors.some(door => door.isOpen))
				throw new InputError('The doors stay shut until this room is cleared.');
			return showDialog(state, run.choice ? giftDialog(run) : doorsDialog(run));
		},

		gift: (state, {offer}) => {
			const {run} = runPlayOf(state);
			const gift = offersOf(run)[offer];
			if (!gift?.needsSlot) return makeRunMove(state, {type: 'choose', offer});
			return showDialog(state, makeRoomDialog(run, offer, gift.name));
		},
	},
};
