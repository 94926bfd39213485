import type {Action} from '../../../app/actions.js';
import {parsePattern} from '../../../solver/sums/patterns/list.js';
import {InputError} from '../../../text/input-error.js';
import {type DrillChoice, sprintTime} from './drilling.js';

/** A pattern or "sprint", and then perhaps "no flags" or "flags". */
export function drillChoiceIn(text: string): DrillChoice {
	const [, name = '', flags, no] = /^(.*?)((?:^| )(?:with )?(no[ -]?|without )?flags)?$/i.exec(text) ?? [];
	const choice = flags ? {noFlags: no !== undefined} : {};
	if (name.toLowerCase() === 'sprint') return {...choice, timeLeft: sprintTime};
	return name === '' || name === 'mixed' ? choice : {...choice, pattern: parsePattern(name).id};
}

/** The coach's typed commands need no game in hand. */
export function coachingCommand(text: string): Action | undefined {
	const [drill, words = ''] = /^(?:drills?(?: |$)|(?=sprint\b))(.*)$/.exec(text) ?? [];
	if (drill) return {type: 'drill', ...drillChoiceIn(words)};
	const [from, move] = /^play from (?:here|(?:move )?(\d{1,9}))$/.exec(text) ?? [];
	if (from) return move === undefined ? {type: 'play-from'} : {type: 'play-from', step: Number(move) - 1};
	if (text === 'patterns') return {type: 'drill-patterns'};
	if (text === 'speed') return {type: 'review', isSpeed: true};
	return text === 'review' ? {type: 'review'} : undefined;
}

const reviewWords: Readonly<Record<string, Action>> = {
	next: {type: 'review-step', by: 1},
	previous: {type: 'review-step', by: -1},
	report: {type: 'open', screen: 'report'},
	back: {type: 'back'},
};

/** What else can be typed in a replay or a review. */
export function reviewCommand(text: string): Action {
	if (Object.hasOwn(reviewWords, text)) return reviewWords[text] as Action;
	throw new InputError(
		`Here you can type ${Object.keys(reviewWords).join(', ')}, replay, review, speed, hint, odds or play from here.`,
	);
}
