import {type AppState, type Entry, type ScreenKind, say} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {openScreen} from '../../../app/navigation.js';
import {ruledEntries} from '../../../app/room/state/aids.js';
import {aimOf} from '../../../app/run/state/abilities.js';
import {runMode} from '../../../app/run/state/mode.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {shownScreen} from '../../../app/stack.js';
import {isCleared} from '../../../run/runs.js';
import type {RunPlay} from '../../../storage/session.js';
import {buildSightOf, runMoveOf} from '../rules/index.js';
import {askAbout, showChoice, showDoors, takeMove} from './choices.js';
import {delveCommand} from './commands.js';
import {
	abilityText,
	actInDelve,
	atDoor,
	explain,
	hintInDelve,
	jumpInDelve,
	moveInDelve,
	takeAbility,
	verbInDelve,
} from './room.js';
import {copyCommand, copyDelve} from './sharing.js';
import {delveSeen, ruledFloor} from './sight.js';
import {beginDelve, planOf} from './starting.js';
import {making} from './trade.js';
import {makeDelveMove} from './turn.js';
import {retireEntry} from './ways.js';

const ownPages: Partial<Record<ScreenKind, ScreenKind>> = {
	help: 'delve-help',
	rules: 'delve-help',
	legend: 'delve-legend',
	summary: 'delve-summary',
};

export function openInDelve(state: AppState, {screen}: {readonly screen: ScreenKind}): AppState {
	return openScreen(state, ownPages[screen] ?? screen);
}

function moreEntries(state: AppState, {run}: RunPlay): Entry[] {
	const sight = delveSeen(run);
	const {room, hasAmulet} = sight;
	if (run.status !== 'alive') return [{label: 'HEROES', detail: 'Plan another run.', action: {type: 'plan-delve'}}];
	const abilities = sight.abilities.map(
		(ability, slot): Entry => ({
			label: ability.name.toUpperCase(),
			key: String(slot + 1),
			detail: abilityText(ability),
			action: {type: 'ability', slot},
		}),
	);
	const ruled = ruledFloor(room);
	const tidy: Entry = {
		label: 'TIDY',
		key: 't',
		detail: 'Make every plain move.',
		action: making(runMoveOf({type: 'tidy'})),
	};
	const isOnBoard = !room.isCleared && shownScreen(state).kind === 'play';
	return [
		...(isOnBoard ? [...(ruled ? ruledEntries(state, ruled) : [tidy]), ...abilities] : []),
		{label: 'DOORS', detail: 'Leave this room.', action: {type: 'doors'}},
		...(hasAmulet ? [retireEntry] : []),
	];
}

export const delveMode: PlayController<RunPlay> = {
	...runMode,
	noun: 'delve',
	title: ({run}) => `${run.daily ? 'Daily delve' : buildSightOf(run).hero.name}, floor ${run.depth}`,
	costOfAbandoning: ({run}) => `It ends for good${run.hasAmulet ? ', as a victory' : ''}.`,
	greeting: ({log}, isNew) => (isNew ? log.slice(0, 1) : log.slice(-1)).map(text => ({text})),
	context(state, {run}) {
		if (aimOf(state)) return 'aim';
		return run.status !== 'alive' ? 'delve-over' : isCleared(run, run.room.at) ? 'delve-cleared' : 'delving';
	},
	ruledRoom: ({run}) => ruledFloor(delveSeen(run).room),
	looksBeforeGoing: true,
	command: (state, {run}, text) => delveCommand(run, text, shownScreen(state).kind === 'map'),
	more: (state, play) => ({
		entries: moreEntries(state, play),
		labels: {g: 'OFFERS', b: 'BUILD', r: 'REPLAY', w: 'WHY', n: 'NEW RUN', '?': 'RULES'},
	}),
	grid: {verbOfPress: verbInDelve, beyond: atDoor},
	handlers: {
		...runMode.handlers,
		move: (state, {move}) => moveInDelve(state, move),
		'room-move': (state, {move}) => makeDelveMove(state, runMoveOf(move)),
		'run-move': (state, {move}) => takeMove(state, move),
		act: (state, {verb}) => actInDelve(state, verb),
		ability: (state, {slot}) => takeAbility(state, slot),
		hint: hintInDelve,
		why: (state, {by}) => explain(state, by),
		jump: jumpInDelve,
		doors: showDoors,
		'delve-choice': (state, {of, first}) => showChoice(state, of, first),
		'delve-agree': (state, {move}) => makeDelveMove(state, move),
		'delve-ask': (state, {move}) => askAbout(state, move),
		open: openInDelve,
		new: state => beginDelve(state, planOf(runPlayOf(state).run), true),
		copy: copyDelve,
		'copy-command': copyCommand,
		odds: state => say(state, 'A delve needs no odds: a tile can always be proven safe.', 'yellow'),
	},
};
