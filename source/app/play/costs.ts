import {subjectOf} from '../../storage/session.js';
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

/** The question to put before this action, if it costs a record: the first time, and always in a daily. */
export function costQuestion(state: AppState, action: Action): Dialog | undefined {
	const screen = shownScreen(state);
	if (!state.asksFirst || screen.kind !== 'play' || 'overwrite' in action) return undefined;
	const cost = screen.controller.costOf?.(screen.play, action);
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
