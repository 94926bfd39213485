import {isGuess, isMistake, type Moment} from '../../analysis/moment.js';
import type {Review} from '../../analysis/review.js';
import {counted, timeText} from '../../board/text.js';
import {speedText} from '../../classic/figures.js';
import type {Replay} from '../../classic/replay.js';
import {percentage} from '../../solver/explain/wording.js';
import type {AppState} from '../../state/app-state.js';
import {screenOf} from '../../state/stack.js';
import {percentText, type Tone} from '../../state/words.js';
import {blankLine, type Definition, definitions, heading, type Page, prose} from '../pages/page.js';

export const resultWords = {won: 'Won', lost: 'Lost', unfinished: 'Unfinished'} as const;

const guessWords: Readonly<Record<number, string>> = {1: 'the one guess', 2: 'both guesses'};

export function toneOf(moment: Moment): Tone {
	return moment.isFatal ? 'red' : isMistake(moment) ? 'yellow' : 'cyan';
}

export function momentText(moment: Moment): string {
	const {kind, step, time, sentence, isFatal} = moment;
	if (kind === 'waste') return sentence;
	const luck = isGuess(moment) && !isFatal ? ' It came off.' : '';
	return `Move ${step + 1}, at ${(time / 1000).toFixed(1)}s. ${sentence}${luck}`;
}

export function summaryText({result, elapsed}: Replay, {moments, survival, unjudged}: Review): string {
	const mistakes = moments.filter(isMistake).length;
	const guesses = moments.filter(isGuess).length;
	const chance = percentage({chance: survival, isExact: true});
	return [
		`${resultWords[result]} after ${timeText(elapsed)}, with ${mistakes === 0 ? 'no mistake' : counted(mistakes, 'mistake')}.`,
		guesses === 0
			? 'No guess was made.'
			: `The chance of surviving ${guessWords[guesses] ?? `all ${guesses} guesses`} was ${chance}.`,
		...(unjudged > 0 ? [`On so large a board, ${counted(unjudged, 'move')} went unjudged.`] : []),
	].join(' ');
}

function numberRows({numbers}: Review): Definition[] {
	const {elapsed, estimate, bbbv, solved, bbbvPerSecond, efficiency, clicks, buttons, zini} = numbers;
	return [
		['Time', `${timeText(elapsed)}${estimate === undefined ? '' : `; ${timeText(estimate)} for the whole board`}`],
		['3BV', solved === bbbv ? String(bbbv) : `${solved} of ${bbbv}`],
		['3BV/s', speedText(bbbvPerSecond)],
		['Efficiency', percentText(efficiency)],
		['Clicks', `${clicks}: ${buttons.left} left, ${buttons.right} right, ${buttons.chord} chord`],
		['Wasted', String(buttons.wasted)],
		['ZiNi', `${zini} (greedy)`],
	];
}

/** The whole review as text. */
export function reportPage(state: AppState, width: number): Page {
	const {replay, review} = screenOf(state, 'replay') ?? {};
	if (!replay || !review) return {title: 'Review', lines: prose(width, 'The review is not ready yet.')};
	const moments = review.moments.flatMap(moment => prose(width, momentText(moment)));
	return {
		title: 'Review',
		lines: [
			...prose(width, summaryText(replay, review)),
			blankLine,
			...definitions(numberRows(review), width),
			...(moments.length > 0 ? [blankLine, heading('Moments'), ...moments] : []),
		],
	};
}

/** The same, with a line to each thing, for a listener or a pipe. */
export function reportLines(replay: Replay, review: Review): string[] {
	const rows = numberRows(review).map(([term, meaning]) => `${term}: ${meaning}.`);
	return [summaryText(replay, review), ...rows, ...review.moments.map(momentText)];
}
