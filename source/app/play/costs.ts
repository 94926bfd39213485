import {isOver} from '../../game/game.js';
import {isFinished, type Play, subjectOf} from '../../storage/session.js';
import type {Cost} from '../../storage/settings.js';
import type {Action} from '../actions.js';
import type {AppState, Dialog} from '../app-state.js';
import {shownScreen} from '../stack.js';

const wordings: Record<Cost, {readonly title: string; readonly why: string; readonly yes: string}> = {
	help: {title: 'Take help?', why: 'With a hint or the odds, this game sets no record.', yes: 'Yes, help me'},
	save: {
		title: 'Write it to a file?',
		why: 'Your game is always kept: you need not save it. A file gives the mines away, so the game becomes practice.',
		yes: 'Yes, write it',
	},
	seed: {title: 'Copy the seed?', why: 'The seed gives the traps away, so this becomes practice.', yes: 'Yes, copy it'},
};

/** What an action would cost a play that can still set a record. */
function costOf(play: Play, {type}: Action): Cost | undefined {
	// A ranked delve keeps its seed to itself until it is over.
	if (play.kind === 'run')
		return type === 'copy' && !play.run.ruleset && !isFinished(play) && !play.practice ? 'seed' : undefined;
	if (play.kind === 'room') {
		if (play.room.practice || isFinished(play)) return undefined;
		return type === 'copy' ? 'seed' : type === 'hint' && play.room.play.hints === 0 ? 'help' : undefined;
	}
	const {game} = play;
	if (game.practice || isOver(game)) return undefined;
	if (type === 'save') return 'save';
	// Before the first dig there is no help to give.
	return (type === 'hint' || type === 'odds') && !game.assisted && game.seed === undefined ? 'help' : undefined;
}

/** The question to put before this action, if it costs a record: the first time, and always in a daily. */
export function costQuestion(state: AppState, action: Action): Dialog | undefined {
	const screen = shownScreen(state);
	if (!state.asksFirst || screen.kind !== 'play' || 'overwrite' in action) return undefined;
	const cost = screen.controller.slot(screen.play) === 'lesson' ? undefined : costOf(screen.play, action);
	const isDaily = cost !== undefined && subjectOf(screen.play).daily !== undefined;
	if (cost === undefined || (state.settings.knownCosts.includes(cost) && !isDaily)) return undefined;
	const {title, why, yes} = wordings[cost];
	const after = isDaily ? "It spends today's one ranked try." : 'You will not be asked again, except in a daily.';
	return {
		title,
		text: [{text: why}, {text: after, tone: isDaily ? 'yellow' : 'grey'}],
		entries: [
			{label: 'No, play on', key: 'n', action: {type: 'dismiss'}},
			{label: yes, key: 'y', action: {type: 'pay', cost, action}},
		],
	};
}
