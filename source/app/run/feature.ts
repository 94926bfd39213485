import type {Feature} from '../feature.js';
import {all, type Bindings, each} from '../keys/binding.js';
import {readerScreen} from '../reader/position.js';
import {runInHand} from './front.js';
import {takeAbility, turnAim} from './state/abilities.js';
import {refusing} from './state/controller.js';
import {mapRules} from './state/map.js';
import {showMap, showRoom} from './state/screens.js';
import {legendPage, logPage} from './views/pages.js';

const abilityKeys = each('1 2 3 4 5 6 7 8 9', digit => ({type: 'ability', slot: Number(digit) - 1}));
const onward = all('enter space', {type: 'act', verb: 'reveal'});

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['resting'], name: 'Enter', hint: 'Enter go on', help: 'In a cleared room, choose what it offers, or a door.', leads: true, keys: onward},
	{contexts: ['run-over', 'summary'], name: 'n', hint: 'n new run', leads: true, keys: {n: {type: 'new'}}},
	{contexts: ['run-over', 'summary'], name: 'r', hint: 'r replay', help: 'Watch the whole run.', keys: {r: {type: 'watch'}}},
	{contexts: ['map'], name: 'Enter', hint: 'Enter go there', help: 'On the map, go to the room under the cursor.', keys: onward},
	{contexts: ['running', 'resting'], name: '1-9', hint: '1-9 ability', help: 'Use an ability, or start to aim it.', keys: abilityKeys},
	{contexts: ['map', 'aim'], name: '1-9', keys: abilityKeys},
	{contexts: ['running'], name: 'i', keys: {i: {type: 'hint'}, o: {type: 'odds'}, r: {type: 'restart'}}},
	{contexts: ['aim'], name: 'Enter', hint: 'Enter use', help: 'While aiming, use the ability.', keys: onward},
	{contexts: ['aim'], name: 'Tab', help: 'While aiming along a line, switch between row and column.', keys: {tab: {type: 'turn-aim'}}},
	{contexts: ['aim'], name: 'Esc', hint: 'Esc cancel', keys: all('escape q', {type: 'cancel-aim'})},
	{contexts: ['running', 'resting', 'run-over'], name: 'm', hint: 'm map', help: 'Show the map of the floor.', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'm', hint: 'm room', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'i', hint: 'i legend', help: 'On the map, read the rules by which the floor is laid.', keys: {i: {type: 'open', screen: 'legend'}}},
	{contexts: ['resting'], name: '>', help: 'Take the stairs.', keys: {'>': {type: 'descend'}}},
	{contexts: ['running', 'resting', 'run-over', 'map'], name: 'L', help: 'Read the log of messages.', keys: {L: {type: 'open', screen: 'log'}}},
];

const outsideRun = refusing('That is for a run.');

/** The front end of a run: its map, its abilities and its pages. front.ts says what a mode gives it. */
export const runFeature: Feature = {
	bindings,
	contexts: {
		aim: ['moving'],
		map: ['moving', 'typing', 'renewing', 'helped', 'returning'],
		summary: ['copying', 'scrolling', 'returning'],
	},
	fingerHints: {aim: 'Tap a target, then use it', map: 'Tap a room to go there, or to look'},
	screens: {
		map: mapRules,
		legend: readerScreen((state, {width}) => legendPage(state, width)),
		log: readerScreen((state, {width}) => logPage(state, width)),
		summary: readerScreen((state, room) => runInHand(state).front.summaryPage(state, room), 'summary'),
	},
	words: {map: {type: 'map'}, doors: {type: 'doors'}, descend: {type: 'descend'}},
	handlers: {
		map: showMap,
		ability: (state, {slot}) => takeAbility(state, slot),
		'turn-aim': turnAim,
		'cancel-aim': showRoom,
		doors: outsideRun,
		descend: outsideRun,
	},
};
