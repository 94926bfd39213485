import {beginRun} from '../../../modes/dungeon/state/starting.js';
import {isCleared, playRun, type Run, sightOf} from '../../../run/runs.js';
import {modeIdOf, type RunPlay} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import type {AppState, Entry} from '../../app-state.js';
import type {PlayController} from '../../feature.js';
import {seedFlag} from '../../play/copying.js';
import {shownScreen} from '../../stack.js';
import type {Tone} from '../../words.js';
import {aimOf} from './abilities.js';
import {runCommand} from './commands.js';
import {actInRoom, moveInRoom, throughDoorAt, verbInRoom} from './room.js';
import {runPlayOf} from './screens.js';
import {copyRun} from './sharing.js';

/** A run opens with its goal, its first ability and its first room, which may have to share one paragraph. */
const openingTones: readonly Tone[] = ['yellow', 'magenta'];

function refusing(sentence: string): () => never {
	return () => {
		throw new InputError(sentence);
	};
}

function commandFor(state: AppState, {seed, floorSize, traps}: Run): string {
	return `minedelve dungeon ${seedFlag(state, seed)} --floor-size ${floorSize} --traps ${traps}`;
}

function moreEntries(run: Run): Entry[] {
	const sight = sightOf(run);
	const abilities = sight.abilities.map(
		({name, cost, description}, slot): Entry => ({
			label: name.toUpperCase(),
			key: String(slot + 1),
			tone: 'magenta',
			detail: `${description} ${counted(cost, 'charge')}.`,
			action: {type: 'ability', slot},
		}),
	);
	const doors: Entry = {label: 'DOORS', detail: 'Leave this room.', action: {type: 'doors'}};
	const options = sight.options.map(
		({label, move, obstacle}): Entry => ({
			label: label.toUpperCase(),
			detail: obstacle,
			action: {type: 'run-move', move},
		}),
	);
	return [...abilities, ...options, ...(sight.room.doors.some(({isOpen}) => isOpen) ? [doors] : [])];
}

export const runMode: PlayController<RunPlay> = {
	noun: 'run',
	title: ({run}) => `${run.daily ? 'Daily floor' : 'Floor'} ${run.depth}`,
	slot: play =>
		`${play.run.daily === undefined ? '' : 'daily '}${modeIdOf(play) === 'dungeon' ? 'run' : modeIdOf(play)}`,
	// A run is kept from the start, so that leaving it does not deal a new one.
	isWorthKeeping: () => true,
	isUnderWay: ({run, revision}) => revision > 0 && run.status === 'alive',
	abandoned: play => ({...play, run: playRun(play.run, {type: 'abandon'}).run}),
	costOfAbandoning: ({run}) => `It ends for good, with ${counted(run.score, 'point')}.`,
	greeting: ({log}, isNew) =>
		isNew ? log.map((text, index) => ({text, tone: openingTones[index]})) : log.slice(-2).map(text => ({text})),
	context(state, {run}) {
		if (aimOf(state)) return 'aim';
		return run.status !== 'alive' ? 'dead' : isCleared(run, run.room.at) ? 'cleared' : 'room';
	},
	command: (state, {run}, text) => runCommand(run, text, shownScreen(state).kind === 'map'),
	more: (_state, {run}) => ({entries: run.status === 'alive' ? moreEntries(run) : [], labels: {n: 'NEW RUN'}}),
	grid: {verbOfPress: verbInRoom, beyond: throughDoorAt},
	handlers: {
		move: (state, {move}) => moveInRoom(state, move),
		act: (state, {verb}) => actInRoom(state, verb),
		new(state) {
			const {floorSize, traps, ruleset} = runPlayOf(state).run;
			return beginRun(state, floorSize, traps, ruleset);
		},
		copy: state => copyRun(state, commandFor(state, runPlayOf(state).run)),
		restart: refusing('A run has no restart: death is final.'),
		hint: refusing('A run has no free hints: that is what abilities are for.'),
		odds: refusing('A run has no free odds: that is what abilities are for.'),
		save: refusing('A run saves itself after every move.'),
	},
};
