import type {AppState, Entry} from '../../../app/app-state.js';
import {hushed} from '../../../app/app-state.js';
import {followCursor} from '../../../app/cursor.js';
import type {PlayController} from '../../../app/feature.js';
import {openScreen} from '../../../app/navigation.js';
import {jumpInRuledRoom, ruledEntries} from '../../../app/room/state/aids.js';
import type {RunFront} from '../../../app/run/front.js';
import {abilityEntries} from '../../../app/run/state/abilities.js';
import {refusing, runController} from '../../../app/run/state/controller.js';
import {newRun, retireEntry} from '../../../app/run/state/turn.js';
import {showDialog, shownScreen} from '../../../app/stack.js';
import type {DelvePlay} from '../stored.js';
import {delveFloor} from '../views/map.js';
import {heroName} from '../views/news.js';
import {delveSummaryPage} from '../views/summary.js';
import {playAhead} from './ahead.js';
import {actInDelve, faceNext, moveInDelve, takePower, usePower} from './board.js';
import {askToEnd, showOffering, slotQuestion} from './choices.js';
import {delveCommand} from './commands.js';
import {copyCommand, copyDelve} from './sharing.js';
import {abilitiesOfDelve, choicesOf, delveIn, delvePlayOf, delveSeen, isAtRest, roomOfDelve} from './sight.js';
import {beginDelve, planOf} from './starting.js';
import {makeDelveMove, meet} from './turn.js';

const front: RunFront<DelvePlay> = {
	contexts: {playing: 'delving', cleared: 'delve-cleared', over: 'delve-over'},
	roomOf: ({run}) => roomOfDelve(delveSeen(run)),
	abilitiesOf: ({run}) => abilitiesOfDelve(delveSeen(run)),
	floorOf: ({run}) => delveFloor(run),
	summaryPage: (state, room) => delveSummaryPage(state, room),
};

function moreEntries(state: AppState, {run}: DelvePlay): Entry[] {
	const sight = delveSeen(run);
	const {fight, hasAmulet} = sight;
	if (run.status !== 'alive') return [{label: 'HEROES', detail: 'Plan another run.', action: {type: 'plan-delve'}}];
	const retire = hasAmulet ? [{...retireEntry, action: {type: 'ask-to-end'} as const}] : [];
	const abilities = abilityEntries(abilitiesOfDelve(sight));
	if (!fight || isAtRest(sight) || shownScreen(state).kind !== 'play')
		return [{label: 'DOORS', detail: 'Leave this room.', action: {type: 'doors'}}, ...abilities, ...retire];
	const aids = ruledEntries(state, fight.board, fight.hasPlainMoves);
	return [...abilities, ...aids, ...retire];
}

const shared = runController(front, 'delve');

export const delveController: PlayController<DelvePlay> = {
	...shared,
	noun: 'delve',
	helpTopic: 'Delve',
	place: ({run}) => delveSeen(run).biome,
	title: ({run}) => `${run.daily ? 'Daily delve' : heroName(run.hero)}, floor ${run.depth}`,
	abandoned: play => ({...play, run: playAhead(play.run, {type: 'abandon'}).run}),
	costOfAbandoning: ({run}) => `It ends for good${run.hasAmulet ? ', as a victory' : ''}.`,
	greeting: () => [],
	ruledRoom: ({run}) => delveSeen(run).fight?.board,
	looksBeforeGoing: true,
	command: (state, _play, text) => delveCommand(state, text),
	more: (state, play) => ({
		entries: moreEntries(state, play),
		keyed: [
			{label: choicesOf(delveSeen(play.run), 'relic', 'ware').length > 0 && 'OFFERS', action: {type: 'delve-offer'}},
			{label: 'HERO', action: {type: 'open', screen: 'build'}},
			{label: (delveSeen(play.run).fight?.heads.length ?? 0) > 1 && 'HEAD', action: {type: 'next-head'}},
			newRun,
		],
	}),
	handlers: {
		...shared.handlers,
		act: (state, {verb}) => actInDelve(state, verb),
		move: (state, {move}) => moveInDelve(state, move),
		'room-move': (state, {move}) => makeDelveMove(state, move),
		'delve-move'(state, {move}) {
			const question = slotQuestion(state, move);
			return question ? showDialog(hushed(state), question) : makeDelveMove(state, move);
		},
		go: makeDelveMove,
		abandon: makeDelveMove,
		hint: makeDelveMove,
		ability: takePower,
		use: usePower,
		descend: state => showOffering(state, 'stairs'),
		doors: state => showOffering(state, 'door'),
		'delve-offer': (state, {of}) => showOffering(state, of),
		'next-head': faceNext,
		'meet-foe': state => meet(state, false),
		'ask-to-end': askToEnd,
		jump: (state, action) =>
			delveIn(state).fight && shownScreen(state).kind === 'play'
				? jumpInRuledRoom(state, action)
				: followCursor(state, action),
		open: (state, {screen}) => openScreen(state, screen === 'help' || screen === 'rules' ? 'delve-help' : screen),
		new: state => beginDelve(state, planOf(delvePlayOf(state))),
		copy: copyDelve,
		'copy-command': copyCommand,
		odds: refusing('A delve needs no odds: a tile can always be proven safe.'),
	},
};
