import type {AppState} from '../../../app/app-state.js';
import {holdingJob} from '../../../app/pending.js';
import {pointerMode} from '../../../app/queries.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {ruledDiggingButtons} from '../../../app/room/views/aids.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView, PlayView} from '../../../app/views/play/play-view.js';
import type {Span} from '../../../app/words.js';
import type {RoomMove} from '../../../room/turn.js';
import type {RuleCoaching} from '../state/lessons.js';

/** Digging and flagging are known by now. These two are not. */
const gestures: Partial<Record<RoomMove['type'], Record<'keys' | 'taps' | 'typed', string>>> = {
	note: {keys: 'Press the digit on it, or right-click it.', taps: 'FLAG the letter.', typed: 'Type it as in a=2.'},
	suspect: {keys: 'Press f on it, or right-click it.', taps: 'FLAG the clue.', typed: 'Type it as in suspect A1.'},
};

export function lessonSpotlight({step}: RuleCoaching): Spotlight | undefined {
	if (!step) return undefined;
	const is = step.move.type === 'dig' ? 'safe' : step.move.type === 'flag' ? 'trap' : 'doubtful';
	return {cause: 'lesson', facts: [], target: {cell: step.cell, is}};
}

export function lessonWords({rule, progress, step}: RuleCoaching, way: 'keys' | 'taps' | 'typed'): Span[] {
	if (progress === 'failed') return [{text: 'That was a trap. No harm done here: try again.', tone: 'cyan'}];
	if (!step) return [{text: `Well done. ${rule.text}`, tone: 'green'}];
	const how = gestures[step.move.type]?.[way];
	return [{text: step.text, tone: 'white'}, ...(how ? [{text: how, tone: 'grey'} as const] : [])];
}

/** A room's view, with a teacher's words and a way to skip them. */
export function taught(view: PlayView, state: AppState, coaching: RuleCoaching): PlayView {
	const {progress, step} = coaching;
	const label = {going: 'SKIP', passed: 'GO ON', failed: 'TRY AGAIN'}[progress];
	const next: ButtonView = {label, rank: step ? 'ordinary' : 'main', action: {type: 'next-lesson'}};
	const mistakes = step ? state.messages.filter(({tone}) => tone === 'yellow' || tone === 'cyan') : [];
	return {
		...view,
		title: [{text: step ? `Lesson, move ${step.number} of 3` : 'Lesson', tone: 'yellow', strong: true}],
		unranked: undefined,
		gauges: view.gauges.filter(({meaning}) => meaning !== 'time'),
		panel: [],
		isWordy: true,
		needsMore: false,
		// The room that follows the lesson may take a moment to deal.
		speech: holdingJob(state)
			? view.speech
			: [...lessonWords(coaching, pointerMode(state) === 'mouse' ? 'keys' : 'taps'), ...mistakes],
		buttons: [...(step ? [...ruledDiggingButtons(state), moreButton] : []), next, menuButton],
	};
}
