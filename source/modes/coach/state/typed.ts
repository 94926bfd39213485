import type {Action} from '../../../app/actions.js';
import {InputError} from '../../../text/input-error.js';

/** The coach's typed commands need no game in hand. */
export function coachingCommand(text: string): Action | undefined {
	const [drill, pattern] = /^drills?(?: (.+))?$/.exec(text) ?? [];
	if (drill) return pattern === undefined || pattern === 'mixed' ? {type: 'drill'} : {type: 'drill', pattern};
	const [from, move] = /^play from (?:here|(?:move )?(\d{1,9}))$/.exec(text) ?? [];
	if (from) return move === undefined ? {type: 'play-from'} : {type: 'play-from', step: Number(move) - 1};
	if (text === 'patterns') return {type: 'drill-patterns'};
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
		`Here you can type ${Object.keys(reviewWords).join(', ')}, replay, review, hint, odds or play from here.`,
	);
}
