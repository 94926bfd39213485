import type {Action} from '../../../app/actions.js';
import type {AppState, Entry} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {copyPlay, type Share, seedFlag} from '../../../app/play/copying.js';
import {digAtCursor} from '../../../app/play/digging.js';
import type {RunFront} from '../../../app/run/front.js';
import {abilityEntries} from '../../../app/run/state/abilities.js';
import {runCommand} from '../../../app/run/state/commands.js';
import {refusing, runController} from '../../../app/run/state/controller.js';
import {actInRoom} from '../../../app/run/state/room.js';
import {newRun} from '../../../app/run/state/turn.js';
import {showDialog, shownScreen} from '../../../app/stack.js';
import type {Tone} from '../../../app/words.js';
import {isFinished} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import {dungeon} from '../rules/content.js';
import {offersOf, playRun} from '../rules/index.js';
import type {Run} from '../rules/model/run.js';
import type {RunMove} from '../rules/model/turn.js';
import type {RunPlay} from '../stored.js';
import {dungeonFloor} from '../views/floor.js';
import {roomSight, runPlayOf, runSight} from '../views/sight.js';
import {summaryPage} from '../views/summary.js';
import {costlyFightDialog, doorsDialog, giftDialog, makeRoomDialog} from './dialogs.js';
import {beginDungeon} from './starting.js';
import {makeRunMove} from './turn.js';

/** A run opens with its goal, its first ability and its first room, which may have to share one paragraph. */
const openingTones: readonly Tone[] = ['yellow', 'magenta'];

const front: RunFront<RunPlay> = {
	contexts: {playing: 'room', cleared: 'cleared', over: 'dead'},
	roomOf: ({run}) => roomSight(run),
	abilitiesOf: ({run}) =>
		runSight(run).abilities.map(({description, ...ability}, slot) => ({...ability, slot, text: description})),
	floorOf: ({run}) => dungeonFloor(run),
	summaryPage,
};

function shareOf(state: AppState): Share {
	const {run, practice} = runPlayOf(state);
	const text = `minedelve dungeon ${seedFlag(state, run.seed)} --floor-size ${run.floorSize} --traps ${run.traps}`;
	return {what: 'The command for this dungeon', text, givesAway: practice ? undefined : 'seed'};
}

function moreEntries(run: Run): Entry[] {
	const {abilities, room} = runSight(run);
	const doors: Entry = {label: 'DOORS', detail: 'Leave this room.', action: {type: 'doors'}};
	return [
		...abilityEntries(
			abilities.map((each, slot) => ({...each, slot, text: `${each.description} ${counted(each.cost, 'charge')}.`})),
		),
		...(room.doors.some(({isOpen}) => isOpen) ? [doors] : []),
	];
}

function dungeonCommand(state: AppState, run: Run, text: string): Action | undefined {
	if (text === 'decline') return {type: 'run-move', move: {type: 'decline'}};
	if (text === 'retire' && run.hasAmulet) return {type: 'abandon'};
	const [, offer] = /^choose\s*(\d)$/.exec(text) ?? [];
	if (offer) return {type: 'gift', offer: Number(offer) - 1};
	const named = dungeon.abilities.find(({name}) => text.replace(/^use\s*/, '').startsWith(name.toLowerCase()));
	if (named && !run.abilities.includes(named.id))
		throw new InputError(`You do not carry ${named.name}: shrines teach it.`);
	return runCommand(state, text, shownScreen(state).kind === 'map');
}

/** A gift that waits is shown in place of the way on. */
function takeMove(state: AppState, move: RunMove): AppState {
	const {run} = runPlayOf(state);
	const isLeaving = move.type === 'go' || move.type === 'descend';
	return run.choice && isLeaving ? showDialog(state, giftDialog(run)) : makeRunMove(state, move);
}

const shared = runController(front, 'run');

export const dungeonController: PlayController<RunPlay> = {
	...shared,
	noun: 'run',
	helpTopic: 'Dungeon',
	costOf: (play, {type}) => (type === 'copy' && !isFinished(play) && !play.practice ? 'seed' : undefined),
	title: ({run}) => `${run.daily ? 'Daily floor' : 'Floor'} ${run.depth}`,
	abandoned: play => ({...play, run: playRun(play.run, {type: 'abandon'}).run}),
	costOfAbandoning: ({run}) => `It ends for good, with ${counted(run.score, 'point')}.`,
	greeting: ({log}, isNew) =>
		isNew ? log.map((text, index) => ({text, tone: openingTones[index]})) : log.slice(-2).map(text => ({text})),
	command: (state, {run}, text) => dungeonCommand(state, run, text),
	more: (_state, {run}) => ({entries: run.status === 'alive' ? moreEntries(run) : [], keyed: [newRun]}),
	handlers: {
		...shared.handlers,
		act: (state, {verb}) => actInRoom(state, verb, digAtCursor),
		move(state, {move}) {
			const {run} = runPlayOf(state);
			const dialog = run.status === 'alive' ? costlyFightDialog(run, move) : undefined;
			return dialog ? showDialog(state, dialog) : makeRunMove(state, move);
		},
		'run-move': (state, {move}) => takeMove(state, move),
		go: takeMove,
		descend: takeMove,
		use: takeMove,
		abandon: takeMove,
		doors(state) {
			const {run} = runPlayOf(state);
			if (!roomSight(run).doors.some(door => door.isOpen))
				throw new InputError('The doors stay shut until this room is cleared.');
			return showDialog(state, run.choice ? giftDialog(run) : doorsDialog(run));
		},
		gift(state, {offer}) {
			const {run} = runPlayOf(state);
			const gift = offersOf(run)[offer];
			return gift?.needsSlot
				? showDialog(state, makeRoomDialog(run, offer, gift.name))
				: makeRunMove(state, {type: 'choose', offer});
		},
		new: state => beginDungeon(state, runPlayOf(state).run),
		copy: state => copyPlay(state, () => shareOf(state)),
		hint: refusing('A run has no free hints: that is what abilities are for.'),
		odds: refusing('A run has no free odds: that is what abilities are for.'),
	},
};
